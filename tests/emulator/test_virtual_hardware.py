import os

import pytest

from monocade.storage.log import Saves
from monocade_emulator.virtual.controller import Controller, IllegalTransferError
from monocade_emulator.virtual.save_file import SaveFile
from tests.core.test_saves import store


@pytest.mark.parametrize(
    ("kind", "packet"),
    [
        ("ssd1306", "01 af"),
        ("ssd1306", "80"),
        ("ssd1306", "00 ff"),
        ("ssd1306", "00 20 03"),
        ("ssd1306", "00 21 10 0f"),
        ("ssd1306", "00 20 00 b1"),
        ("ssd1306", "80 81 40 00"),
        ("ssd1306", "80 17 80 0f 40 01 02"),
        ("sh1106", "00 21 00 7f"),
        ("sh1106", "00 8d 14"),
    ],
)
def test_the_controller_rejects_illegal_bytes(kind, packet):
    with pytest.raises(IllegalTransferError):
        Controller(kind).i2c_write(bytes.fromhex(packet))


@pytest.mark.parametrize(("mode", "order"), [(0, [1, 2, 3, 4]), (1, [1, 3, 2, 4])])
def test_a_window_is_filled_in_the_order_of_the_mode(mode, order):
    controller = Controller()
    controller.commands(bytes([0x20, mode, 0x21, 5, 6, 0x22, 1, 2]))
    controller.data(bytes([9, 2, 3, 4, 1]))
    assert [controller.ram[at] for at in (133, 134, 261, 262)] == order


@pytest.mark.parametrize(
    ("kind", "remap", "at", "byte"),
    [("ssd1306", b"\xa1\xc8", 2, 1), ("sh1106", b"\xa1\xc8", 0, 1), ("sh1106", b"", 1023, 128)],
)
def test_where_the_third_column_appears(kind, remap, at, byte):
    controller = Controller(kind)
    controller.ram[:] = bytes(len(controller.ram))
    controller.commands(remap + b"\xb0\x10\x02")
    controller.data(b"\1")
    assert controller.picture() == bytes(at) + bytes([byte]) + bytes(1023 - at)


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "data" / "saves.bin"
    saves = Saves(SaveFile(path))
    store(saves, "a/1", b"first")
    store(saves, "a/2", b"second")
    return path


def test_the_save_file_is_read_back(path):
    assert Saves(SaveFile(path)).read("a/2") == b"second"
    assert os.listdir(path.parent) == ["saves.bin"]


def test_a_failed_write_leaves_the_old_file_and_says_so(path, monkeypatch):
    def fail(descriptor):
        raise OSError("disk full")

    before = path.read_bytes()
    saves = Saves(SaveFile(path))
    monkeypatch.setattr(os, "fsync", fail)
    store(saves, "a/1", b"changed")
    assert (path.read_bytes(), saves.problem) == (before, "Could not save: disk full")
    assert os.listdir(path.parent) == ["saves.bin"]


@pytest.mark.parametrize("damage", ["foreign", "flipped", "long"])
def test_a_damaged_file_is_set_aside_and_what_is_whole_is_kept(path, capsys, damage):
    good = path.read_bytes()
    bad = {"foreign": b"hello", "flipped": good.replace(b"first", b"firsT"), "long": good * 2}[
        damage
    ]
    for number in (1, 2):
        path.write_bytes(bad)
        store(Saves(SaveFile(path)), "a/3", b"third")
        assert path.with_suffix(f".unreadable-{number}").read_bytes() == bad
    assert "is kept as" in capsys.readouterr().err
    saves = Saves(SaveFile(path))
    assert (saves.read("a/2"), saves.read("a/3")) == (b"second" * (damage != "foreign"), b"third")


def test_two_windows_keep_each_others_records(path):
    first, second = Saves(SaveFile(path)), Saves(SaveFile(path))
    store(first, "a/1", b"one")
    store(second, "a/2", b"two")
    store(first, "a/3", b"three")
    saves = Saves(SaveFile(path))
    assert [saves.read(name) for name in saves.names()] == [b"one", b"two", b"three"]
    assert first.problem == second.problem == ""
