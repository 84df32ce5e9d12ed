import os

import pytest

from monocade_emulator.virtual.controller import Controller, IllegalTransferError
from monocade_emulator.virtual.save_file import SaveFile
from monocade_emulator.virtual.shared_saves import SharedSaves
from tests.core.flash import store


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
        ("ssd1306", "80 b0 80 17 80 0f 40 01 02"),
        ("sh1106", "00 21 00 7f"),
        ("sh1106", "00 22 00 07"),
    ],
)
def test_the_controller_rejects_illegal_bytes(kind, packet):
    with pytest.raises(IllegalTransferError):
        Controller(kind).i2c_write(bytes.fromhex(packet))


def write(controller, packets):
    for packet in packets.split(","):
        controller.i2c_write(bytes.fromhex(packet))


@pytest.mark.parametrize("kind", ["ssd1306", "sh1106"])
@pytest.mark.parametrize(
    "commands", ["b0 05", "b0 11", "11 05", "b1", "e3", "", "b0 11 05 e3", "b0 11 81 7f 05"]
)
def test_pixels_must_directly_follow_a_whole_address(kind, commands):
    controller = Controller(kind)
    write(controller, f"00 b0 11 02, 40 01, 40 02, 00 {commands}")
    assert controller.ram[18:20] == b"\1\2"
    with pytest.raises(IllegalTransferError, match="both column nibbles"):
        controller.data(b"\3")


@pytest.mark.parametrize(
    ("packets", "reason"),
    [
        ("00 21 00 7f", "not for page mode"),
        ("00 20 00 21 00 3f 20 02 b0 10 00, 40 01", "window"),
        ("00 20 00 22 02 03 20 02 b0 10 00, 40 01", "window"),
        ("00 b0 17 0f, 40 01, 40 02", "past the end"),
        ("00 81 00", "contrast"),
    ],
)
def test_the_controller_rejects_doubtful_bytes(packets, reason):
    with pytest.raises(IllegalTransferError, match=reason):
        write(Controller(), packets)


def test_the_status_is_read_only_after_a_control_byte_for_commands():
    controller = Controller()
    write(controller, "00 b0 10 00, 40 01")
    with pytest.raises(IllegalTransferError, match="status"):
        _ = controller.status
    write(controller, "00")
    assert controller.status == 0x40


def test_an_sh1106_takes_the_arguments_of_commands_that_it_lacks_for_commands():
    controller = Controller("sh1106", strict=False)
    write(controller, "00 21 00 7f 8d 14 20 02")
    assert (controller.start_line, controller.column, controller.pump) == (63, 0x42, True)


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
    saves = SharedSaves(SaveFile(path))
    store(saves, "a/1", b"first")
    store(saves, "a/2", b"second")
    return path


def test_the_save_file_is_read_back(path):
    assert SharedSaves(SaveFile(path)).read("a/2") == b"second"
    assert os.listdir(path.parent) == ["saves.bin"]


def test_a_failed_write_leaves_the_old_file_and_says_so(path, monkeypatch):
    def fail(descriptor):
        raise OSError("disk full")

    before = path.read_bytes()
    saves = SharedSaves(SaveFile(path))
    monkeypatch.setattr(os, "fsync", fail)
    store(saves, "a/1", b"changed")
    assert (path.read_bytes(), saves.problem) == (before, "Could not save: disk full")
    assert os.listdir(path.parent) == ["saves.bin"]


@pytest.mark.parametrize("damage", ["foreign", "flipped", "cut"])
def test_a_damaged_file_is_set_aside_and_what_is_whole_is_kept(path, capsys, damage):
    good = path.read_bytes()
    bad = {
        "foreign": b"hello",
        "flipped": good.replace(b"first", b"firsT"),
        "cut": good + good[:5],
    }[damage]
    for number in (1, 2):
        path.write_bytes(bad)
        store(SharedSaves(SaveFile(path)), "a/3", b"third")
        assert path.with_suffix(f".unreadable-{number}").read_bytes() == bad
    assert "is kept as" in capsys.readouterr().err
    saves = SharedSaves(SaveFile(path))
    assert (saves.read("a/2"), saves.read("a/3")) == (b"second" * (damage != "foreign"), b"third")


def test_two_windows_keep_each_others_records(path):
    first, second = SharedSaves(SaveFile(path)), SharedSaves(SaveFile(path))
    store(first, "a/1", b"one")
    store(second, "a/2", b"two")
    store(first, "a/3", b"three")
    saves = SharedSaves(SaveFile(path))
    assert [saves.read(name) for name in saves.names()] == [b"one", b"two", b"three"]
    assert first.problem == second.problem == ""
