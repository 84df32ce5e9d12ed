import argparse

import pytest

from monocade_tools.commands import flash as flash_command
from monocade_tools.trial import verdict

GAME = "from monocade.game import Game\n\n\nclass Pong(Game):\n    pass\n"


class Folder:
    """A CIRCUITPY drive as a fresh Pico presents it."""

    def __init__(self, root):
        self.root = root
        root.mkdir()
        self.identify()

    def identify(self, board_id="raspberry_pi_pico", version="10.2.1", chip="a chip"):
        banner = f"Adafruit CircuitPython {version} on 2026-05-13; A board with {chip}"
        self.put("boot_out.txt", f"{banner}\r\nBoard ID:{board_id}\r\nUID:E66038B7\r\n")

    def put(self, name, data):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data.encode() if isinstance(data, str) else data)

    def text(self, name):
        return (self.root / name).read_bytes().decode()

    def files(self):
        found = (path for path in self.root.rglob("*") if path.is_file())
        return {path.relative_to(self.root).as_posix(): path.read_bytes() for path in found}

    def backups(self):
        return {name: data for name, data in self.files().items() if "-backup" in name}

    def flash(self, *arguments):
        parser = argparse.ArgumentParser()
        flash_command.add_arguments(parser)
        flash_command.run(parser.parse_args([str(self.root), *map(str, arguments)]))


@pytest.fixture(autouse=True)
def _no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr("os.fsync", lambda handle: None)


@pytest.fixture
def new_drive(tmp_path, monkeypatch):
    """`flash` plays each game only briefly here. The tests of `check` play for the whole time."""
    monkeypatch.setattr(verdict, "TICKS", 300)
    monkeypatch.setattr(verdict, "SURVEY_TICKS", 30)
    return lambda name: Folder(tmp_path / name)


@pytest.fixture
def drive(new_drive):
    return new_drive("CIRCUITPY")


@pytest.fixture
def pong(tmp_path):
    path = tmp_path / "pong.py"
    path.write_bytes(GAME.encode())
    return path
