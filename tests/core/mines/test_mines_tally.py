"""Games played, won and the streak, through the console's menus and across power cycles."""

import pytest

from monocade.games.mines.tally import tally_line, tally_of, with_game, with_result
from monocade.storage.lasting import data_of
from monocade_emulator.testing import Player
from tests.core.mines.playing import choices, choose_row, mines, opened, press_at, win


def stored(player, **options):
    return tally_of(data_of(player.machine.shell.saves, "mines"), choices(**options))[:3]


def begin(player):
    player.wait(2)
    player.press("a")
    player.wait(100)
    assert player.game.state == "playing"


def pause_for(player, label):
    player.press("b", 60)
    choose_row(player, label)


def win_and_go_on(player):
    win(player)
    player.wait(400)
    if type(player.machine.shell.scene).__name__ == "Initials":
        player.press("menu")
    choose_row(player, "Play again")
    player.wait(2)


def lose_and_choose(player, label):
    press_at(player, min(mines(player)), "a")
    player.wait(50)
    player.press("a")
    choose_row(player, label)
    player.wait(2)


def with_one_win(flash=None):
    """Return a player in the middle of a second game."""
    player = opened(storage=flash)
    win_and_go_on(player)
    assert player.game.view.status.message == ("WON", "1/1", "STREAK", "1")
    begin(player)
    return player


def test_wins_make_a_streak_and_a_loss_ends_it():
    player = with_one_win()
    win_and_go_on(player)
    assert stored(player) == (2, 2, 2)
    begin(player)
    lose_and_choose(player, "See board")
    assert stored(player) == (3, 2, 0)
    assert stored(player, level="expert") == (0, 0, 0)
    player.press("a")
    assert player.machine.shell.scene.lines[3] == "Won 2 of 3   Streak 0"


@pytest.mark.parametrize("way", ["restart", "left", "right"])
def test_giving_up_is_a_loss(way):
    player = with_one_win()
    if way == "restart":
        pause_for(player, "Restart")
    else:
        player.click(*player.game.console.restart_area[:2], way)
    choose_row(player, "Yes, start anew")
    player.wait(5)
    player.machine.shell.switch_off()
    assert stored(player) == (2, 1, 0)


def test_restarting_before_the_first_move_costs_nothing():
    player = opened()
    win_and_go_on(player)
    pause_for(player, "Restart")
    player.wait(2)
    player.click(*player.game.console.restart_area[:2])
    player.machine.shell.switch_off()
    assert stored(player) == (1, 1, 1)


@pytest.mark.parametrize(("label", "tally"), [("Continue", (2, 2, 2)), ("New game", (3, 2, 1))])
def test_an_unfinished_game_counts_once_whether_continued_or_replaced(label, tally):
    flash = bytearray(b"\xff" * 4096)
    pause_for(with_one_win(flash), "Quit")
    player = Player("mines", storage=flash)
    labels = [row.label for row in player.machine.shell.scene.rows]
    player.press("down " * labels.index(label) + "a")
    if label == "New game":
        begin(player)
    win_and_go_on(player)
    assert stored(player) == tally


def test_a_win_with_a_hint_leaves_the_streak_even_when_continued():
    flash = bytearray(b"\xff" * 4096)
    player = with_one_win(flash)
    pause_for(player, "Hint")
    pause_for(player, "Quit")
    player = Player("mines", storage=flash)
    player.press("a")
    win_and_go_on(player)
    assert stored(player) == (2, 2, 1)


def test_the_same_board_is_not_counted_even_when_continued():
    flash = bytearray(b"\xff" * 4096)
    player = opened(storage=flash)
    lose_and_choose(player, "Same board")
    pause_for(player, "Quit")
    player = Player("mines", storage=flash)
    player.press("a")
    win_and_go_on(player)
    assert stored(player) == (1, 0, 0)


def test_a_game_saved_without_a_tally_is_counted_when_it_ends():
    saved = opened().game.save()
    player = Player()
    player.machine.shell.start("mines", choices(), 0, saved)
    win_and_go_on(player)
    assert stored(player) == (1, 1, 1)


@pytest.mark.parametrize(("level", "played"), [("expert", 0), ("custom", 1)])
def test_a_changed_board_counts_only_as_custom(level, played):
    player = opened(level=level, size="10x10", mines=10)
    win_and_go_on(player)
    assert stored(player, level=level) == (played, played, played)


def test_play_writes_nothing_before_a_pause_or_the_end():
    assert opened().game.console.data == b""


def test_the_stored_layout():
    beginner = choices(level="beginner")
    data = bytes(7) + bytes.fromhex("2c01 0301 0200 00")
    assert tally_line(data, beginner) == "Won 259 of 300   Streak 2"
    assert tally_line(data, choices()) == tally_line(data, choices(level="custom")) == ""
    assert with_game(data + b"later", beginner)[7:] == bytes.fromhex("2d01 0301 0200 01") + b"later"
    full = b"\xff" * 6
    assert with_result(with_game(full, choices()), choices(), True, True) == full
