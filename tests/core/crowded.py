"""Storage as the keenest player leaves it, and games that write a lot."""

import functools
import itertools

from monocade.game import LOST, WON, Game
from monocade.games.mines.options import LEVELS
from monocade.games.snake.field import EAST, SOUTH, WEST
from monocade.games.snake.options import ARENAS
from monocade.input import DOWN, RIGHT, UP
from monocade.storage.log import Saves
from monocade.storage.scores import ScoreBook
from monocade_emulator.testing import Player
from tests.core.flash import PicoFlash, store
from tests.core.mines.playing import mines, press_at
from tests.core.snake.guide import steer
from tests.core.snake.planner import RoomPlan


class Hoarder(Game):
    """Changes `changes` bytes of its 1 KB of data every second. Up scores, and down loses."""

    changes = 1

    def start(self):
        self.ticks = 0

    def tick(self, keys):
        self.ticks += 1
        if self.ticks % 100 == 1:
            data = bytearray(self.console.data or bytes(1024))
            for at in range(self.changes):
                place = (self.ticks * 7 + at) % 1024
                data[place] = (data[place] + 1) % 256
            self.console.data = bytes(data)
        self.score += bool(keys.pressed & UP)
        if keys.pressed & DOWN:
            self.state = LOST


class Churner(Hoarder):
    """Changes all of its data, even once it has ended."""

    changes = 1024
    plays_outro = True


class Adventure(Game):
    """Right goes to the next room, which is a checkpoint. Up scores, and down wins."""

    def start(self):
        self.room = 0

    def tick(self, keys):
        self.score += bool(keys.pressed & UP)
        if keys.pressed & RIGHT:
            self.room += 1
            self.console.checkpoint()
        if keys.pressed & DOWN:
            self.state = WON

    def save(self):
        return bytes([self.room % 256]) * 2 + bytes(range(200)) + bytes([self.score % 256])

    def restore(self, saved):
        self.room, self.score = saved[0], saved[-1]


def grow(match, length):
    """Lay the snake to and fro from the top left."""
    width = match.field.width
    course = bytearray(length)
    for at in range(length):
        direction = SOUTH if at % width == width - 1 else WEST if at // width & 1 else EAST
        course[at // 4] |= direction << 2 * (at % 4)
    match.field.empty()
    match.snakes[0].lay(match.field.cell(0, 0), course, length)
    match._lay_food()
    match.steps = match.food_since = 30 * length


@functools.cache
def crowded_image():
    """Return flash with a game left in every mode, arena and level, and the main tables full."""
    flash = PicoFlash()
    store(Saves(flash), "snake/data", bytes([15] * 21 + [31] + [15] * 9 + [0, 9]))  # On level 22.
    for arena, players in [("campaign", 1), *itertools.product(ARENAS, (1, 2, "cpu"))]:
        # Two snakes need larger cells than the wide arena's own.
        size = "30x14" if arena == "wide" and players != 1 else "auto"
        player = Player("snake", storage=flash, arena=arena, players=players, size=size)
        if arena == "campaign":  # The room with the most things to take, just before its exit.
            player.press("a")
            for turn in RoomPlan(player.game.match).turns()[:-1]:
                steer(player, turn)
        else:
            player.press("a up up2")
        if players == 1 and arena != "campaign":
            grow(player.game.match, 15 if arena == "box" else 60)
            player.game.score = player.game.match.scores[0] = 200
        player.machine.shell.switch_off()
    for level, _ in LEVELS:
        player = Player("mines", storage=flash, level=level, guessing="on")
        player.press("a")
        player.wait(200)
        for cell in sorted(mines(player))[::2]:
            press_at(player, cell, "b")
        player.machine.shell.switch_off()
    saves = player.machine.shell.saves
    book = ScoreBook(saves)
    for game, tables, note in (("snake", ARENAS, "speed 5"), ("mines", dict(LEVELS[:4]), "")):
        for table in tables:
            book.keep(game, table, [(900 - n, "ANN" if n < 3 else "BOB", note) for n in range(5)])
    book.keep("snake", "campaign", [(93, "ANN", "")])
    saves.write("snake/options", b"speed=7\narena=classic")
    saves.write("console/options", b"brightness=2")
    store(saves, "console/initials", b"ANN")
    assert not saves.problem
    return bytes(flash.image)
