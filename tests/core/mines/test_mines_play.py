"""Minesweeper on the whole console, by its buttons and its mouse."""

import builtins
import copy
import importlib
import random

import pytest

from monocade import input as buttons
from monocade.game import check_choices
from monocade.games.mines.game import Mines
from monocade.input import MOUSE_LEFT, MOUSE_MIDDLE, MOUSE_RIGHT, Input
from monocade.options import OptionError
from monocade.screen import Screen
from monocade.shell.session import Session
from monocade.storage.scores import tables_of
from monocade_emulator.testing import Player
from monocade_tools.autoplay.mines import play
from tests.core.mines.playing import (
    cells,
    choices,
    choose_row,
    mines,
    mouse,
    opened,
    point,
    press_at,
    ready_to_chord,
    records,
    win,
)


@pytest.mark.parametrize(
    ("options", "size", "count", "table"),
    [
        ({}, (10, 10), 10, "classic"),
        ({"level": "beginner", "countdown": 60}, (9, 9), 10, "beginner"),
        ({"level": "intermediate"}, (16, 16), 40, "intermediate"),
        ({"level": "expert", "guessing": "on"}, (30, 16), 99, "expert guess"),
        ({"level": "custom", "size": "30X24", "mines": 123}, (30, 24), 123, "30x24/123"),
        ({"size": "20x10"}, (20, 10), 20, "20x10/20"),
        ({"mines": 1}, (10, 10), 1, "10x10/1"),
    ],
)
def test_options_give_the_board(options, size, count, table):
    report = Player("mines", **options).report()
    assert (report["state"], report["mines_left"]) == ("ready", count)
    assert report["board"] == ["#" * size[0]] * size[1]
    assert Mines.cartridge.table(choices(**options))[0] == table


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"mines": 92}, "at most 91"),
        ({"mines": 0}, "at least one"),
        ({"size": "31x10"}, "1 to 30"),
        ({"size": "0x10"}, "1 to 30"),
        ({"size": "3x3"}, "no room"),
        ({"countdown": 99999}, "longest"),
    ],
)
def test_impossible_options_are_refused_with_the_reason(options, reason):
    with pytest.raises(OptionError, match=reason):
        check_choices(Mines, choices(**options))


def test_the_cursor_wraps_repeats_and_shows():
    player = Player("mines")
    bold = """
        ..##...##..
        ..#######..
        #.##...##.#
        #.##...##.#
        #.##...##.#
        ..#######..
        ..##...##..
        """
    light = """
        ..##...##..
        ..#.....#..
        #.#.###.#.#
        #.#.###.#.#
        #.#.###.#.#
        ..#.....#..
        ..##...##..
        """
    for _ in range(2):
        player.assert_shows(bold, 61, 31)
        player.wait(60)
        player.assert_shows(light, 61, 31)
        player.wait(20)
    player.press("right " * 5 + "up " * 6)
    assert player.report()["cursor"] == [0, 9]
    player.press("right", 45)
    assert player.report()["cursor"] == [4, 9]


def test_the_clock_runs_only_in_play_and_the_pause_hides_the_board():
    player = Player("mines", level="expert")
    player.press("a")
    player.wait(10)
    assert (player.report()["state"], player.game.score) == ("ready", 0)
    other = opened(seed=9, level="expert")
    player.wait(300)
    for each in (player, other):
        each.press("b", 60)
    score = player.game.score
    player.wait(300)
    assert (player.report()["state"], player.game.score) == ("paused", score)
    assert player.rows() == other.rows()
    assert not cells(player, "F")


def test_a_on_a_number_opens_around_it():
    player = opened()
    number, safe = ready_to_chord(player)
    press_at(player, number, "a")
    assert not safe & cells(player, "#")


def test_a_win_needs_no_flags_and_sets_a_record():
    player = opened()
    win(player)
    report = player.report()
    assert (report["state"], cells(player, "F")) == ("won", mines(player))
    rate = int(report["3bv"] * 10000 / report["score"]) / 100
    assert player.game.summary()[1:] == (
        f"Time {report['score'] / 100:.2f}",
        f"3BV {report['3bv']}   {rate:.2f} 3BV/s",
        "Won 1 of 1   Streak 1",
    )
    assert records(player) == ["classic"]


def test_a_loss_shows_all_stays_while_it_is_looked_over_and_can_be_retried():
    player = opened()
    first = player.report()["board"]
    wrong = min(cells(player, "#") - mines(player))
    press_at(player, wrong, "b")
    press_at(player, min(mines(player)), "a")
    assert (cells(player, "*"), cells(player, "F")) == (mines(player), {wrong})
    player.press("left")
    player.wait(500)
    assert player.machine.shell.scene is player.machine.shell.play
    player.press("a")
    choose_row(player, "Same board")
    player.wait(10)
    assert player.report()["board"] == first
    win(player)
    assert (player.game.state, records(player)) == ("won", [])


def test_a_hint_moves_the_cursor_to_a_safe_cell_and_forfeits_the_record():
    player = opened()
    player.press("b", 60)
    choose_row(player, "Hint")
    player.wait(45)
    assert tuple(player.report()["cursor"]) in cells(player, "#") - mines(player)
    win(player)
    assert (player.game.state, records(player)) == ("won", [])


@pytest.mark.parametrize("stage", ["import", "__init__", "think"])
def test_a_hint_without_memory_says_so_and_the_game_goes_on(stage, monkeypatch):
    player = opened()
    module = "monocade.games.mines.solver.hint"
    real_import = builtins.__import__

    def run_out(*args):
        raise MemoryError

    def load(name, *args):
        return run_out() if name == module else real_import(name, *args)

    player.press("b", 60)
    with monkeypatch.context() as patch:
        if stage == "import":
            patch.setattr(builtins, "__import__", load)
        else:
            patch.setattr(importlib.import_module(module).HintSearch, stage, run_out)
        choose_row(player, "Hint")
        player.wait(10)
    assert player.game.view.status.message == ("NO", "ROOM")
    player.press("b", 60)
    choose_row(player, "Hint")
    player.wait(45)
    assert player.game.view.status.message == ("SAFE",)


def test_the_mouse_does_nothing_until_it_has_pointed():
    player = opened(level="expert")
    player.press("left")
    before = player.rows()
    mouse(player, buttons.WHEEL_UP, -buttons.WHEEL_UP, MOUSE_LEFT)
    assert player.rows() == before


def test_the_countdown_ends_the_game():
    player = opened(countdown=2)
    player.wait(200)
    assert (player.game.state, player.game.score) == ("lost", 200)
    assert player.game.summary()[0] == "TIME UP"


def test_a_board_that_cannot_be_fair_ends_with_a_message():
    player = Player("mines", size="4x2", mines=1)
    player.press("a")
    player.wait(1800)
    assert player.game.state == "lost"
    assert "fewer mines" in player.report()["message"]


def test_left_opens_on_release_right_flags_and_sliding_off_cancels():
    player = opened()
    cell = min(cells(player, "#") - mines(player))
    point(player, cell)
    mouse(player, MOUSE_RIGHT, -MOUSE_RIGHT, MOUSE_LEFT, -MOUSE_LEFT)
    assert cells(player, "F") == {cell}
    mouse(player, MOUSE_RIGHT, -MOUSE_RIGHT, MOUSE_LEFT)
    point(player, (12, 5))
    mouse(player, -MOUSE_LEFT)
    point(player, cell)
    mouse(player, MOUSE_LEFT)
    assert cell in cells(player, "#")
    mouse(player, -MOUSE_LEFT)
    assert cell not in cells(player, "#F")


@pytest.mark.parametrize(
    "events",
    [
        (MOUSE_MIDDLE, -MOUSE_MIDDLE),
        (MOUSE_LEFT, MOUSE_RIGHT, -MOUSE_LEFT, -MOUSE_RIGHT),
        (MOUSE_RIGHT, MOUSE_LEFT, -MOUSE_RIGHT, -MOUSE_LEFT),
    ],
)
def test_middle_or_both_open_the_neighbours(events):
    player = opened()
    number, safe = ready_to_chord(player)
    point(player, number)
    mouse(player, *events)
    assert not safe & cells(player, "#")


@pytest.mark.parametrize(("options", "opens"), [({}, True), ({"click": "single"}, False)])
def test_a_left_click_opens_around_a_number_that_has_its_flags(options, opens):
    player = opened(**options)
    number, safe = ready_to_chord(player)
    point(player, number)
    mouse(player, MOUSE_LEFT, -MOUSE_LEFT)
    assert safe & cells(player, "#") == (set() if opens else safe)


def test_pausing_with_the_mouse_down_makes_no_move():
    player = opened()
    point(player, min(mines(player)))
    mouse(player, MOUSE_LEFT, buttons.MENU, -buttons.MENU, -MOUSE_LEFT)
    player.press("a")
    assert player.report()["state"] == "playing"


def test_the_face_restarts_and_the_wheel_and_map_scroll():
    player = opened(level="expert")
    view = player.game.viewport
    keys = player.machine.shell.keys
    keys.point(view.map_x + view.map_width, view.map_y + view.map_height)
    mouse(player, MOUSE_LEFT, -MOUSE_LEFT)
    assert (view.left, view.top) == (14, 6)
    mouse(player, buttons.WHEEL_UP, -buttons.WHEEL_UP, buttons.WHEEL_LEFT, -buttons.WHEEL_LEFT)
    assert (view.left, view.top) == (12, 4)
    keys.point(view.face_x + 7, view.face_y + 7)
    mouse(player, MOUSE_LEFT, -MOUSE_LEFT)
    player.press("a")  # It asks first, and the answer is no.
    assert player.report()["state"] == "playing"
    mouse(player, MOUSE_LEFT, -MOUSE_LEFT)
    player.click(30, 27)
    assert (player.game.state, len(cells(player, "#"))) == ("ready", 480)


def test_a_game_that_was_left_continues_after_a_power_cycle():
    flash = bytearray(b"\xff" * 4096)
    player = opened(level="expert", storage=flash)
    press_at(player, min(mines(player)), "b")
    player.press("b", 60)
    before = player.report()
    choose_row(player, "Quit")
    again = Player(storage=flash)
    again.press("down a a")
    after = again.report()
    assert 0 <= after["score"] - before["score"] <= 2
    assert after == before | {"state": "playing", "score": after["score"]}


SAVED = bytes.fromhex("010100000201341200" + "001010" + "0f0f0f" + "100000")


def test_a_version_1_save_opens():
    game = Session("mines", Mines, choices(size="5x3", mines=2), 0, SAVED).game
    assert game.report() == {
        "board": ["0001F", "0002#", "0002#"],
        "cursor": [2, 1],
        "mines_left": 1,
    }
    assert (game.score, game.ranked) == (0x1234, True)
    assert continued(game.save(), size="5x3", mines=2).report() == game.report()


def test_a_game_that_sets_no_record_stays_so_when_continued():
    game = opened().game
    game.ranked = False
    assert not Session("mines", Mines, choices(), 0, game.save()).game.ranked


def continued(saved, **options):
    return Session("mines", Mines, choices(**options), 0, saved).game


def standing(game):
    return game.ranked, game.console.unranked_because


def test_each_level_has_its_own_unfinished_game():
    assert [option.name for option in Mines.options if option.slot] == ["level"]


@pytest.mark.parametrize(
    ("ticks", "progress"),
    [
        (99, "0:00"),
        (25_299, "4:12"),
        (359_999, "59:59"),
        (360_000, "1:00:00"),
        (385_200, "1:04:12"),
    ],
)
def test_saving_gives_the_time_played(ticks, progress):
    saved = SAVED[:6] + ticks.to_bytes(3, "little") + SAVED[9:]
    game = continued(saved, size="5x3", mines=2, countdown=5940)
    game.save()
    assert game.console.progress == progress


@pytest.mark.parametrize(
    ("action", "reason"), [("Hint", "hint used"), ("Same board", "same board"), ("See board", "")]
)
def test_the_actions_that_forgo_the_record_are_declared_and_say_why(action, reason):
    player = opened()
    if action != "Hint":
        press_at(player, min(mines(player)), "a")
    game = player.game
    game.resume(action)
    assert standing(game) == (not reason, reason)
    assert (action in game.console.unranking_actions) == bool(reason)
    if reason:
        game.resume("Hint")
        assert standing(game) == (False, reason)


def test_an_unranked_save_stays_unranked():
    game = continued(b"\1\0" + SAVED[2:], size="5x3", mines=2)
    assert not game.ranked
    assert not continued(game.save(), size="5x3", mines=2).ranked


def test_a_new_board_can_set_a_record_again():
    game, keys = opened().game, Input()
    game.resume("Hint")
    click(game, keys, *game.console.restart_area[:2])
    assert (game.state, *standing(game)) == ("ready", True, "")


def click(game, keys, x, y):
    keys.point(x, y)
    keys.press(MOUSE_LEFT)
    keys.release(MOUSE_LEFT)
    game.tick(keys)
    keys.next_tick()


@pytest.mark.parametrize("level", ["classic", "expert"])
def test_the_restart_area_is_exactly_where_a_click_restarts(level):
    game, keys = Mines(choices(level=level), 0), Input()
    restarts = set()
    for x in range(128):
        for y in range(64):
            before = game.round
            click(game, keys, x, y)
            if game.round is not before:
                restarts.add((x, y))
    left, top, width, height = game.console.restart_area
    assert restarts == {(left + x, top + y) for x in range(width) for y in range(height)}


def test_a_damaged_save_is_refused_or_playable():
    rng = random.Random(0)
    refused = 0
    for _ in range(400):
        saved = bytearray(SAVED[: rng.choice([99, 99, 99, rng.randrange(1, 18)])])
        saved[rng.randrange(len(saved))] ^= 1 << rng.randrange(8)
        try:
            session = Session("mines", Mines, choices(size="5x3", mines=2), 0, bytes(saved))
        except ValueError:
            refused += 1
        else:
            session.tick()
            session.game.draw(Screen())
    assert 200 < refused < 400


def pictures_match(game, panel):
    fresh = Screen()
    copy.deepcopy(game).draw(fresh)
    return fresh.back == panel


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"level": "beginner", "countdown": 3},
        {"level": "expert"},
        {"level": "intermediate", "marks": "on"},
        {"size": "6x24"},
        {"size": "13x1"},
    ],
)
def test_under_random_input_the_changes_add_up_to_the_whole_picture(options):
    rng = random.Random(5)
    game, keys, screen = Mines(choices(**options), 5), Input(), Screen()
    game.draw(screen)
    states, panel = set(), bytearray(1024)

    def send(start, end):
        panel[start:end] = screen.back[start:end]

    for _ in range(4000):
        if rng.random() < 0.3:
            button = 1 << rng.choice([0, 1, 2, 3, 4, 4, 5, 11, 12, 13, 14, 15, 16, 17])
            keys.release_all() if keys.held and rng.random() < 0.8 else keys.press(button)
        if rng.random() < 0.05:
            keys.point(rng.randrange(128), rng.randrange(64))
        if rng.random() < 0.01:
            game.resume(rng.choice([*game.console.actions, ""]))
            game.changed = True
        game.tick(keys)
        keys.next_tick()
        states.add(game.state)
        if rng.random() < 0.7:
            if game.changed:
                game.changed = False
                game.draw_changes(screen)
            screen.present(send)
            assert rng.random() < 0.9 or pictures_match(game, panel)
    assert len(states) >= 3


def test_a_replay_needs_only_the_answers():
    live, replayed = (
        Mines(choices(level="intermediate"), 1),
        Mines(choices(level="intermediate"), 1),
    )
    replayed.console.replaying = True
    keys = Input()
    for tick in range(600):
        if tick % 100 == 0:
            keys.release_all()
            keys.press(buttons.A)
        if tick % 100 == 70:
            live.resume("Hint")
            replayed.resume("Hint")
        live.console.answer = None
        live.tick(keys)
        replayed.console.answer = live.console.answer
        replayed.tick(keys)
        keys.next_tick()
    assert live.state == "playing"
    assert replayed.report() == live.report()


def test_autoplay_wins_fair_boards_and_stops_at_a_guess():
    assert all(play(choices(), seed)[0] for seed in range(20))
    results = [play(choices(mines=25, guessing="on"), seed)[0] for seed in range(20)]
    assert not all(results)


def test_a_board_that_the_first_opening_clears_sets_no_record():
    player = Player("mines", size="4x4", mines=1, guessing="on")
    wins = 0
    for _ in range(20):
        player.press("a")
        player.wait(30)
        if player.game.state == "won":
            wins += 1
            assert standing(player.game) == (False, "first click won")
            assert player.game.summary()[2].endswith("3BV/s")
        player.machine.shell.play.restart()
    assert wins
    assert tables_of(player.machine.shell.saves, "mines") == []
