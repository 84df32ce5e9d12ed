from itertools import groupby

from monocade.input import DOWN, LEFT, RIGHT, UP, A
from monocade.rng import Random
from monocade_boards.pico import BOARD
from monocade_tools.trial.gamer import Gamer
from tests.emulator.support import live, write_game

NOTING = """
from monocade.game import Game
class Noting(Game):
    def start(self):
        self.held, self.pressed = [], []
    def tick(self, keys):
        self.held.append(keys.held)
        self.pressed.append(keys.pressed)
"""


def longest(held, buttons):
    return max(len(list(run)) for down, run in groupby(h & buttons for h in held) if down)


def test_it_taps_past_a_title_and_then_holds_fire_and_steers_in_every_game(workdir):
    run = live(write_game(NOTING, "noting.py"))
    machine = run.machine
    gamer = Gamer(machine, Random(1), BOARD)
    for _ in range(2):
        for _ in range(1000):
            gamer.act()
            run.tick()
            assert not machine.covered
        held, pressed = machine.game.held, machine.game.pressed
        assert sum(bool(buttons & A) for buttons in pressed[:30]) >= 3
        assert sum(bool(buttons & A) for buttons in held) > 850
        assert longest(held, A) >= 150
        assert min(longest(held, way) for way in (UP, DOWN, LEFT, RIGHT)) >= 30
        assert not any(h & UP and h & DOWN for h in held)
        machine.shell.start("noting", {}, 0)
