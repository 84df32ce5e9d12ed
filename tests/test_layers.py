"""Imports run one way, and a built-in game plays without the tools that are for users' games."""

import ast
import os
import subprocess
import sys
from importlib.util import resolve_name
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
# From the bottom up. A module may import from its own layer, and from the rows before that.
LAYERS = [
    ("monocade", "monocade_boards"),
    ("monocade_firmware",),
    ("monocade_firmware.inputs", "monocade_firmware.panels"),
    ("monocade_firmware.hosts",),
    ("monocade_firmware.loop",),
    ("monocade_firmware.main",),
    ("monocade_emulator",),
    ("monocade_emulator.virtual",),
    ("monocade_emulator.machine",),
    ("monocade_emulator.replay",),
    ("monocade_emulator.runs",),
    ("monocade_emulator.window",),
    ("monocade_tools",),
    ("monocade_tools.source", "monocade_tools.autoplay"),
    ("monocade_tools.build",),
    ("monocade_tools.boards",),
    ("monocade_tools.check",),
    ("monocade_tools.estimate",),
    ("monocade_tools.trial",),
    ("monocade_tools.flash",),
    ("monocade_tools.commands",),
    ("monocade_tools.cli",),
    ("monocade_tools.__main__", "monocade_emulator.testing"),
]
ROWS = {layer: row for row, layers in enumerate(LAYERS) for layer in layers}


def layer_of(module):
    return max((name for name in ROWS if f"{module}.".startswith(f"{name}.")), key=len, default="")


def upward_imports(module, source):
    """Those in functions and under TYPE_CHECKING count too."""
    own = layer_of(module)
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            within = "." * getattr(node, "level", 0) + (getattr(node, "module", None) or "")
            within = resolve_name(within, module.rpartition(".")[0])
            for name in (f"{within}.{alias.name}".lstrip(".") for alias in node.names):
                if (other := layer_of(name)) not in ("", own) and ROWS[other] >= ROWS[own]:
                    yield f"{module} imports {name}"


def test_imports_run_one_way():
    found = []
    files = sorted(ROOT.glob("[a-z]*/monocade*/**/*.py"))
    for file in files:
        module = ".".join(file.relative_to(ROOT).with_suffix("").parts[1:])
        found += upward_imports(module, file.read_text(encoding="utf-8"))
    assert files
    assert found == []


def test_every_folder_of_the_emulator_and_the_tools_is_a_layer():
    folders = (file.parent for file in ROOT.glob("emulator/*/*/__init__.py"))
    assert {f"{folder.parent.name}.{folder.name}" for folder in folders} - set(ROWS) == set()


@pytest.mark.parametrize(
    ("module", "source"),
    [
        ("monocade.game", "import monocade_boards"),
        ("monocade_firmware.loop", "def f():\n    import monocade_emulator.files"),
        ("monocade_emulator.files", "from monocade_emulator import window"),
        ("monocade_emulator.runs.run", "if TYPE_CHECKING:\n    from monocade_tools import source"),
        ("monocade_tools.source.names", "from ..check import slips"),
    ],
)
def test_an_import_from_above_or_beside_is_noticed(module, source):
    assert len(list(upward_imports(module, source))) == 1


@pytest.mark.parametrize(
    ("code", "allowed"),
    [
        ("from monocade_emulator.testing import Player; Player('snake').wait(9)", set()),
        (
            "from monocade_tools.cli import main; "
            "assert main('play snake --headless --ticks 9'.split()) == 0",
            {"monocade_tools", "monocade_tools.cli", "monocade_tools.commands"},
        ),
    ],
)
def test_a_headless_snake_loads_no_compiler_checker_estimator_or_window(code, allowed):
    command = [sys.executable, "-c", f"{code}; import sys; print(*sys.modules)"]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    loaded = subprocess.check_output(command, env=environment, text=True).split()
    assert {layer_of(name) for name in loaded if name.startswith("monocade_tools")} == allowed
    assert [name for name in loaded if name.startswith(("mpy_cross", "pygame"))] == []
