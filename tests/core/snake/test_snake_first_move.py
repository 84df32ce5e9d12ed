"""A snake that stands still cannot be steered into anything."""

import copy

import pytest

from monocade import sound
from monocade.games.snake.game import SnakeGame
from monocade.games.snake.options import ARENAS, MAZES
from monocade.games.snake.rules import CRASHED
from monocade.games.snake.saving import ABYSS, CLEARED, LATEST
from monocade.input import A
from monocade.shell.session import Session
from monocade_emulator.testing import Player
from tests.core.snake.levels import CHOICES, progressed, quest_of
from tests.core.snake.playing import PADS, session_of, tap

LAYOUTS = [{"arena": arena} for arena in ARENAS if arena != "wide"]
LAYOUTS += [{"arena": arena, "maze": maze} for arena in ("pocket", "box") for maze in MAZES]
LAYOUTS += [{"size": "4x2"}, {"size": "2x3", "walls": "wrap", "tail": "fatal"}]
WORDS = (b"up", b"left", b"down", b"right")


def assert_no_first_press_kills(waiting):
    """Each press takes a step and lives, or is refused with a hint that names just those."""
    taken, hints = set(), set()
    for word, button in zip(WORDS, PADS[0], strict=True):
        session = copy.deepcopy(waiting)
        game = session.game
        steps = game.match.steps
        tap(session, button)
        session.tick()
        assert not game.match.snakes[0].crashed
        if game.match.steps > steps:
            taken.add(word)
        else:
            assert game.sound == sound.REFUSE
            hints.add(game.view.headline.lower())
    [hint] = hints
    assert {word for word in WORDS if word in hint} == taken


def lose_a_life(session):
    match = session.game.match
    match.lives = 2
    session.game._enter(0)
    match.snakes[0].turn(0)
    while match.lives == 2:
        session.tick()
    for _ in range(131):
        session.tick()


@pytest.mark.parametrize("layout", LAYOUTS, ids=str)
def test_in_every_arena_and_maze_and_after_a_lost_life(layout):
    session = session_of(layout)
    assert_no_first_press_kills(session)
    if "walls" not in layout:
        lose_a_life(session)
        assert_no_first_press_kills(session)


def test_in_every_level():
    for number in set(range(ABYSS + 1)) - {ABYSS - 1}:
        session = Session(
            "snake", SnakeGame, CHOICES, 0, None, bytes([CLEARED] * number + [LATEST])
        )
        tap(session, A)
        session.tick()
        session.tick()
        assert_no_first_press_kills(session)


@pytest.mark.parametrize("seed", [29, 48])
def test_beside_a_saw_in_the_abyss(seed):
    player = Player("snake", seed=seed, storage=progressed(ABYSS), arena="campaign")
    player.press("a")
    player.wait(2)
    player.press("down")
    assert (player.game.match.steps, player.game.view.hint) == (0, b"BLOCKED!")


@pytest.mark.parametrize("number", [23, 24, 25])
def test_wherever_the_saws_stand_after_a_lost_life(number):
    start = quest_of(number)
    for start.steps in range(90):
        ways = [way for way in range(4) if start.may_set_off(start.snakes[0], way)]
        assert ways
        for way in ways:
            quest = copy.deepcopy(start)
            quest.snakes[0].turn(way)
            assert quest.step() < CRASHED


@pytest.mark.parametrize("layout", LAYOUTS[:-2], ids=str)
def test_with_two_players_before_and_during_the_count(layout):
    for first, second in zip(*PADS, strict=True):
        session = session_of(layout | {"players": 2, "pads": "two"})
        for button in (first, second):
            tap(session, button)
            session.tick()
        for _ in range(111):
            session.tick()
        match = session.game.match
        assert match.steps == 1 or match.snakes[0].target == match.snakes[1].target


def test_the_hint_names_the_open_ways():
    player = Player("snake", arena="box", maze="bars")
    player.press("down")
    assert (player.report()["state"], player.game.view.headline) == ("ready", b"Up or right")
