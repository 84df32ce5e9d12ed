"""Unfinished games, options, records and full storage, through the console's menus."""

import pytest

from monocade.game import LOST, Cartridge
from monocade.input import A
from monocade.options import Option
from monocade.storage.log import Saves
from monocade_emulator.testing import Player
from tests.core.driving import Tapper, choose_row, finish, scene, scores, selected
from tests.core.flash import PicoFlash, contents, flash_with, record_1, store, unfinished_games
from tests.emulator.support import live


def rows(player):
    return [(row.label, row.value) for row in player.machine.shell.scene.rows]


def labels(flash, game="mines"):
    return [old.label for old in unfinished_games(Saves(flash), game, ())]


def leave_mines(flash, level, ticks=300):
    run = live("mines", "1:a", storage=flash, level=level)
    for _ in range(ticks):
        run.tick()
    run.leave()
    return run.machine.report()["board"]


def leave_tapper(flash, score=3):
    player = Player(Tapper, storage=flash)
    player.press("up " * score + "menu")
    choose_row(player, "Quit")
    return player


def test_each_level_keeps_its_own_game_and_the_latest_is_selected():
    flash = PicoFlash()
    expert = leave_mines(flash, "expert", 500)
    leave_mines(flash, "classic")
    player = Player(storage=flash)
    player.press("down a")
    assert (selected(player), rows(player)[0]) == ("Continue", ("Continue", "classic 0:02"))
    player.press("right")
    assert player.machine.shell.scene.card[1:] == ("2 of 2", "", "Go on with expert 0:04")
    player.press("a")
    assert player.report()["board"] == expert


def test_a_game_that_the_first_release_left_is_offered_in_its_own_slot():
    options = b"level=custom\nsize=5x3\nmines=2\nguessing=off\ncountdown=off"
    state = bytes.fromhex("0101000002013412000010100f0f0f100000")
    flash = PicoFlash(record_1(b"mines/unfinished", options + b"\0" + state).ljust(4096, b"\xff"))
    leave_mines(flash, "classic")
    player = Player(storage=flash)
    player.press("down a left")
    assert rows(player)[0] == ("Continue", "custom")
    player.press("a")
    assert player.report()["board"] == ["0001F", "0002#", "0002#"]


@pytest.mark.parametrize(("keys", "kept"), [("5:a", True), ("5:b", True), ("5:down 9:a", False)])
def test_play_in_a_window_offers_the_unfinished_game_first(keys, kept):
    flash = PicoFlash()
    board = leave_mines(flash, "expert")
    run = live("mines", keys, storage=flash, level="expert")
    assert [row.label for row in run.machine.shell.scene.rows] == ["Continue", "New game"]
    for _ in range(20):
        run.tick()
    assert (run.machine.report().get("board") == board) == (keys == "5:a")
    run.leave()
    assert len(labels(flash)) == kept


def test_a_new_game_replaces_an_unfinished_one_only_after_a_yes_and_its_score_counts():
    flash = PicoFlash()
    player = leave_tapper(flash)
    player.machine.shell.open("tapper")
    player.wait(1)
    choose_row(player, "New game")
    assert (selected(player), labels(flash, "tapper")) == ("Continue", ["3"])
    player.press("b a down a")
    assert (scene(player), player.game.score, player.game.console.best) == ("Play", 0, 3)
    assert (labels(flash, "tapper"), scores(player)) == ([], [(3, "AAA")])


def test_restart_asks_first():
    flash = PicoFlash()
    player = Player(Tapper, storage=flash)
    player.press("up up menu")
    player.wait(40)
    choose_row(player, "Restart")
    player.press("a")
    assert (scene(player), player.game.score, labels(flash, "tapper")) == ("Pause", 2, ["2"])
    player.press("a down a")
    assert (scene(player), player.game.score, labels(flash, "tapper")) == ("Play", 0, [])


def test_a_game_that_starts_unasked_never_overwrites_another():
    flash = PicoFlash()
    leave_tapper(flash, 3)
    player = Player(Tapper, storage=flash)
    player.machine.shell.start("tapper", {"mode": "one"})
    player.press("up " * 5 + "menu")
    choose_row(player, "Quit")
    assert labels(flash, "tapper") == ["5", "3"]
    player.machine.shell.open("tapper")
    player.wait(1)
    player.press("a")
    finish(player, 0)
    assert labels(flash, "tapper") == ["3"]


def test_text_that_a_game_gives_cannot_break_its_record():
    class Odd(Tapper):
        def save(self):
            self.console.progress = "a\nmode=two\0b"
            return b"\7"

    flash = PicoFlash()
    Player(Odd, storage=flash).machine.shell.switch_off()
    (old,) = unfinished_games(Saves(flash), "odd", Odd.options)
    assert (old.label, old.choices, old.kept.state()) == ("a mode=two b", {"mode": "one"}, b"\7")


@pytest.mark.parametrize("leaving", ["back", "wait", "close"])
def test_options_changed_on_a_setup_screen_are_kept(leaving):
    flash = PicoFlash()
    player = Player(storage=flash)
    player.press("a right")
    if leaving == "close":
        player.machine.shell.switch_off()
    else:
        player.press("b") if leaving == "back" else player.wait(110)
    assert contents(flash) == {"snake/options": b"arena=classic"}


def test_what_voids_a_record_says_so_before_and_after():
    player = Player(storage=PicoFlash())
    player.press("a up a")
    choose_row(player, "Tail", "left")
    assert player.machine.shell.scene.note == "No record: tail fatal"
    player.press("b down")
    assert player.machine.shell.scene.card[2:] == ("no record", "tail fatal")
    player = Player("mines", size="6x6", mines=6)
    player.press("a")
    player.wait(50)
    player.press("menu")
    assert rows(player)[1] == ("Hint", "no record")


class Picky(Tapper):
    options = (Option("mode", ("one", "two")), Option("lives", (1, 9)))
    cartridge = Cartridge(table=lambda choices: ("best", 5) if choices["lives"] == 1 else None)


def test_the_game_over_screen_says_why_no_record_was_set():
    player = Player(Picky, mode="two", lives=9)
    finish(player, 1)
    assert player.machine.shell.scene.lines[-1] == "No record: lives 9"
    player = Player(Picky)
    player.game.ranked = False
    player.game.console.unranked_because = "hint used"
    finish(player, 1)
    assert player.machine.shell.scene.lines[-1] == "No record: hint used"


@pytest.mark.parametrize("game", [Tapper, "snake"])
def test_tapping_a_after_a_death_starts_again_within_a_second(game):
    player = Player(game)
    first = player.game
    player.press("down")
    while first.state != LOST:
        player.wait(1)
    died = player.machine.ticks
    while player.game is first and player.machine.ticks < died + 200:
        player.press("a", 3)
    assert 50 < player.machine.ticks - died < 90


def test_full_storage_shows_what_takes_it_and_saves_once_there_is_room():
    flash = flash_with({"gone/scores/best": bytes(80), "gone/unfinished": bytes(3955)})
    player = Player(Tapper, storage=flash)
    player.press("up up menu")
    choose_row(player, "Quit")
    player.wait(50)
    player.press("a")
    assert rows(player) == [
        ("Gone unfinished", "3968"),
        ("Gone scores", "97"),
        ("Tapper 2", "21"),
        ("Done", ""),
    ]
    player.press("a a")
    assert len(contents(flash)) == 3
    player.press("a down a")
    assert contents(flash).keys() == {"gone/scores/best", "tapper/defaults", "tapper/unfinished0"}
    player.press("b")
    assert scene(player) == "Launcher"


def test_erasing_too_little_stays_on_one_list_that_says_what_is_missing():
    flash = flash_with({"gone/scores/best": bytes(1), "gone/unfinished": bytes(4040)})
    player = Player(Tapper, storage=flash)
    player.press("up up menu")
    choose_row(player, "Quit")
    player.wait(50)
    player.press("a")
    assert player.machine.shell.scene.heading == "17 bytes too many"
    player.press("down down a down a")
    assert player.machine.shell.scene.heading == "0 bytes free"
    player.press("a down a")
    assert contents(flash).keys() == {"tapper/defaults", "tapper/unfinished0"}
    player.press("b")
    assert scene(player) == "Launcher"


class WatchedFlash(PicoFlash):
    """Notes what the panel shows during each write, once the game has started."""

    player = None

    def __setitem__(self, span, data):
        if self.player:
            self.pictures.append(self.player.rows()[:7])
        super().__setitem__(span, data)


def watched(image, erases_on_write=False):
    flash = WatchedFlash(image)
    flash.pictures = []
    flash.player = player = Player(Tapper, storage=flash)
    player.machine.shell.saves.always_erases = erases_on_write
    return flash, player


def marked(rows):
    return rows[0].endswith("#" * 28) and rows[6].endswith("#" * 28)


@pytest.mark.parametrize("erases", [False, True])
def test_a_write_that_erases_is_marked_until_it_is_done(erases):
    flash, player = watched(b"\xff" * 4096)
    player.press("up menu")
    if erases:
        for data in (bytes(3000), b""):
            store(player.machine.shell.saves, "x/filler", data)
        flash.pictures.clear()
    player.press("a" if erases else "a down")
    assert ([marked(rows) for rows in flash.pictures], flash.erases) == ([erases], erases)
    assert not marked(player.rows())


@pytest.mark.parametrize("signs", [True, False])
def test_where_every_write_erases_a_games_end_makes_one(signs):
    flash, player = watched(b"\xff" * 4096, erases_on_write=True)
    player.press("up menu")
    player.wait(210)
    player.press("b")
    flash.pictures.clear()
    finish(player, 1)
    player.press("up a") if signs else player.wait(400)
    assert [marked(rows) for rows in flash.pictures] == [True]
    assert scores(Player(storage=PicoFlash(flash.image))) == [(2, "BAA" if signs else "AAA")]
    assert labels(flash, "tapper") == []


class Stubborn(BaseException):
    def __str__(self):
        raise RuntimeError


@pytest.mark.parametrize("error", [Stubborn, GeneratorExit, MemoryError, OSError])
def test_the_console_outlives_any_exception(error):
    class Bad(Tapper):
        def tick(self, keys):
            if keys.pressed & A:
                raise error

    machine = Player(Bad).machine
    machine.set_button(A, True)
    machine.tick()
    assert machine.shell.scene.text.split("\n")[1].startswith(error.__name__)
