"""Snake's Controls page: the buttons and the items of one kind of game."""

from __future__ import annotations

from monocade.games.snake.art import ITEM_ICONS
from monocade.games.snake.field import BONUS, LIFE, SLOW
from monocade.games.snake.options import AUTO, Variant
from monocade.menus.help import Help as PlainHelp
from monocade.menus.help import lines_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.game import Game
    from monocade.menus.help import Lines
    from monocade.options import Choices


class Help(PlainHelp):
    def _lines(self, kind: type[Game], choices: Choices, game: Game | None) -> Lines:
        variant = Variant(choices)
        desktop = self.shell.desktop
        two = choices["players"] == 2
        watching = variant.pilots[0]
        if two and not watching:
            shared = not desktop if choices["pads"] == AUTO else choices["pads"] == "one"
            if game.shared_pad if game else shared:
                text = "< >|P1 turns left, right\nA B|P2 turns left, right\nUp|Pause\n"
                text += "WASD|P2 steers instead\n" if desktop else "Pad 2|P2 steers instead\n"
            elif desktop:
                text = "Arrows|Steer player 1\nWASD|Steer player 2\nB|Pause\n"
            else:
                text = "Pad|Steer player 1\nPad 2|Steer player 2\nB|Pause\n"
        elif watching and not two:
            text = "Tap A|Fast-forward on or off\nHold A|Fast-forward\nB|Pause\n"
        else:
            text = "Pad, WASD|Steer\n" if desktop else "Pad|Steer the snake\n"
            sprint = variant.sprint if variant.players == 1 else "off"
            if sprint != "off":
                text += "Hold A|Sprint\n" if sprint == "button" else "Hold pad, A|Sprint\n"
            if sprint == "tap":
                text += "Tap pad|Step at once\n"
            text += "B|Pause the game\n"
        if variant.arena == "campaign":
            text += "|Catch it for a medal\n"
            self.icons = [ITEM_ICONS[BONUS]]
        elif variant.items:
            text += "|Bonus: up to 9 foods, if quick\n|Slows the game for a while\n"
            self.icons = [ITEM_ICONS[BONUS], ITEM_ICONS[SLOW]]
            if variant.players == 1:
                text += "|An extra life\n"
                self.icons.append(ITEM_ICONS[LIFE])
        return lines_of(text)
