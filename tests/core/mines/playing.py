"""Playing Minesweeper on the whole console, with sight of the mines."""

from monocade.games.mines import art
from monocade.games.mines.game import Mines
from monocade.storage.choices import choose
from monocade.storage.scores import tables_of
from monocade_emulator.testing import Player
from tests.core.mines.support import cells_of, neighbours


def choices(**texts):
    return choose(Mines.options, {name: str(text) for name, text in texts.items()})


def opened(seed=3, **options):
    player = Player("mines", seed, **options)
    player.press("a")
    while player.game.state == "ready":
        player.wait(1)
    player.wait(60)
    return player


def cells(player, symbols):
    board = player.report()["board"]
    return {(x, y) for y, row in enumerate(board) for x, c in enumerate(row) if c in symbols}


def mines(player):
    return cells_of(player.game.round.field.mines)


def press_at(player, cell, button):
    player.game.viewport.go(*cell)
    player.press(button)


def shown_at(player, cell):
    """Return the look whose tile the panel has for a cell."""
    view = player.game.viewport
    left = view.screen_x + 6 * (cell[0] - view.left)
    top = view.screen_y + 6 * (cell[1] - view.top)
    rows = player.rows()
    tile = bytes(sum((rows[top + y][left + x] == "#") << y for y in range(5)) for x in range(5))
    return (art._NUMBERS + art._SIGNS + art._PROOFS).index(tile)


def choose_row(player, label):
    """Wait for a menu that has the row, and choose it."""
    player.wait(400 if player.game.state != "playing" else 1)
    labels = [row.label for row in player.machine.shell.scene.rows]
    player.press("down " * labels.index(label) + "a")


def win(player):
    while safe := cells(player, "#") - mines(player):
        press_at(player, min(safe), "a")
        player.wait(3)


def records(player):
    return tables_of(player.machine.shell.saves, "mines")


def point(player, cell):
    view = player.game.viewport
    x, y = cell[0] - view.left, cell[1] - view.top
    player.machine.shell.keys.point(view.screen_x + 6 * x + 2, view.screen_y + 6 * y + 2)
    player.wait(1)


def mouse(player, *events):
    keys = player.machine.shell.keys
    for event in events:
        keys.press(event) if event > 0 else keys.release(-event)
        player.wait(1)


def ready_to_chord(player):
    """Flag the mines round a number that has safe cells left, and return it and those cells."""
    for cell in sorted(cells(player, "12345678")):
        around = neighbours(cell, 10, 10) & cells(player, "#")
        if around - mines(player):
            for mine in around & mines(player):
                press_at(player, mine, "b")
            return cell, around - mines(player)
    raise AssertionError("no such number")
