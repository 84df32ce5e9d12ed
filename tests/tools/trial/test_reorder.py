"""A second run shows where the order of a dict or set matters."""

import pytest

from tests.emulator.support import outcome, spawn
from tests.tools.commands.test_check_command import findings, game

FOES = "def start(self): self.foes = {'bat': 0, 'rat': 8, 'imp': 16}\n"


@pytest.mark.parametrize(
    "body",
    [
        "def tick(self, keys):\n  for name in self.foes: self.move(name)\n"
        "def move(self, name): self.foes[name] = self.random.below(99)",
        "def tick(self, keys):\n  all(x and self.random.word() for x in self.foes.values())",
        "def draw(self, screen):\n  for x in self.foes.values(): screen.pixel(0, 0, x % 3)",
        "def tick(self, keys):\n  if keys.pressed & A: self.score = "
        "self.foes[min(self.foes, key=len)]",
        "def tick(self, keys):\n  for name in set(self.foes): self.last = name",
        "def tick(self, keys):\n  assert next(iter(self.foes)) == 'bat'",
    ],
)
def test_another_state_draw_picture_or_crash_is_found_at_the_loop(monocade, body):
    game(FOES + body)
    assert findings(monocade, "--ticks 200") == [(7, "differs")]


@pytest.mark.parametrize(
    "body",
    [
        "def tick(self, keys):\n  for name in self.foes: self.move(name)\n"
        "def move(self, name): self.foes[name] += 1",
        "def tick(self, keys):\n  for n in sorted(self.foes): self.last = n",
        "def draw(self, screen):\n  for x in self.foes.values(): screen.fill(x, 0, 9, 9)",
        "def draw_changes(self, screen):\n  self.kept = screen, memoryview(b'ab'), iter(self.foes)"
        "\n  for x in self.foes.values(): screen.fill(x, x, 2, 2)",
        "def tick(self, keys):\n  self.foes = {name: x for name, x in self.foes.items()}"
        "\n  self.rings = {name: [self] for name in self.foes}",
    ],
)
def test_an_order_that_does_not_show_is_no_finding(monocade, body):
    game(FOES + body)
    assert findings(monocade, "--ticks 200") == []


def test_a_game_that_never_repeats_itself_is_not_blamed_for_its_order(monocade):
    game(
        FOES
        + "def tick(self, keys):\n  import os; self.foes = {n: os.urandom(9) for n in self.foes}"
    )
    assert findings(monocade, "--ticks 20") == [(7, "differs")]
    assert "another order" not in monocade("check pong.py --ticks 20").out


def test_the_result_does_not_depend_on_the_hash_seed_or_on_addresses(workdir, monkeypatch):
    game(
        "class Foe:\n  def __init__(self): self.x = 0\n"
        "def start(self):\n  self.row = [self.Foe() for _ in range(9)]\n"
        "def tick(self, keys):\n"
        "  for foe in set(self.row): foe.x = self.random.below(99)\n"
        "  words = {'a' * n for n in range(40)}\n"
        "  size = len(words.pop()) + len(next(iter(dict.fromkeys(words)))) + self.row[0].x\n"
        "  for _ in range(size): pass"
    )
    results = set()
    for seed in "123":
        monkeypatch.setenv("PYTHONHASHSEED", seed)
        results.add(outcome(spawn("check pong.py --json --ticks 20")))
    ((code, out, _),) = results
    assert (code, "goes through a set in another order" in out) == (1, True)
