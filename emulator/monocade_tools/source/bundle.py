"""The modules of a user's game: one file, or a folder's game.py and all that it imports."""

import ast
import os
import re
import warnings
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from importlib.machinery import FileFinder, SourceFileLoader
from pathlib import Path

from monocade_emulator.errors import CommandError
from monocade_emulator.files import read_source
from monocade_tools.build.syntax import Finding
from monocade_tools.check.runtime import evaluated

MAIN = "game.py"
INIT = "__init__.py"


@dataclass(eq=False)
class Module:
    path: Path
    pictures: Path  # The folder from which its pictures are named.
    source: str = ""  # Empty if the file cannot be read. `tree` is empty after a syntax error.
    tree: ast.Module = field(default_factory=lambda: ast.Module([], []))
    faults: list[Finding] = field(default_factory=list)  # Imports that would fail.


class Bundle:
    """Tests, tools and the like are not imported by the game, so they are no part of it."""

    def __init__(self, path: Path, pictures: Path | None = None) -> None:
        """`pictures` is where a single file's pictures are, if they are not beside it."""
        self.is_folder = os.path.isdir(path)
        self.root = path if self.is_folder else path.parent
        self.modules: dict[Path, Module] = {}
        self.absent: list[Path] = []  # Files that would make a failed import work.
        self.main = self._take(path / MAIN if self.is_folder else path)
        self.main.pictures = pictures or self.root
        if self.is_folder and os.path.isfile(path / INIT):
            self._take(path / INIT)

    def imported(self, module: Module, node: ast.ImportFrom, name: str = "") -> Module | None:
        """Return the module that a relative import names, or the one called `name` within it."""
        files = self._files(module, node, name)
        return self.modules.get(files[-1]) if files else None

    def _take(self, path: Path) -> Module:
        if path not in self.modules:
            module = self.modules[path] = _read(path)
            for node in evaluated(module.tree, skip_guarded_imports=False):
                for needed in self._needs(module, node):
                    self._take(needed)
        return self.modules[path]

    def _needs(self, module: Module, node: ast.AST) -> Iterator[Path]:
        if not (self.is_folder and isinstance(node, ast.ImportFrom) and node.level):
            return
        outer = self._files(module, node)
        for alias in node.names:
            files = self._files(module, node, alias.name) or outer
            yield from filter(os.path.isfile, files)
            if files is outer and not (files and os.path.isfile(files[-1])):
                self._note_absent(module, node, alias.name if files else "")

    def _files(self, module: Module, node: ast.ImportFrom, name: str = "") -> list[Path]:
        """Return each file that the import runs, in order, or none if it fails."""
        if not self.is_folder or node.level > len(module.path.relative_to(self.root).parts):
            return []
        files = [module.path.parents[node.level - 1] / INIT]
        for part in _parts(node, name):
            file = find(files[-1].parent, part) if files[-1].name == INIT else None
            if file is None:
                return []
            files.append(file)
        return files

    def _note_absent(self, module: Module, node: ast.ImportFrom, name: str) -> None:
        if node.level > len(module.path.relative_to(self.root).parts):
            module.faults.append((node.lineno, "a game cannot import from outside its folder"))
            return
        wanted = module.path.parents[node.level - 1] / ("/".join(_parts(node, name)) + ".py")
        self.absent.append(wanted)
        if node in evaluated(module.tree, skip_guarded_imports=True):
            module.faults.append((node.lineno, f"there is no {wanted}"))


def whole_game(path: Path) -> Path:
    """Return the folder for a game.py that imports its neighbours, and any other path as it is."""
    has_neighbours = path.name == MAIN and re.search(r"(?m)^\s*from +\.", _read(path).source)
    return path.parent if has_neighbours else path


def name_of(path: Path) -> str:
    return Path(os.path.abspath(path)).name if os.path.isdir(path) else path.stem


def find(folder: Path, name: str) -> Path | None:
    """Look for a module as Python does. A package is its __init__.py, whether or not it has one."""
    spec = FileFinder(str(folder), (SourceFileLoader, [".py"])).find_spec(name)
    if spec is None:
        return None
    return folder / (f"{name}.py" if spec.submodule_search_locations is None else f"{name}/{INIT}")


def _parts(node: ast.ImportFrom, name: str) -> list[str]:
    return f"{node.module or ''} {name}".replace(".", " ").split()


def _read(path: Path) -> Module:
    """Read as much as can be read. The portability check says what is wrong with the rest."""
    module = Module(path, path.parent)
    with suppress(CommandError, SyntaxError, ValueError, RecursionError, MemoryError):
        module.source = read_source(path)
        with warnings.catch_warnings(action="ignore"):
            module.tree = ast.parse(module.source)
    return module
