"""Wick's tests: pytest examples"""

import copy
import heapq
import itertools
import json
import subprocess
import sys
from pathlib import Path

import pytest

from monocade.input import BUTTONS
from monocade.screen import Screen
from monocade_emulator.testing import Player

WICK = Path(__file__).with_name("wick")
MOVES = ("right b", "right b a", "right", "right a", "", "a", "left", "left a", "left b a")
STEP = 12  # A route holds each move for so many ticks, so that a person could play it.


def at_level(number):
    player = Player(WICK)
    player.game.found = [0] * (number - 1)
    player.game.number = number - 1
    player.press("a")
    return player


def hero(player):
    return player.game.level.hero


def try_move(level, before, move):
    """Return a copy of the level after a move, and "door" or "snuff" if that ended it."""
    level = copy.copy(level)
    level.hero, level.world = copy.copy(level.hero), copy.deepcopy(level.world)
    level.foes = [copy.copy(foe) for foe in level.foes]
    was, held = (sum(BUTTONS[name] for name in names.split()) for names in (before, move))
    for tick in range(STEP):
        event = level.tick(held, 0 if tick else held & ~was)
        if event in ("door", "snuff"):
            return level, event
    return level, ""


def find_route(level):
    """Return moves that reach the door unharmed, trying first what gets nearest to it."""
    column, row = level.world.find("D")[0]
    across = level.world.width > 128
    order = itertools.count()
    queue = [(0, 0, level, [""])]
    seen = set()
    while queue:
        _, _, level, route = heapq.heappop(queue)
        for move in MOVES:
            after, ending = try_move(level, route[-1], move)
            if ending == "door":
                return route[1:] + [move]
            wick = after.hero
            place = wick.x // 4, wick.y // 4, wick.dx // 100, wick.dy // 200, "a" in move
            place += (after.clock // 48 % 3,)  # It may pay to wait for a foe to pass.
            if not ending and place not in seen:
                seen.add(place)
                distance = abs(wick.x - 8 * column) if across else wick.y - 8 * row
                heapq.heappush(queue, (distance, next(order), after, route + [move]))
    raise AssertionError("there is no way to the door")


def finish_level(player):
    for move in find_route(player.game.level):
        player.hold(move, STEP)
    assert player.game.ending == "door"
    player.hold("", 130)


@pytest.mark.parametrize("number", [1, 2, 3, 4, 5])
def test_each_level_can_be_finished(number):
    player = at_level(number)
    finish_level(player)
    report = player.report()
    assert len(report["found"]) == number
    assert (report["state"], report["level"]) == (("playing", number + 1), ("won", 5))[number == 5]


def test_a_finished_level_opens_the_next_for_good():
    storage = bytearray(b"\xff" * 4096)
    player = Player(WICK, storage=storage)
    player.press("right a")
    assert player.report()["level"] == 1
    finish_level(player)

    later = Player(WICK, storage=storage)
    assert later.report()["found"] == player.report()["found"]
    later.press("right")
    assert later.report()["level"] == 2
    later.press("left a")
    assert later.report()["level"] == 1


def test_holding_a_jumps_higher():
    heights = []
    for ticks in (3, 40):
        player = at_level(1)
        ground = top = hero(player).y
        for tick in range(70):
            player.hold("a" if tick < ticks else "")
            top = min(top, hero(player).y)
        assert hero(player).y == ground
        heights.append(ground - top)
    assert 8 < heights[0] < 16 < 24 < heights[1] < 32


def test_holding_b_runs_and_does_not_pause():
    walker, runner = at_level(1), at_level(1)
    walker.hold("right", 80)
    runner.hold("right b", 80)
    assert hero(runner).x > hero(walker).x + 15
    assert runner.report()["state"] == "playing"


@pytest.mark.parametrize(("late", "jumps"), [(5, True), (10, False)])
def test_a_jump_may_come_just_after_the_ledge(late, jumps):
    player = at_level(2)
    while hero(player).x < 64:  # The first bank ends here.
        player.hold("right")
    player.wait(late)
    player.hold("right a")
    assert (hero(player).dy < 0) == jumps


@pytest.mark.parametrize(("height", "jumps"), [(6, True), (20, False)])
def test_a_jump_may_be_asked_for_just_before_landing(height, jumps):
    player = at_level(1)
    ground = hero(player).y
    player.press("a", ticks=35)
    while hero(player).y < ground - height:
        player.wait(1)
    player.hold("a", 30)
    assert (hero(player).y < ground) == jumps


def test_a_lantern_restores_the_lives_and_is_where_wick_comes_back():
    player = at_level(2)
    level = player.game.level
    column, row = level.world.find("!")[0]
    player.game.lives = 1
    level.hero = type(level.hero)(8 * column - 8, 8 * row)
    while not player.game.ending:
        player.hold("right")
    player.hold("", 70)
    assert player.report()["hero"] == [8 * column + 1, 8 * row]
    assert player.report()["lives"] == 2


@pytest.mark.parametrize(("height", "lives", "score"), [(0, 2, 0), (14, 3, 20)])
def test_a_snail_is_harmless_only_from_above(height, lives, score):
    player = at_level(1)
    player.wait(100)  # Nothing can hurt Wick just after he is lit.
    level = player.game.level
    snail = level.foes[0]
    level.hero = type(level.hero)(snail.x + 2, snail.y - 2 - height)
    player.wait(20)
    assert (player.report()["lives"], player.report()["score"]) == (lives, score)
    assert (snail in level.foes) == (height == 0)


def test_walking_into_the_water_three_times_loses():
    player = at_level(2)
    player.hold("right", 600)
    assert (player.report()["state"], player.report()["lives"]) == ("lost", 0)


def test_every_frame_equals_a_full_redraw():
    player = at_level(1)
    player.wait(-player.machine.ticks % 3)
    for move in find_route(player.game.level):
        player.hold(move, STEP)
        whole = Screen()
        copy.deepcopy(player.game).draw(whole)
        assert player.machine.picture() == whole.back


def test_a_recording_replays_to_the_same_end(tmp_path):
    def monocade(*arguments):
        command = [sys.executable, "-m", "monocade_tools", *arguments, "--headless", "--json"]
        done = subprocess.run(command, capture_output=True, text=True, check=True)
        assert done.stderr == ""
        return json.loads(done.stdout)

    keys = "2:a 9:right+500 9:b+500 90:a+30 180:a+30 300:a+30"
    tape = tmp_path / "wick.replay"
    played = monocade("play", WICK, "--ticks", "600", "--keys", keys, "--record", tape)
    assert played["score"] > 0
    assert monocade("replay", tape, "--game", WICK) == played
