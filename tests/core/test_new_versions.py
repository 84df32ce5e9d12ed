"""A game's author changes it after it has been played."""

import pytest

from monocade.options import Option
from monocade.storage.log import Saves
from monocade_emulator.testing import Player
from tests.core import driving
from tests.core.driving import choose_row, finish, scene
from tests.core.flash import PicoFlash, contents, unfinished_games


def version(*options, **members):
    return type("Tapper", (driving.Tapper,), {"options": options, **members})


def level(default="easy", values=("easy", "hard"), slot=False):
    return Option("level", values, default, slot=slot)


def leave(flash, kind, **options):
    player = Player(kind, storage=flash, **options)
    player.press("up up menu")
    choose_row(player, "Quit")


def setup_screen(flash, kind):
    player = Player(kind, storage=flash)
    player.machine.shell.open("tapper")
    player.wait(1)
    return player


def test_records_stay_with_their_options_when_a_default_changes():
    flash = PicoFlash()
    for score in (3, 2):
        finish(Player(version(level()), storage=flash), score)
    changed = version(Option("size", (1, 2)), level("hard"))
    assert Player(changed, storage=flash).game.console.best is None
    finish(Player(changed, storage=flash), 1)
    player = Player(changed, storage=flash, level="easy")
    assert player.game.console.best == 3
    finish(player, 4)
    assert [entry[0] for entry in player.machine.shell.play.scores.entries("tapper", "best")] == [
        *(4, 3)
    ]
    player = setup_screen(flash, changed)
    choose_row(player, "Scores")
    page = player.machine.shell.scene
    assert list(map(page._heading, page._tables)) == ["level easy", "level hard"]


@pytest.mark.parametrize("left", ["easy", "hard"])
def test_an_unfinished_game_keeps_its_options_when_they_are_reordered_or_added_to(left):
    flash = PicoFlash()
    leave(flash, version(level(), Option("gone", (1, 2))), level=left)
    player = setup_screen(flash, version(Option("size", (1, 2)), level("hard", ("hard", "easy"))))
    choose_row(player, "Continue")
    assert (player.game.choices, player.game.score) == ({"size": 1, "level": left}, 2)


@pytest.mark.parametrize("slot", [False, True])
@pytest.mark.parametrize(
    ("left", "later"),
    [
        ("hard", lambda slot: level("easy", ("easy", "tough"), slot)),
        ("easy", lambda slot: level("gentle", ("gentle", "hard"), slot)),
        ("hard", lambda slot: Option("skill", ("easy", "hard"), slot=slot)),
    ],
)
def test_one_whose_value_has_gone_is_refused_and_kept(left, later, slot):
    flash = PicoFlash()
    leave(flash, version(level(slot=slot)), level=left)
    player = setup_screen(flash, version(later(slot)))
    choose_row(player, "Continue")
    message = player.machine.shell.scene
    assert (message.heading, f"level {left}" in message.text) == ("Cannot continue", True)
    player = setup_screen(flash, version(level(slot=slot)))
    choose_row(player, "Continue")
    assert (player.game.choices, player.game.score) == ({"level": left}, 2)


@pytest.mark.parametrize("error", [IndexError, KeyError, ZeroDivisionError, SystemExit, ValueError])
def test_any_exception_from_restore_is_no_crash_and_keeps_the_save(error):
    def restore(game, saved):
        game.console.data = b"half restored"
        raise error("odd")

    flash = PicoFlash()
    leave(flash, version())
    before = contents(flash)
    player = setup_screen(flash, version(restore=restore))
    choose_row(player, "Continue")
    message = player.machine.shell.scene
    assert (message.heading, "odd" in message.text) == ("Cannot continue", True)
    player.press("a")
    assert (scene(player), contents(flash)) == ("OptionList", before)
    assert len(unfinished_games(Saves(flash), "tapper")) == 1
