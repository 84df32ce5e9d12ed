"""The modules of a user's game: one file, or a folder's game.py and all that it loads."""

import ast
import os
import re
import warnings
from collections.abc import Iterator
from functools import cache, partial
from importlib.machinery import FileFinder, SourceFileLoader
from pathlib import Path

from monocade_emulator.errors import CommandError
from monocade_emulator.files import read_source
from monocade_tools.source.game_class import declared, lineage_of
from monocade_tools.source.program import Finding, Module, Program

MAIN = "game.py"
INIT = "__init__.py"
_PACKAGE = "<game>"  # The name of a game's folder among its own modules.
LOADED_BY_NAME = ("setup", "controls")  # A cartridge may give these as a dotted name.
NOT_PLAIN = "write this name as one plain string"
_DOTTED = re.compile(r"\w+(\.\w+)+")
_NEIGHBOUR = re.compile(rf"""(?m)^\s*from +\.|\b({"|".join(LOADED_BY_NAME)})=["']\w+\.\w""")


class GameModule(Module):
    """As much of a file as can be read. `error` says why its source or its tree is empty."""

    def __init__(self, path: Path, root: Path) -> None:
        self.path = path
        self.pictures = path.parent  # The folder from which its pictures are named.
        self.source = ""
        self.error: Exception | None = None
        self.faults: list[Finding] = []  # Imports that would fail.
        tree = ast.Module([], [])
        try:
            self.source = read_source(path)
            with warnings.catch_warnings(action="ignore"):
                tree = ast.parse(self.source)
        except (CommandError, SyntaxError, ValueError, RecursionError, MemoryError) as error:
            self.error = error
        package = ".".join([_PACKAGE, *path.parent.relative_to(root).parts])
        super().__init__(package if path.name == INIT else f"{package}.{path.stem}", tree, package)


class Bundle:
    """Tests, tools and the like are not imported by the game, so they are no part of it."""

    def __init__(self, path: Path, pictures: Path | None = None) -> None:
        """`pictures` is where a single file's pictures are, if they are not beside it."""
        self.path = path
        self.is_folder = os.path.isdir(path)
        self.root = path if self.is_folder else path.parent
        self._read = cache(partial(GameModule, root=self.root))
        self.modules: dict[Path, GameModule] = {}
        self.absent: list[Path] = []  # Files that would make a failed import work.
        self.main = self._take(path / MAIN if self.is_folder else path)
        self.main.pictures = pictures or self.root
        if self.is_folder and os.path.isfile(path / INIT):
            self._take(path / INIT)
        self.program = Program(self.modules.values())
        lineage = lineage_of(self)
        for keyword in LOADED_BY_NAME:
            if given := declared(self, lineage, keyword):
                self._take_declared(*self.follow(*given))

    def follow(self, module: GameModule, node: ast.AST) -> tuple[GameModule, ast.AST]:
        """Return what an expression names in the game, or else itself, and which module has it."""
        name, node = self.program.follow(module.name, node)
        return next(other for other in self.modules.values() if other.name == name), node

    def mentions(self, pattern: str) -> bool:
        return any(re.search(pattern, module.source) for module in self.modules.values())

    def has(self, dotted: str) -> bool:
        """Tell whether a name such as "menus.setup.SETUP" leads to one of the game's modules."""
        files = self.files_of(dotted.rpartition(".")[0])
        return bool(files) and files[-1] in self.modules

    def files_of(self, within: str) -> list[Path]:
        """Return each file that is run to import a module by its name within the folder."""
        return self._files(self.root / MAIN, ast.ImportFrom(within, [], 1)) if within else []

    def _take(self, path: Path) -> GameModule:
        if path not in self.modules:
            module = self.modules[path] = self._read(path)
            for node in module.evaluated:
                for needed in self._needs(module, node):
                    self._take(needed)
        return self.modules[path]

    def _take_declared(self, module: GameModule, node: ast.AST) -> None:
        """Take what the console imports for a name in the cartridge, even if it has a fault."""
        match node:
            case ast.Constant(str(dotted)):
                within, _, name = dotted.rpartition(".")
                taken = [self._take(file) for file in self.files_of(within) if os.path.isfile(file)]
                self.program = Program(self.modules.values())
                if not (taken and (taken[-1].error or taken[-1].members.keys() & {name, "*"})):
                    self.absent.append(self.root / f"{within.replace('.', '/')}.py")
                    lack = f"{dotted!r} names nothing in the game's folder"
                    module.faults.append((node.lineno, f'{lack}; write "module.NAME"'))
            case ast.BinOp() | ast.JoinedStr():
                module.faults.append((node.lineno, NOT_PLAIN))

    def _named_by(self, text: str) -> list[Path]:
        """Return the files for a text that names a module's member: it may reach the cartridge."""
        within, _, name = text.rpartition(".")
        files = self.files_of(within) if _DOTTED.fullmatch(text) else []
        return files if files and name in self._read(files[-1]).members else []

    def _needs(self, module: GameModule, node: ast.AST) -> Iterator[Path]:
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield from filter(os.path.isfile, self._named_by(node.value))
        if not (self.is_folder and isinstance(node, ast.ImportFrom) and node.level):
            return
        outer = self._files(module.path, node)
        for alias in node.names:
            files = self._files(module.path, node, alias.name) or outer
            yield from filter(os.path.isfile, files)
            if files is outer and not (files and os.path.isfile(files[-1])):
                self._note_absent(module, node, alias.name if files else "")

    def _files(self, importer: Path, node: ast.ImportFrom, name: str = "") -> list[Path]:
        """Return each file that the import runs, in order, or none if it fails."""
        if not self.is_folder or node.level > len(importer.relative_to(self.root).parts):
            return []
        files = [importer.parents[node.level - 1] / INIT]
        for part in _parts(node, name):
            file = find(files[-1].parent, part) if files[-1].name == INIT else None
            if file is None:
                return []
            files.append(file)
        return files

    def _note_absent(self, module: GameModule, node: ast.ImportFrom, name: str) -> None:
        if node.level > len(module.path.relative_to(self.root).parts):
            module.faults.append((node.lineno, "a game cannot import from outside its folder"))
            return
        wanted = module.path.parents[node.level - 1] / ("/".join(_parts(node, name)) + ".py")
        self.absent.append(wanted)
        if node in module.required:
            module.faults.append((node.lineno, f"there is no {wanted}"))


def whole_game(path: Path) -> Path:
    """Return the folder for a game.py that imports its neighbours, and any other path as it is."""
    source = GameModule(path, path.parent).source if path.name == MAIN else ""
    return path.parent if _NEIGHBOUR.search(source) else path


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
