"""Each mode of any game remembers its own choices."""

import pytest

from monocade.game import Cartridge, Game
from monocade.modes import Mode, Setup
from monocade.options import Option
from monocade_emulator.testing import Player
from tests.core.driving import choose_row, selected
from tests.core.flash import PicoFlash, contents, flash_with
from tests.core.test_choosing import changed, menu, more, opened, values


def started(flash, mode, keys="a", game="snake"):
    """Switch the console on, start a mode, and return the options that are not the default."""
    player = opened(game, flash=flash)
    choose_row(player, mode, keys)
    return changed(player.game)


@pytest.mark.parametrize(
    ("mode", "keys", "options"),
    [
        ("Vs computer", "right a", "players=cpu strength=hard"),
        ("Two players", "a", "players=2"),
        ("Watch the pilot", "left a", "arena=box maze=posts pilot=greedy"),
        ("Campaign", "a", "arena=campaign"),
    ],
)
def test_another_mode_leaves_the_quick_game_as_it_was(mode, keys, options):
    flash = PicoFlash()
    opened(remembered="arena=wide walls=wrap", flash=flash)
    assert started(flash, mode, keys) == options
    assert started(flash, "Quick game") == "arena=wide walls=wrap"
    assert started(flash, mode) == options


def test_only_a_mode_that_has_been_changed_takes_storage():
    flash = PicoFlash()
    for mode, keys in (("Vs computer", "a"), ("Quick game", "left a"), ("Two players", "a")):
        started(flash, mode, keys)
    stored = {name: value for name, value in contents(flash).items() if "/options" in name}
    assert stored == {"snake/options": b"players=2", "snake/options/quick game": b"arena=box"}
    started(flash, "Quick game", "right a")
    started(flash, "Two players")
    assert "snake/options/quick game" not in contents(flash)


def test_a_row_of_more_that_leads_to_another_mode_brings_its_choices():
    player = more(remembered="arena=wide speed=9")
    choose_row(player, "Players", "left")
    choose_row(player, "Maze", "right")
    seen = []
    for _ in range(3):
        choose_row(player, "Players", "right")
        shown = values(player)
        seen.append((shown["Players"], shown["Arena"], shown["Speed"], shown.get("Maze")))
    assert seen == [
        ("1", "wide", "9", None),
        ("2", "pocket", "auto (5)", "none"),
        ("cpu", "pocket", "auto (5)", "posts"),
    ]
    player.press("b")
    assert menu(player).card[3] == "Options for Vs computer"


def test_minesweepers_levels_keep_their_boards_and_clocks_and_share_the_rest():
    flash = PicoFlash()
    custom = "level=custom size=24x16 mines=30 guessing=on countdown=60"
    opened("mines", custom, flash=flash)
    assert started(flash, "Expert", game="mines") == "level=expert guessing=on"
    assert started(flash, "Custom", game="mines") == custom


def test_a_size_that_is_tried_under_more_leaves_the_level_as_it_was():
    player = more("mines", "level=beginner countdown=60")
    choose_row(player, "Size", "right b")
    choose_row(player, "Beginner")
    assert changed(player.game) == "level=beginner countdown=60"


@pytest.mark.parametrize(
    "record", [b"\xff\xfe", b"arena=gone\nlaps=3", b"players=1\npilot=perfect", b"arena=wide"]
)
def test_what_a_mode_cannot_have_is_ignored(record):
    flash = flash_with({"snake/options/two players": record})
    assert started(flash, "Two players") == "players=2"


def _draw_laps(screen, choices, x, y):
    screen.fill(x - 9, y - 9, 9 + choices["laps"], 10)


class Race(Game):
    options = (Option("rivals", (0, 1, 3)), Option("laps", (3, 5, 9)), Option("car", (1, 2)))
    cartridge = Cartridge(
        setup=Setup(
            (
                Mode("Trial", {"rivals": 0}, _draw_laps, options=("laps",)),
                Mode("Duel", {"rivals": 1}, options=("car",)),
                Mode("Cup", {"rivals": 3}, options=("laps",), apart=True),
            ),
            shared=("car",),
        )
    )


def race(flash):
    player = Player(Race, storage=flash)
    player.machine.shell.open("race")
    player.wait(2)
    return player


def test_anyones_modes_keep_their_own_but_for_what_is_shared():
    flash = PicoFlash()
    for mode, keys, options in (
        ("Trial", "right a", "laps=5"),
        ("Duel", "right a", "rivals=1 car=2"),
        ("Cup", "left a", "rivals=3 laps=9 car=2"),
        ("Trial", "a", "laps=5 car=2"),
        ("Cup", "a", "rivals=3 laps=9 car=2"),
    ):
        player = race(flash)
        choose_row(player, mode, keys)
        assert changed(player.game) == options
        assert selected(race(flash)) == mode


def test_a_picture_that_is_drawn_follows_the_choices_and_stays_on_its_card():
    player = race(PicoFlash())
    player.assert_shows("........ ..###... ........", 76, 15)
    player.press("right")
    player.assert_shows("........ ..#####. ........", 76, 15)
