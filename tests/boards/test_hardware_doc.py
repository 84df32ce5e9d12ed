import re
from pathlib import Path

from monocade_tools.boards.files import board_names, load_board

DOC = (Path(__file__).parents[2] / "docs" / "hardware.md").read_text(encoding="utf-8")


def test_the_table_has_every_profile():
    table = DOC.split("## Boards")[1].split("## Your own board")[0]
    assert sorted(re.findall(r"^\| `(\w+)`", table, re.MULTILINE)) == board_names()


def test_the_example_board_files_are_sound(tmp_path):
    path = tmp_path / "my_board.py"
    wired = []
    for example in re.findall(r"```python\n(.*?)```", DOC, re.DOTALL):
        path.write_text(example)
        board_id = "adafruit_qtpy_rp2040" if "qtpy" in example else None
        wired.append(getattr(load_board(str(path), board_id).bus, "sda", None))
    assert wired == ["GP0", "SDA1", None, "GP4", "GP2"]
