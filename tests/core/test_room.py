"""What fits a board's flash, and when it is erased."""

import pytest

from monocade.input import LEFT
from monocade.storage.log import Saves
from monocade_emulator.testing import Player
from tests.core.crowded import Adventure, Churner, Hoarder, crowded_image
from tests.core.driving import choose_row, scene, selected
from tests.core.flash import PicoFlash, contents, flash_with, store, unfinished_games
from tests.core.snake.guide import clear_level


def without_an_erase(flash, action):
    erases = flash.erases
    action()
    assert flash.erases == erases


def test_a_game_in_every_slot_and_full_tables_leave_room_for_a_kilobyte():
    flash = PicoFlash(crowded_image())
    saves = Saves(flash)
    store(saves, "snake/scores/quick+items", saves.read("snake/scores/quick"))
    store(saves, "snake/options/vs computer", b"strength=hard")
    store(saves, "mines/options/custom", b"size=20x14")
    before = contents(flash)
    assert len([name for name in before if "/unfinished" in name]) == 21
    player = Player(Hoarder, storage=flash)
    player.press("up down")
    assert player.machine.shell.saves.problem == ""
    after = contents(flash)
    assert (len(after["hoarder/data"]), after.items() >= before.items()) == (1024, True)
    assert "hoarder/scores/best" in after


@pytest.mark.parametrize(("game", "crowded"), [(Hoarder, False), (Hoarder, True), (Churner, False)])
def test_only_a_start_or_a_resume_erases_and_each_pause_and_end_is_stored(game, crowded):
    flash = PicoFlash(crowded_image()) if crowded else PicoFlash()
    player = Player(game, storage=flash)
    record = game.__name__.lower() + "/data"

    def play(last_presses):
        player.wait(600 if crowded else 1500)  # It leaves room for 15 changes, and no scores.
        player.press(last_presses)
        player.wait(150)
        assert Saves(flash).read(record) == player.game.console.data

    for _ in range(4):
        without_an_erase(flash, lambda: play("menu"))
        choose_row(player, "Resume")
        without_an_erase(flash, lambda: play("up down"))
        without_an_erase(flash, lambda: player.press("up a") or player.wait(40))
        choose_row(player, "Play again")
    assert flash.erases > 0


def test_in_play_a_change_is_appended_while_it_fits():
    flash = PicoFlash()
    player = Player(Hoarder, storage=flash)
    player.wait(1005)
    assert (Saves(flash).read("hoarder/data"), flash.erases) == (player.game.console.data, 0)
    assert Saves(flash).room() > 4096 - 1024 - 300


@pytest.mark.parametrize("game", ["snake", "mines"])
def test_a_pause_never_erases_however_many_games_are_left(game):
    flash = PicoFlash(crowded_image())
    player = Player(storage=flash)
    player.press("down " * (game == "mines") + "a")
    choose_row(player, "Continue")
    for turn in ("right", "down", "left", "up") * 8:
        player.press(turn)
        player.wait(200)  # Longer than Snake's countdown.
        without_an_erase(flash, lambda: player.press("menu") or player.wait(60))
        if scene(player) == "Pause" and player.game.state != "ready":
            assert unfinished_games(Saves(flash), game)[0].kept.state() == player.game.save()
        choose_row(player, "Resume" if scene(player) == "Pause" else "Play again")
    assert flash.erases > 0


def test_a_game_that_starts_over_by_itself_gets_room_at_the_press_that_starts_it():
    flash = PicoFlash()
    player = Player("snake", storage=flash, arena="campaign")
    player.press("a")
    clear_level(player)
    player.wait(150)
    saves = player.machine.shell.saves
    for data in (bytes(saves.room() - 50), b""):
        store(saves, "x/filler", data)
    without_an_erase(flash, lambda: player.press("a a"))
    player.press("right")
    assert flash.erases == 1


def test_where_no_room_can_be_made_an_erase_waits_for_the_players_word():
    flash = flash_with({"gone/data": bytes(2500)})
    player = Player(Churner, storage=flash)
    without_an_erase(flash, lambda: player.wait(300) or player.press("menu") or player.wait(100))
    assert player.machine.shell.scene.heading == "Not saved yet"
    player.press("a")
    assert (scene(player), contents(flash)["churner/data"]) == ("Pause", player.game.console.data)


def test_a_setup_screen_never_asks_for_room_as_a_start_makes_it():
    flash = flash_with({"x/filler": bytes(4055)})
    store(Saves(flash), "x/filler", b"")
    player = Player(storage=flash)
    player.press("a right")
    player.wait(150)
    assert (scene(player), flash.erases) == ("Cards", 0)
    player.press("a menu")
    assert (scene(player), contents(flash)["snake/options"]) == ("Pause", b"arena=classic")


def test_a_checkpoint_outlasts_a_switch_off_and_the_games_end_erases_it():
    flash = PicoFlash()
    player = Player(Adventure, storage=flash)
    player.press("up right up")
    later = Player(Adventure, storage=flash)
    assert selected(later) == "Continue"
    later.press("a")
    assert (later.game.room, later.game.score) == (1, 1)
    later.press("right down")
    assert unfinished_games(Saves(flash), "adventure") == []


def test_checkpoints_in_a_row_are_one_write_a_second_and_the_last_counts():
    flash = PicoFlash()
    player = Player(Adventure, storage=flash)
    player.press("right " * 125 + "up")
    player.wait(100)
    [old] = unfinished_games(Saves(flash), "adventure")
    assert (old.kept.state()[0], old.kept.state()[-1], flash.writes) == (125, 0, 4)


class Collapse(Adventure):
    def tick(self, keys):
        super().tick(keys)
        if keys.pressed & LEFT:
            raise KeyError


def test_a_checkpoint_that_was_waiting_outlasts_a_crash():
    flash = PicoFlash()
    player = Player(Collapse, storage=flash)
    player.press("right right")
    with pytest.raises(KeyError):
        player.press("left")
    later = Player(Collapse, storage=flash)
    later.press("a")
    assert later.game.room == 2
