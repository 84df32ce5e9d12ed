"""Snake's Controls page: the buttons and the items of one kind of game."""

from __future__ import annotations

from monocade.games.snake.art import ITEM_ICONS
from monocade.games.snake.field import BONUS, LIFE, SLOW
from monocade.games.snake.options import pads_of, variant_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.game import Console, ControlRow, Game
    from monocade.games.snake.options import Variant
    from monocade.options import Choices


def rows(choices: Choices, console: Console, game: Game | None) -> list[ControlRow]:
    variant = variant_of(choices)
    two = choices["players"] == 2
    watching = variant.pilots[0]
    lines: list[ControlRow]
    if two and not watching:
        if game.shared_pad if game else pads_of(choices, console.desktop) == "one":
            lines = [("< >", "P1 turns left, right"), ("A B", "P2 turns left, right")]
            lines += [("Up", "Pause"), ("Pad 2", "P2 steers instead")]
        else:
            lines = [("Pad", "Steer player 1"), ("Pad 2", "Steer player 2"), ("B", "Pause")]
    elif watching and not two:
        lines = [("Tap A", "Fast-forward on or off"), ("Hold A", "Fast-forward"), ("B", "Pause")]
    else:
        lines = [("Pad, Pad 2", "Steer") if console.desktop else ("Pad", "Steer the snake")]
        sprint = variant.sprint if variant.players == 1 else "off"
        if sprint != "off":
            lines.append(("Hold A" if sprint == "button" else "Hold pad, A", "Sprint"))
        if sprint == "tap":
            lines.append(("Tap pad", "Step at once"))
        if variant.arena == "campaign":
            lines.append(("Tap A", "After a crash, retry"))
        lines.append(("B", "Pause the game"))
    return lines + [(ITEM_ICONS[item], meaning) for item, meaning in _items(variant)]


def _items(variant: Variant) -> list[tuple[int, str]]:
    if variant.arena == "campaign":
        return [(BONUS, "Catch it for a medal")]
    if not variant.items:
        return []
    items = [(BONUS, "Bonus: up to 9 foods, if quick"), (SLOW, "Slows the game for a while")]
    return items + [(LIFE, "An extra life")] if variant.players == 1 else items
