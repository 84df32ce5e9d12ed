"""Imports a user's game from where it is, as the board would from its drive."""

import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import module_from_spec
from pathlib import Path
from types import ModuleType

from monocade_emulator.files import read_source
from monocade_tools.check.findings import Report
from monocade_tools.check.probes import probed
from monocade_tools.check.probes.sites import Shared
from monocade_tools.source.bundle import INIT, find

PACKAGE = "monocade_games."

_games: dict[str, tuple[Report, Shared]] = {}  # What each game's probes get, by its name.


class _Loader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        """Compile the source itself: a .pyc can miss a quick edit, and adds __pycache__."""
        path = Path(self.path)
        source = "" if path.name == INIT and not path.is_file() else read_source(path)
        game = max((name for name in _games if f"{self.name}.".startswith(f"{name}.")), key=len)
        code, probes = probed(source, path, *_games[game])
        vars(module).update(probes)
        exec(code, vars(module))


class _Finder:
    @staticmethod
    def find_spec(
        name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if not (path and name.startswith(PACKAGE) and name.count(".") > 1):
            return None
        file = find(Path(path[0]), name.rpartition(".")[2])
        if not file:
            # With no `name`, or Python 3.15 would import the released game again to describe this.
            raise ModuleNotFoundError(f"No module named {name!r}")
        return _spec(name, file, file.name == INIT)


def import_game(name: str, path: Path, report: Report, shared: Shared) -> ModuleType:
    """Run a file, or make a package of a folder, in place of any earlier game with that name."""
    name = PACKAGE + name
    _games[name] = report, shared
    for old in [old for old in sys.modules if f"{old}.".startswith(f"{name}.")]:
        del sys.modules[old]
    if is_folder := path.is_dir():
        path /= INIT
        # For `from . import`. Python 3.15 cannot describe a failed import in one without a spec.
        sys.modules.setdefault(PACKAGE[:-1], module_from_spec(ModuleSpec(PACKAGE[:-1], None)))
        if _Finder not in sys.meta_path:
            sys.meta_path.insert(0, _Finder)
    module = sys.modules[name] = module_from_spec(_spec(name, path, is_folder))
    _Loader(name, str(path)).exec_module(module)
    return module


def _spec(name: str, file: Path, is_package: bool) -> ModuleSpec:
    spec = ModuleSpec(name, _Loader(name, str(file)), origin=str(file))
    spec.has_location = True
    spec.submodule_search_locations = [str(file.parent)] if is_package else None
    return spec
