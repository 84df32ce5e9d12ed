import pytest

from monocade_emulator.errors import CommandError
from monocade_tools.flash.manifest import GAMES, SOURCES

ON_A = "    def tick(self, keys):\n        if keys.held: {}\n"


def is_flashed(drive):
    return f"{GAMES}/pong.mpy" in drive.files()


@pytest.mark.parametrize(
    "more",
    [
        ON_A.format("0 in bytearray(3)"),
        "    def draw(self, screen):\n        screen.blit()\n",
        "class Other(Game): pass\n",
        "from monocade.input import FIRE\n",
    ],
)
def test_what_fails_on_the_board_is_refused(drive, pong, more):
    pong.write_text(pong.read_text() + more)
    with pytest.raises(CommandError, match="would fail on the board"):
        drive.flash("--game", pong)
    assert list(drive.files()) == ["boot_out.txt"]
    drive.flash("--game", pong, "--force")
    assert is_flashed(drive)


@pytest.mark.parametrize(
    "more",
    [
        ON_A.format("self.order = list({'a': 1, 'b': 2})"),
        ON_A.format("1 // 0"),
        ON_A.format("self.tick(keys)"),
        "try: 0 in bytearray(3)\nexcept NotImplementedError: pass\n",
        "import board\n",
    ],
)
def test_what_may_still_be_played_is_flashed_with_a_warning(drive, pong, more, capsys):
    pong.write_text(pong.read_text() + more)
    drive.flash("--game", pong)
    assert is_flashed(drive)
    assert capsys.readouterr().err.startswith(f"{pong}:")


@pytest.mark.parametrize(("board_id", "warns"), [("pybadge", True), ("raspberry_pi_pico", False)])
def test_a_game_too_large_for_this_board_gets_a_warning(drive, pong, capsys, board_id, warns):
    pong.write_text(pong.read_text() + "    def start(self): self.cells = bytearray(50_000)\n")
    drive.identify(board_id)
    drive.flash("--game", pong)
    assert is_flashed(drive)
    assert ("may not open: it needs about" in capsys.readouterr().err) == warns


@pytest.mark.parametrize("version", ["9.2.9", "10.2.1"])
def test_adjacent_and_raw_f_strings_are_compiled_for_any_version(drive, pong, version, capsys):
    pong.write_text(pong.read_text() + "x = f'{1}' rf'{2}'\n")
    drive.identify(version=version)
    drive.flash("--game", pong)
    assert (is_flashed(drive), capsys.readouterr().err) == (True, "")


@pytest.mark.parametrize("line", ["'a'.startswith(('a', 'b'))", "def f(): return NotImplemented"])
def test_what_only_version_9_lacks_is_refused_only_there(drive, pong, line):
    pong.write_text(pong.read_text() + line)
    drive.flash("--game", pong)
    drive.identify(version="9.2.9")
    with pytest.raises(CommandError, match="would fail on the board"):
        drive.flash("--game", pong)


def test_a_game_on_the_drive_stays_and_is_not_run(drive, pong, tmp_path):
    drive.flash("--game", pong)
    mark = tmp_path / "ran"
    drive.put(f"{SOURCES}/pong.py", f"{pong.read_text()}open({str(mark)!r}, 'w')\n")
    drive.flash()
    assert is_flashed(drive)
    assert not mark.exists()
