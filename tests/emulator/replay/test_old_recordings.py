"""Recordings in each version of the format, which every later release must play.

A failure here means that users' replays have broken too: mend the game, not the recording.
"""

from pathlib import Path

import pytest

from monocade.games import BUILT_IN
from monocade_emulator.replay import file

RECORDINGS = sorted(Path(__file__).with_name("recordings").glob("*.replay"))


def test_every_built_in_game_has_one():
    recorded = {tape.name for path in RECORDINGS for tape in file.load(path)}
    assert recorded == set(BUILT_IN)


@pytest.mark.parametrize("path", RECORDINGS, ids=lambda path: path.stem)
def test_it_reaches_every_recorded_state(monocade, path):
    assert path.read_text().count(" check ") >= 3
    assert monocade("replay --headless --json", str(path)).report["game"] in path.stem
