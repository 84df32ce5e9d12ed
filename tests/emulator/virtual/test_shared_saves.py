"""Several windows, one save file."""

import os
import subprocess
import sys

import pytest

from monocade.game import LOST, Game
from monocade.input import A
from monocade.storage.scores import ScoreBook, erase_scores
from monocade.storage.unfinished import Kept
from monocade_emulator.testing import Player
from monocade_emulator.virtual import save_file
from monocade_emulator.virtual.save_file import SaveFile
from monocade_emulator.virtual.shared_saves import SharedSaves
from monocade_tools.check.checked_game import CheckedGame
from tests.core.flash import unfinished_games
from tests.emulator.support import live


@pytest.fixture
def path(tmp_path):
    return tmp_path / "data" / "saves.bin"


def book(path):
    return ScoreBook(SharedSaves(SaveFile(path)))


def window(path, score, lowest_wins=False):
    class Lucky(Game):
        def tick(self, keys):
            if keys.pressed & A:
                self.score, self.state = score, "won" if lowest_wins else LOST

    Lucky.lowest_wins = lowest_wins
    return Player(Lucky, storage=SaveFile(path))


def finish(player):
    player.press("a")
    player.wait(200)


def table(path):
    return [entry[:2] for entry in book(path).entries("lucky", "best")]


@pytest.mark.parametrize(("lowest_wins", "order"), [(False, [900, 3]), (True, [3, 900])])
def test_both_windows_scores_are_kept_in_the_games_order(path, lowest_wins, order):
    for player in [window(path, score, lowest_wins) for score in (900, 3)]:
        finish(player)
    assert [score for score, _ in table(path)] == order


def test_the_second_window_shows_what_one_console_would(path, tmp_path):
    first, second = window(path, 900), window(path, 3)
    finish(first)
    finish(second)
    finish(window(tmp_path / "one" / "saves.bin", 900))
    alone = window(tmp_path / "one" / "saves.bin", 3)
    finish(alone)
    assert second.rows() == alone.rows()


def test_initials_follow_an_entry_that_another_window_has_moved(path):
    first, second = window(path, 3), window(path, 900)
    finish(first)
    finish(second)
    first.press("up a")
    second.press("up up a")
    assert table(path) == [(900, "CAA"), (3, "BAA")]


def test_what_one_window_erases_stays_erased(path):
    signing, playing = window(path, 900), window(path, 3)
    finish(signing)
    erase_scores(SharedSaves(SaveFile(path)))
    signing.press("up a")
    finish(playing)
    assert [score for score, _ in table(path)] == [3]


def test_scores_saved_at_the_same_moment_are_all_kept(path):
    script = """
import pathlib, sys
from monocade.storage import scores
from monocade_emulator.virtual.save_file import SaveFile
from monocade_emulator.virtual.shared_saves import SharedSaves
book = scores.ScoreBook(SharedSaves(SaveFile(pathlib.Path(sys.argv[1]))))
print(flush=True)
for score in range(int(input()), 90, 3):
    assert book.enter("lucky", ("best", 90), True, score, "")
"""
    options = {"env": os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}, "text": True}
    options |= {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    writers = [subprocess.Popen([sys.executable, "-c", script, path], **options) for _ in range(3)]
    for writer in writers:
        writer.stdout.readline()
    for first, writer in enumerate(writers):
        print(first, file=writer.stdin, flush=True)
    for writer in writers:
        writer.communicate(timeout=60)
    assert [score for score, _ in table(path)] == list(range(90))


def test_a_window_that_is_suspended_in_a_save_makes_the_other_say_so(path, monkeypatch):
    monkeypatch.setattr(save_file, "LOCK_SECONDS", 0.01)
    first, second = SharedSaves(SaveFile(path)), SharedSaves(SaveFile(path))
    with first:
        second.write("a/1", b"one")
    assert "in use" in second.problem
    second.write("a/1", b"two")
    assert first.read("a/1") == b"two"


def offered(path):
    return sorted(
        old.kept.state() for old in unfinished_games(SharedSaves(SaveFile(path)), "g", ())
    )


def test_each_windows_unfinished_game_is_kept_at_its_latest(path):
    windows = [Kept(SharedSaves(SaveFile(path)), "g") for _ in range(3)]
    for state in (b"early", b"late"):
        for number, kept in enumerate(windows):
            kept.store(b"\0%s %d" % (state, number))
    windows[1].drop()
    assert offered(path) == [b"late 0", b"late 2"]


def test_finishing_a_game_leaves_what_another_window_has_made_of_it(path):
    first = Kept(SharedSaves(SaveFile(path)), "g")
    first.store(b"\0begun")
    (second,) = unfinished_games(SharedSaves(SaveFile(path)), "g", ())
    first.store(b"\0further")
    second.kept.drop()
    assert offered(path) == [b"further"]


def test_two_windows_that_close_both_keep_their_game(path):
    runs = [live("mines", "1:a", seed, storage=SaveFile(path)) for seed in (1, 2)]
    for run in runs:
        for _ in range(300):
            run.tick()
        run.leave()
    saves = SharedSaves(SaveFile(path))
    assert len({saves.read(name) for name in saves.names("mines/unfinished")}) == 2


def test_continue_takes_up_the_latest_save_from_any_window(path):
    def continued():
        player = Player(storage=SaveFile(path))
        player.press("down a")
        player.wait(20)
        return player

    first = Player("mines", storage=SaveFile(path))
    first.press("a")
    first.wait(300)
    first.press("menu")
    first.wait(500)
    waiting, second = continued(), continued()
    second.press("a")
    second.wait(20)
    second.click(36, 4, "right")
    second.press("menu")
    second.wait(500)
    waiting.press("a")
    assert waiting.report()["board"] == second.report()["board"] != first.report()["board"]


def test_a_killed_save_leaves_nothing_for_long(path):
    SharedSaves(SaveFile(path)).write("a/1", b"one")
    (path.parent / "saves.new").write_bytes(b"half")
    assert SharedSaves(SaveFile(path)).read("a/1") == b"one"
    assert sorted(os.listdir(path.parent)) == ["saves.bin"]


class Bulky(Game):
    def save(self):
        return bytes(100_000)


def test_a_board_says_at_once_that_a_pause_could_not_save():
    player = Player(Bulky, storage=bytearray(b"\xff" * 4096))
    player.press("menu")
    player.wait(40)
    assert "Storage is full" in player.machine.shell.scene.text


def test_the_desktop_has_no_limit(path):
    for _ in range(3):
        shell = Player(storage=SaveFile(path)).machine.shell
        shell.start(shell.library.add(CheckedGame(Bulky)), {})
        shell.switch_off()
    games = unfinished_games(SharedSaves(SaveFile(path)), "bulky")
    assert [old.kept.state() for old in games] == [bytes(100_000)] * 3
