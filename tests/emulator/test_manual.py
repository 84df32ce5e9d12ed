"""The examples in the emulator's pages work as they are printed."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from monocade_emulator.testing import Player
from monocade_emulator.window import keymap
from monocade_tools.check.portability import check_game
from tests.emulator.support import write_game

ROOT = Path(__file__).parents[2]


def listings(page, language):
    text = (ROOT / "docs" / page).read_text()
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


LISTINGS = listings("writing-a-game.md", "python")
# An excerpt starts with the name of its file in examples/, and has "..." for what it leaves out.
EXCERPTS = [listing for listing in LISTINGS if listing.startswith("# ")]
PROGRAMS = [listing for listing in LISTINGS if listing not in EXCERPTS]


def test_the_tutorial(workdir):
    paddle, whole_game, _, _, _, test = PROGRAMS
    player = Player(write_game(paddle, "breakout.py"))
    player.press("right", ticks=60)
    assert player.rows()[61] == "." * 106 + "#" * 22

    assert check_game(write_game(whole_game, "breakout.py")) == []
    player = Player("breakout.py")
    player.wait(1000)
    assert player.report()["state"] == "lost"
    assert player.report()["score"] > 0

    names = {}
    exec(test, names)
    names["test_the_paddle_stops_at_the_wall"]()


def test_the_sample_test_of_lasting_data(monkeypatch):
    monkeypatch.chdir(ROOT)
    names = {}
    exec(PROGRAMS[2], names)
    names["test_a_finished_level_stays_finished"]()


def test_the_sample_of_a_checkpoint(workdir):
    storage = bytearray(b"\xff" * 4096)
    Player(write_game(PROGRAMS[3], "cave.py"), storage=storage).press("a")
    player = Player("cave.py", storage=storage)
    player.press("a")
    assert (player.game.room, player.findings) == (1, [])


def test_the_sample_of_modes(workdir):
    player = Player(write_game(PROGRAMS[4], "race.py"))
    player.machine.shell.open("race")
    player.wait(1)
    player.press("right down right a")
    assert player.game.choices == {"rivals": 1, "laps": 5}


@pytest.mark.parametrize("excerpt", EXCERPTS, ids=lambda excerpt: excerpt.split()[1])
def test_an_excerpt_is_in_its_example(excerpt):
    def unindented(text):
        return "".join("\n" + line.strip() for line in text.splitlines()) + "\n"

    heading, _, code = excerpt.partition("\n")
    source = unindented((ROOT / "examples" / heading[2:]).read_text())
    for part in re.split(r"(?m)^ *\.\.\.\n", code):
        assert unindented(part) in source


def test_the_sample_replay(monocade):
    Path("r").write_text(listings("replay-format.md", "text")[0])
    assert monocade("replay r --headless --json").report["steps"] == 4


def test_the_sample_key_map_and_the_table_of_actions(workdir):
    Path("k.toml").write_text(listings("emulator.md", "toml")[0])
    assert keymap.load(Path("k.toml")).keys[keymap.SCANCODES["k"]] == "b"
    page = (ROOT / "docs" / "emulator.md").read_text()
    assert [action for action in keymap.DEFAULT_KEYS if f"`{action}`" not in page] == []


@pytest.mark.parametrize("command", ["play", "replay"])
def test_every_option_is_described(monocade, capsys, command):
    with pytest.raises(SystemExit):
        monocade(command + " --help")
    options = set(re.findall(r"--\w+", capsys.readouterr().out)) - {"--help"}
    page = (ROOT / "docs" / "emulator.md").read_text()
    assert len(options) > 9
    assert [option for option in options if f"| `{option}" not in page] == []


def test_the_pictures_can_be_made(tmp_path):
    subprocess.run([sys.executable, ROOT / "tools" / "pictures.py", tmp_path], check=True)
    with Image.open(tmp_path / "hero.gif") as hero:
        assert hero.n_frames > 100
    made = {path.name for path in tmp_path.iterdir()} | {"pico-wiring.svg"}
    assert made == {path.name for path in (ROOT / "docs" / "images").iterdir()}
    pages = "".join(page.read_text() for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")])
    assert made == set(re.findall(r"images/([\w.-]+)\)", pages))
