"""Finding the drive, and refusing an unfit one before anything is written."""

from types import SimpleNamespace

import pytest

from monocade_emulator.errors import CommandError
from monocade_tools.flash.drive import Drive, open_drive


@pytest.fixture
def mount(monkeypatch):
    mounts = []
    monkeypatch.setattr("psutil.disk_partitions", lambda all=False: mounts)

    def add(root, fstype="vfat", opts="rw"):
        mounts.append(SimpleNamespace(mountpoint=str(root), fstype=fstype, opts=opts))

    return add


@pytest.mark.parametrize(
    ("name", "fstype"),
    [("CIRCUITPY1", "vfat"), ("MY GAMES", "msdos"), ("E", "FAT"), ("CIRCUITPY", "fuseblk")],
)
def test_the_drive_is_found_under_any_name(mount, new_drive, tmp_path, name, fstype):
    mount(tmp_path)
    mount(new_drive("a copy").root, "ext4")
    mount(new_drive(name).root, fstype)
    assert open_drive(None) == Drive(tmp_path / name, "10.2.1", "raspberry_pi_pico")


def test_no_drive_and_several_are_explained(mount, new_drive):
    with pytest.raises(CommandError, match=r"no CIRCUITPY drive found.*boot\.py.*native USB"):
        open_drive(None)
    mount(new_drive("one").root)
    mount(new_drive("two").root)
    with pytest.raises(CommandError, match=r"several .*one, .*two"):
        open_drive(None)


def test_a_bootloader_is_explained(mount, tmp_path):
    with pytest.raises(CommandError, match=r"has no boot_out\.txt"):
        open_drive(tmp_path)
    (tmp_path / "INFO_UF2.TXT").write_text("UF2 Bootloader v3.0\nBoard-ID: RPI-RP2\n")
    mount(tmp_path)
    for folder in (None, tmp_path):
        with pytest.raises(CommandError, match="in its bootloader"):
            open_drive(folder)


def test_circuitpython_must_be_9_1_or_later(drive):
    for version in ("8.2.10", "9.0.5"):
        drive.identify(version=version)
        with pytest.raises(CommandError, match=rf"has CircuitPython {version}, .* needs 9\.1 or"):
            drive.flash("--board", "pico")
    for version in ("9.1.0", "10.0.0-beta.2"):
        drive.identify(version=version)
        assert open_drive(drive.root).version == version


def test_a_chip_with_too_little_memory_is_refused(drive):
    for chip in ("STM32F405RG", "nRF52833", "samd21g18", "IMXRT1011DAE5A"):
        drive.identify(chip=chip)
        with pytest.raises(CommandError, match=f"{chip} has too little RAM"):
            drive.flash("--board", "feather")
    for chip in ("STM32F412xG", "nRF52840", "samd51j19", "IMXRT1062DVJ6A", "rp2040"):
        drive.identify(chip=chip)
        assert open_drive(drive.root).board_id


def test_a_read_only_drive_is_refused(mount, drive):
    mount(drive.root, opts="ro,nosuid")
    with pytest.raises(CommandError, match="read-only"):
        drive.flash()
    assert list(drive.files()) == ["boot_out.txt"]


def test_space_is_counted_in_clusters(drive, new_drive, monkeypatch):
    other = new_drive("other")
    other.flash()
    # Each file also takes an entry in its folder, and each folder a cluster.
    room = sum(-(-len(data) // 512) * 512 + 96 for data in other.files().values())
    room += (512 + 96) * sum(path.is_dir() for path in other.root.rglob("*"))
    drive.put("code.py", "mine")
    before = drive.files()
    monkeypatch.setattr(Drive, "space", lambda self: (room, 4096))
    with pytest.raises(CommandError, match=r"too full: this needs \d+ KB free"):
        drive.flash()
    assert drive.files() == before
    monkeypatch.setattr(Drive, "space", lambda self: (room, 512))
    drive.flash()
    monkeypatch.setattr(Drive, "space", lambda self: (16 * 1024, 512))
    drive.flash("--panel", "sh1106")  # A change needs room only for itself.
