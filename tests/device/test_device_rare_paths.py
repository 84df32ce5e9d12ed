"""What the menus and the storage seldom do, where CircuitPython's library may not be CPython's."""

import pytest

from monocade.storage.log import CAPACITY, Saves
from monocade.storage.records import ERASED
from monocade.storage.scores import ScoreBook, tables_of
from tests.rig.tour import Tour
from tests.rig.twin import Twin

_TABLE = "a table with a very long name"


@pytest.fixture
def tour(twin):
    twin.home()
    yield Tour(twin)
    twin.wait(2)
    assert twin.device.nvm == twin.storage


def on_show(tour):
    """Return the board's heading and its message, if there is one."""
    return tour.twin.device.ask("shell.scene.heading, getattr(shell.scene, 'text', '')")


def pause_with_the_chord(tour):
    tour.twin.set_button("up", True)
    tour.change("down")
    tour.twin.set_button("up", False)
    tour.twin.tick()


def test_options_that_are_refused_or_set_no_record(tour):
    tour.open("Oddity", mode="forbidden")
    tour.new_game()
    assert on_show(tour) == ("Cannot play that", "überhaupt nicht")
    tour.change("a")
    tour.twin.select("Mode")
    tour.twin.press("left")
    tour.choose("Controls")
    tour.change("b")
    tour.new_game()
    tour.twin.press("a b")
    tour.twin.wait(31)
    assert tour.twin.device.ask("shell.scene.lines[-1]").startswith("No record: mode a value")
    tour.choose("Options")


def test_a_game_that_cannot_continue_is_replaced_and_its_score_counts(tour):
    twin = tour.twin
    tour.open("Oddity")
    tour.new_game()
    twin.press("a a a")
    pause_with_the_chord(tour)
    tour.choose("Quit")
    tour.open("Oddity")
    tour.choose("Continue")
    assert on_show(tour) == ("Cannot continue", "it is unfit")
    tour.change("a")
    tour.new_game()
    twin.press("a b")
    twin.wait(130)
    twin.press("left down a")
    assert ScoreBook(Saves(bytearray(twin.device.nvm))).entries("oddity", _TABLE)[0][0] == 3
    assert twin.device.ask("shell.play.scores.initials()").endswith("-")
    tour.choose("Play again")
    with twin.crashing():
        tour.change("right")
    assert on_show(tour)[1].endswith("ValueError: ä" + "long" * 20)


def _damaged_and_full():
    storage = bytearray(ERASED * CAPACITY)
    saves = Saves(storage)
    for name, data in (
        ("console/options", b"\xff\xfe not text"),
        ("console/initials", b"\xe4\xf6\xfc"),
        ("snake/options", b"arena=gone\nspeed=9"),
        ("snake/scores/pocket", b"\x07\0\0\0\xff\xff\xff\x02\xc3("),
        ("snake/scores/box", b"\x09\0\0\0ABC\0"),
        ("snake/scores/wide", b"flipped"),
        ("a_game_that_is_gone_and_had_a_long_name/unfinished", bytes(3700)),
        ("gone/data", bytes(80)),
    ):
        saves.write(name, data)
    saves.flush()
    return bytes(storage.replace(b"flipped", b"flopped"))


def test_a_damaged_and_full_storage_is_read_cleared_and_compacted(build, board, files, games):
    twin = Twin(build, board, files, games, nvm=_damaged_and_full())
    tour = Tour(twin)
    tour.open("Snake")
    tour.choose("Scores")
    twin.press("right right b")
    twin.wait(1)
    tour.choose("Play")
    twin.press("up")
    twin.wait(10)
    twin.press("b")
    tour.choose("Quit")
    assert on_show(tour)[0] == "Not saved"
    twin.wait(31)
    tour.change("a")
    assert on_show(tour)[0].endswith("bytes too many")
    tour.change("a")
    tour.choose("Yes, erase it")
    tour.choose("Done")
    assert twin.device.scene() == "Launcher"
    assert twin.device.chip.erases
    assert twin.device.nvm == twin.storage
    saves = Saves(bytearray(twin.device.nvm))
    assert saves.names("snake/unfinished")
    assert tables_of(saves, "snake") == ["box", "pocket"]
