"""Ways to work the console's menus, and a small game to try them on."""

from monocade.game import LOST, Game
from monocade.input import BUTTONS
from monocade.options import Option
from monocade.storage.scores import ScoreBook


class Tapper(Game):
    """Up scores, down loses."""

    options = (Option("mode", ("one", "two")),)

    def start(self):
        self.events = []

    def tick(self, keys):
        self.events += keys.events[: keys.count]
        if self.state != LOST:
            self.score += bool(keys.pressed & BUTTONS["up"])
            if keys.pressed & BUTTONS["down"]:
                self.state = LOST

    def save(self):
        return bytes([self.score])

    def restore(self, saved):
        self.score = saved[0]


def scene(player):
    return type(player.machine.shell.scene).__name__


def selected(player):
    menu = player.machine.shell.scene
    return menu.rows[menu.selected].label


def choose_row(player, label, button="a"):
    for _ in player.machine.shell.scene.rows:
        if selected(player) != label:
            player.press("down")
    assert selected(player) == label
    player.press(button)


def finish(player, score):
    player.press("up " * score + "down")
    player.wait(110)


def scores(player):
    return [entry[:2] for entry in ScoreBook(player.machine.shell.saves).entries("tapper", "best")]
