"""An added game uses what the built-in ones do, and a board shows what the emulator shows."""

from pathlib import Path

import pytest

from tests.rig.device import with_heap
from tests.rig.twin import Twin

RALLY = Path(__file__).parent / "games/rally"


@pytest.mark.parametrize("free", [162_000, 140_000])
def test_its_modes_controls_and_parts(build, board, free):
    twin = Twin(build, board, with_heap(build.flashed("--game", RALLY), free), [RALLY])

    def loaded():
        names = twin.device.ask("list(sys.modules)")
        return {name.split(".")[2] for name in names if name.startswith("monocade_games.rally.")}

    twin.open("Rally")
    twin.wait(2)
    assert loaded() == {"game", "menus"}
    twin.press("right")
    for row in ("More", "Controls"):
        twin.choose(row)
    twin.press("b b")
    twin.choose("Duel")
    twin.press("right right")
    assert twin.device.ask("shell.play.session.game.score") == 3
    assert loaded() == {"game", "duel"}
    twin.run("shell.open('rally')")
    twin.wait(2)
    assert loaded() == {"game", "menus"}
    assert "Traceback" not in twin.device.serial.text
