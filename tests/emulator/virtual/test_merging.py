"""Two windows change one game's lasting data, or its options."""

from pathlib import Path

import pytest

from monocade.game import Cartridge, Game
from monocade.games.mines.tally import merged_tallies, tally_of, with_game, with_result
from monocade.games.snake.saving import LATEST
from monocade_emulator.testing import Player
from monocade_emulator.virtual.save_file import SaveFile
from monocade_emulator.virtual.shared_saves import SharedSaves
from tests.core.driving import choose_row, scene
from tests.core.mines import playing
from tests.core.snake.guide import clear_level

WICK = Path(__file__).parents[3] / "examples/wick"


@pytest.fixture
def window(tmp_path):
    return lambda game=None, **options: Player(game, 3, SaveFile(tmp_path / "saves.bin"), **options)


@pytest.fixture
def saves(tmp_path):
    return SharedSaves(SaveFile(tmp_path / "saves.bin"))


class Notes(Game):
    pass


def write(player, data):
    player.game.console.data = data
    player.wait(1001)


def test_a_window_on_the_map_keeps_the_medals_of_another(window, saves):
    first, second = window("snake", arena="campaign"), window("snake", arena="campaign")
    second.press("a")
    clear_level(second)
    earned = saves.read("snake/data")[0]
    first.press("a menu")
    assert saves.read("snake/data")[:2] == bytes([earned | LATEST, 0]) != bytes([LATEST, 0])


def test_each_windows_wins_and_losses_count(window, saves):
    def play(player, win):
        player.press("a")
        player.wait(100)
        playing.win(player) if win else playing.press_at(player, min(playing.mines(player)), "a")
        player.wait(5)
        return tally_of(saves.read("mines/data"), {"level": "classic"})

    windows = [window("mines") for _ in range(3)]
    assert [play(player, player is not windows[2]) for player in windows] == [
        *((1, 1, 1, 0), (2, 2, 2, 0), (3, 2, 0, 0))
    ]


def test_wick_keeps_the_best_of_both(window, saves):
    first, second = window(WICK), window(WICK)
    write(second, bytes([3, 5]))
    write(first, bytes([4]))
    assert saves.read("wick/data") == bytes([4, 5])


@pytest.mark.parametrize(
    ("old", "theirs", "mine", "merged"),
    [
        (b"\5", b"\6", b"\6", b"\6"),
        (b"\5", b"", b"\6", b"\6"),
        (b"\5", b"\x08", b"\6", None),
        (b"\5", b"\x08", b"", None),
        (b'{"best": 120}', b'{"best": 450}', b'{"best": 129}', None),
    ],
)
def test_without_a_merge_a_second_change_is_set_aside(window, saves, old, theirs, mine, merged):
    saves.write("notes/data", old)
    first, second = window(Notes), window(Notes)
    write(second, theirs)
    write(first, mine)
    aside = b"" if merged else mine
    assert (saves.read("notes/data"), saves.read("notes/data+")) == (merged or theirs, aside)


def test_the_player_is_told_of_a_clash_and_can_take_either(window, saves):
    first, second = window(Notes), window(Notes)
    write(second, b"theirs")
    for data in (b"early", b"later"):
        write(first, data)
    first.press("menu")
    assert "Another window" in first.machine.shell.scene.text
    player = window()
    player.press("up a")
    choose_row(player, "Storage")
    choose_row(player, "Notes other progress")
    choose_row(player, "Use it instead")
    assert scene(player) == "Storage"
    assert [saves.read(name) for name in sorted(saves.names("notes/"))] == [b"later", b"theirs"]


@pytest.mark.parametrize("merge", [lambda *_: 1 // 0, lambda *_: "text"])
def test_a_faulty_merge_loses_nothing(window, saves, capsys, merge):
    kind = type("Notes", (Game,), {"cartridge": Cartridge(merge=merge)})
    first, second = window(kind), window(kind)
    write(second, b"theirs")
    write(first, b"mine")
    assert (saves.read("notes/data"), saves.read("notes/data+")) == (b"theirs", b"mine")
    assert "merge" in capsys.readouterr().err


def test_settings_and_options_are_merged_one_by_one(window, saves):
    first, second = window(), window()
    second.press("up a right b down a right")
    second.wait(110)
    first.press("up a down right b down a b")
    assert saves.read("console/options") == b"sound=off\nbrightness=5"
    assert saves.read("snake/options") == b"arena=classic"


def test_a_storage_list_erases_only_what_it_listed(window, saves):
    saves.write("notes/data", b"listed")
    player = window()
    player.press("up a")
    choose_row(player, "Storage")
    choose_row(player, "Notes progress")
    saves.write("notes/data", b"earned since")
    choose_row(player, "Yes, erase it")
    assert (scene(player), saves.read("notes/data")) == ("Storage", b"earned since")


def test_a_game_that_is_left_in_each_of_two_windows_is_played_once():
    choices = {"level": "classic"}
    begun = with_game(b"", choices)
    data = merged_tallies(b"", begun, begun)
    data = merged_tallies(begun, with_result(begun, choices, True, True), data)
    data = with_result(with_game(data, choices), choices, True, True)
    assert tally_of(data, choices) == (2, 2, 2, 0)
