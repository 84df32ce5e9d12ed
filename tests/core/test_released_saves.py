"""Saves that releases 1.0 and 2.0 wrote in play. Each JSON file has what its release showed."""

import json

import pytest

from monocade.game import Game
from monocade.options import Option
from monocade.storage.choices import choose
from monocade.storage.log import Saves
from monocade.storage.scores import ScoreBook
from monocade_emulator.testing import Player
from monocade_emulator.virtual.save_file import SaveFile
from monocade_emulator.virtual.shared_saves import SharedSaves
from monocade_tools.check.checked_game import CheckedGame
from tests.core.flash import RELEASED, PicoFlash, contents, record_1, store, unfinished_games


class Cave(Game):
    options = (Option("depth", ("shallow", "deep")), Option("torches", (3, 1)))

    def save(self):
        return bytes([self.score, 0, 255])

    def restore(self, saved):
        self.score = saved[0]


@pytest.fixture(params=["1.0", "2.0"])
def release(request):
    image = (RELEASED / f"{request.param}.bin").read_bytes()
    return image, json.loads((RELEASED / f"{request.param}.json").read_text())


def assert_whole(storage, shown):
    machine = Player(storage=storage).machine
    shell = machine.shell
    shell.library.add(CheckedGame(Cave))
    for name, value in shown["others"].items():
        assert shell.saves.read(name).hex() == value
    for name, entries in shown["scores"].items():
        game, _, table = name.split("/")
        assert list(map(list, ScoreBook(shell.saves).entries(game, table))) == entries
    assert ScoreBook(shell.saves).table("cave", Cave, {"depth": "deep", "torches": 3})[0] == (
        "depth deep"
    )
    for left in shown["left"]:
        name = left["report"]["game"]
        options = shell.library.load(name).options
        games = unfinished_games(shell.saves, name, options)
        [old] = [old for old in games if old.choices == choose(options, left["options"])]
        old.go_on(shell, 0, shell.home)
        machine.tick()
        assert left["report"].items() <= machine.report().items()


def test_they_open_whole_on_a_board_before_and_after_they_are_rewritten(release):
    image, shown = release
    flash = PicoFlash(image)
    assert_whole(flash, shown)
    assert (flash.erases, b"MC\1" in flash.image) == (1, False)
    assert_whole(flash, shown)


def test_they_open_whole_on_the_desktop(release, tmp_path):
    image, shown = release
    path = tmp_path / "saves.bin"
    path.write_bytes(image)
    SharedSaves(SaveFile(path)).write("other/data", b"new")
    assert_whole(SaveFile(path), shown)
    assert [file.name for file in tmp_path.iterdir()] == ["saves.bin"]


def test_changes_are_appended_to_them_until_a_game_starts(release):
    flash = PicoFlash(release[0])
    expected = contents(flash)
    player = Player(storage=flash)
    player.press("up a right b")
    name, value = next((n, v) for n, v in expected.items() if n.startswith("mines/unfinished"))
    store(player.machine.shell.saves, name, value[:-1] + b"!")
    del expected["console/options"]
    assert (contents(flash), flash.erases) == (expected | {name: value[:-1] + b"!"}, 0)


def test_labels_are_as_they_were():
    saves = Saves(bytearray((RELEASED / "2.0.bin").read_bytes()))
    assert [old.label for old in unfinished_games(saves, "snake")] == [
        *("campaign level 2", "pocket 2 P 0-0", "quick cpu 0-0", "pocket 2 pts", "classic 6 pts")
    ]


def test_a_log_that_grows_past_the_flash_as_it_is_converted_loses_nothing():
    small = record_1(b"snake/unfinished", b"arena=box\0state")
    large = bytes(4096 - len(small) - len(record_1(b"big/data", b"")))
    saves = Saves(bytearray(small + record_1(b"big/data", large)))
    saves.flush()
    assert (saves.read("big/data"), "full" in saves.problem) == (large, True)
    assert unfinished_games(saves, "snake")[0].kept.state() == b"state"
