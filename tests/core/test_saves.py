import contextlib
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from monocade.games.snake.options import SNAKE_OPTIONS as OPTIONS
from monocade.storage.choices import SETTINGS, last_choices
from monocade.storage.log import CROWDED, Saves
from monocade.storage.records import key_of, record
from monocade.storage.scores import ScoreBook, erase_scores, tables_of
from tests.core.flash import (
    PicoFlash,
    PowerCutError,
    contents,
    flash_with,
    record_1,
    store,
    unfinished_games,
)

OLD = {"snake/a": b"old", "gone/b": b"MC\x01\xc1\xff\xff"}


@pytest.mark.parametrize("data", [b"new" + b"\xff" * 9 + b"\xc1", b""])
def test_a_cut_at_any_byte_of_an_append_leaves_the_old_or_the_new_state(data):
    new = {name: value for name, value in {**OLD, "snake/a": data}.items() if value}
    outcomes = []
    for fuse in range(40):
        flash = PicoFlash(flash_with(OLD).image, fuse)
        with contextlib.suppress(PowerCutError):
            store(Saves(flash), "snake/a", data)
        flash.fuse = None
        found = contents(flash)
        outcomes.append([OLD, new].index(found))
        store(Saves(flash), "snake/c", b"later")
        assert contents(flash) == {**found, "snake/c": b"later"}
        assert flash.erases == 0
    assert outcomes == sorted(outcomes)
    assert set(outcomes) == {0, 1}


def test_a_cut_at_any_byte_of_a_compaction_never_gives_garbage():
    flash = flash_with(OLD, size=256)
    saves = Saves(flash)
    history = [b"old"]
    while len(flash.image.rstrip(b"\xff")) < 235:
        history.append(b"value %d" % len(history))
        store(saves, "snake/a", history[-1])
    history.append(b"the value that does not fit")
    for fuse in range(513):
        cut = PicoFlash(flash.image, fuse)
        with contextlib.suppress(PowerCutError):
            store(Saves(cut), "snake/a", history[-1])
        cut.fuse = None
        found = contents(cut)
        assert cut.erases == 1
        assert found.pop("snake/a", b"old") in history
        assert found in ({}, {"gone/b": OLD["gone/b"]})
        store(Saves(cut), "snake/a", b"later")
        assert contents(cut)["snake/a"] == b"later"


@given(st.lists(st.tuples(st.sampled_from(["a/1", "a/2", "b/é"]), st.binary(max_size=50))))
def test_saves_behave_like_a_dictionary_across_restarts(writes):
    flash = PicoFlash(b"\xff" * 256)
    model = {}
    for name, data in writes:
        store(Saves(flash), name, data)
        model[name] = data
        assert contents(flash) == {name: data for name, data in model.items() if data}


def test_a_flipped_bit_anywhere_costs_only_its_own_record():
    writes = [("a/1", b"old"), ("a/2", b"gone"), ("a/1", b"new"), ("a/2", b""), ("a/3", b"last")]
    records = [record(key_of(name), data) for name, data in writes]
    for hit, damaged in enumerate(records):
        expected = {k: v for k, v in dict(writes[:hit] + writes[hit + 1 :]).items() if v}
        for bit in range(8 * len(damaged)):
            image = bytearray(b"".join(records).ljust(256, b"\xff"))
            image[len(b"".join(records[:hit])) + bit // 8] ^= 1 << bit % 8
            assert contents(image) == expected


def test_nothing_is_written_when_nothing_changed():
    flash = PicoFlash(flash_with(OLD).image)
    saves = Saves(flash)
    store(saves, "snake/a", b"old")
    store(saves, "snake/never", b"")
    saves.make_room(4096)
    saves.flush()
    assert flash.writes == 0


def test_erasing_is_rare_and_left_to_make_room():
    flash = flash_with(OLD)
    saves = Saves(flash)
    for game in range(200):
        saves.make_room(600)
        saves.flush()
        erases = flash.erases
        store(saves, "snake/scores/pocket", b"%-8d" % game * 9)
        assert flash.erases == erases
    assert 0 < flash.erases <= 10
    assert contents(flash)["gone/b"] == OLD["gone/b"]


def test_full_storage_says_so_and_keeps_what_it_has():
    flash = flash_with(OLD, size=256)
    saves = Saves(flash)
    store(saves, "snake/a", bytes(300))
    assert "full" in saves.problem
    assert (contents(flash), flash.erases) == (OLD, 0)


def test_what_did_not_fit_is_stored_once_there_is_room():
    flash = flash_with({"gone/big": bytes(150)}, size=256)
    saves = Saves(flash)
    saves.write("snake/a", b"1" * 150)
    store(saves, "snake/b", b"small")
    assert contents(flash) == {"gone/big": bytes(150), "snake/b": b"small"}
    saves.problem = ""
    store(saves, "gone/big", b"")
    assert (contents(flash), saves.problem) == ({"snake/a": b"1" * 150, "snake/b": b"small"}, "")


def test_several_changes_are_one_write_and_keep_their_order():
    flash = PicoFlash()
    saves = Saves(flash)
    for name in ("c/1", "a/1", "b/1", "c/1"):
        saves.write(name, saves.read(name) + b"x")
    assert (saves.due, flash.writes) == (True, 0)
    saves.flush()
    assert (saves.due, flash.writes, Saves(flash).names()) == (False, 1, ["a/1", "b/1", "c/1"])


@pytest.mark.parametrize(
    "image",
    [b"\xff" * 4096, bytes(8192), random.Random(1).randbytes(4096), b"MC\1" * 1365, b"\xc1" * 4096],
)
def test_blank_or_foreign_storage_is_empty_and_usable(image):
    flash = PicoFlash(image)
    saves = Saves(flash)
    saves.flush()
    assert (contents(flash), flash.writes) == ({}, 0)
    store(Saves(flash), "snake/a", b"1")
    assert contents(flash) == {"snake/a": b"1"}


@pytest.mark.parametrize(("storage", "full"), [(None, False), (bytearray(0), True)])
def test_absent_or_tiny_storage_still_works(storage, full):
    saves = Saves(storage)
    store(saves, "snake/a", b"1")
    assert (saves.read("snake/a"), bool(saves.problem)) == (b"1", full)


def test_a_small_change_to_a_large_value_appends_only_that():
    value = bytearray(random.Random(1).randbytes(1024))
    flash = flash_with({"game/data": bytes(value)})
    saves = Saves(flash)
    for at in range(0, 1024, 64):
        room = saves.room()
        value[at] ^= 1
        store(saves, "game/data", bytes(value))
        assert room - saves.room() < 40
        assert contents(flash) == {"game/data": value}
    assert flash.erases == 0


@given(st.lists(st.tuples(st.integers(0, 99), st.integers(0, 40), st.binary(max_size=40))))
def test_any_edit_of_a_value_reads_back(edits):
    flash = PicoFlash()
    value = bytearray(range(80))
    for at, length, new in edits:
        value[at : at + length] = new
        store(Saves(flash), "a/1", bytes(value))
        assert Saves(flash).read("a/1") == value


def test_a_damaged_patch_leaves_a_value_that_was_once_written():
    history = [bytes(64), b"\1" + bytes(63), b"\1" + bytes(62) + b"\2"]
    pieces = [record(b"a/1", new, old) for old, new in zip([b"", *history], history, strict=False)]
    assert contents(bytearray(b"".join(pieces))) == {"a/1": history[2]}
    assert contents(bytearray(pieces[0] + pieces[1][:-1] + pieces[2])) == {"a/1": history[0]}


def test_what_cannot_be_appended_waits_for_leave_to_erase():
    flash = flash_with({"a/1": bytes(200)}, size=256)
    saves = Saves(flash)
    saves.write("a/1", b"1" * 200)
    saves.flush()
    assert (contents(flash), saves.problem) == ({"a/1": bytes(200)}, CROWDED)
    saves.insist()
    saves.flush()
    assert (contents(flash), flash.erases) == ({"a/1": b"1" * 200}, 1)


def test_a_reserve_holds_changes_back_in_silence_until_it_is_lifted():
    flash = PicoFlash(b"\xff" * 256)
    saves = Saves(flash)
    saves.reserve(200)
    saves.write("a/1", bytes(100))
    saves.flush()
    assert (flash.writes, saves.problem, saves.due) == (0, "", False)
    saves.reserve(0)
    assert saves.due
    saves.flush()
    assert contents(flash) == {"a/1": bytes(100)}


def test_after_a_failed_write_the_change_is_stored_whole():
    class Failing(PicoFlash):
        def __setitem__(self, span, data):
            if not self.writes:
                super().__setitem__(slice(span.start, span.start + 3), data[:3])
                raise MemoryError
            super().__setitem__(span, data)

    flash = Failing()
    saves = Saves(flash)
    store(saves, "a/1", b"one")
    assert "Could not save" in saves.problem
    store(saves, "a/2", b"two")
    assert contents(flash) == {"a/1": b"one", "a/2": b"two"}


names = st.sampled_from(
    [
        b"snake/options",
        b"snake/scores/x",
        b"snake/scores/\xff",
        b"snake/unfinished",
        b"snake/defaults",
        b"console/initials",
        b"console/options",
    ]
)


values = st.binary(max_size=40) | st.text("0123*=\n\0 ²", max_size=20).map(str.encode)
keys = names.map(lambda name: key_of(name.decode(errors="replace")))


@given(st.lists(st.binary() | st.builds(record_1, names, values) | st.builds(record, keys, values)))
def test_nonsense_with_a_good_checksum_is_never_an_error(pieces):
    saves = Saves(bytearray(b"".join(pieces).ljust(4096, b"\xff")))
    book = ScoreBook(saves)
    assert last_choices(saves, "console", SETTINGS)["brightness"] in range(1, 6)
    assert last_choices(saves, "snake", OPTIONS).keys() == {option.name for option in OPTIONS}
    assert len(book.initials()) == 3
    assert all(old.score >= 0 for old in unfinished_games(saves, "snake", OPTIONS))
    for table in tables_of(saves, "snake"):
        entries = book.entries("snake", table)
        book.keep("snake", table, entries)
        assert book.entries("snake", table) == entries
    erase_scores(saves)
    assert tables_of(saves, "snake") == []


# Written by the first release. Every later one must read it.
VERSION_1 = bytes.fromhex(
    "4d43010f0900636f6e736f6c652f6f7074696f6e73736f756e643d6f6666c2ebc6004d43010d0700736e616b65"
    "2f6f7074696f6e7373706565643d3765cf2f004d4301100300636f6e736f6c652f696e697469616c735a45449c"
    "ec1a004d4301131700736e616b652f73636f7265732f706f636b65742c0100005a454407737065656420370500"
    "0000414141002f0159004d43011018006f746865722f756e66696e6973686564736f756e643d6f6e0a62726967"
    "68746e6573733d32000001351a1000"
)


def test_version_1_opens_whole():
    saves = Saves(bytearray(VERSION_1.ljust(4096, b"\xff")))
    book = ScoreBook(saves)
    assert last_choices(saves, "console", SETTINGS) == {"sound": "off", "brightness": 4}
    assert last_choices(saves, "snake", OPTIONS)["speed"] == 7
    assert book.initials() == "ZED"
    assert book.entries("snake", "pocket") == [(300, "ZED", "speed 7"), (5, "AAA", "")]
    (old,) = unfinished_games(saves, "other", SETTINGS)
    assert (old.choices, old.kept.state()) == (
        {"sound": "on", "brightness": 2},
        b"\0\1",
    )


def test_erasing_many_records_from_a_full_log_leaves_only_the_rest():
    flash = flash_with({f"a/scores/{n}": bytes(78) for n in range(45)} | {"b/kept": b"yes"})
    saves = Saves(flash)
    erase_scores(saves)
    saves.flush()
    assert flash.erases == 1
    assert flash.image.rstrip(b"\xff") == flash_with({"b/kept": b"yes"}).image.rstrip(b"\xff")
