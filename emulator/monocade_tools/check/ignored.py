"""Finds what a game's class declares in a place where the console never looks."""

import ast
from collections.abc import Iterator

from monocade.game import Game
from monocade_tools.check.findings import Harm, Problem
from monocade_tools.source.bundle import Bundle
from monocade_tools.source.label import Label

# These names are free for a game's own use, so they count only if the game never reads them.
_MISPLACED = {
    "holds_b": "write cartridge = Cartridge(holds_b=True) in the class",
    "icon": "write cartridge = Cartridge(icon=...) in the class",
    "music": "set self.console.music",
}
_MISNAMED = {"init": "start", "setup": "start", "paint": "draw", "render": "draw"}
# Every new game gets these on `self`, which hides a value in its class.
_FRESH = {name: value for name, value in vars(Game({}, 0)).items() if isinstance(value, int | str)}


def ignored(bundle: Bundle, label: Label) -> Iterator[Problem]:
    nodes = [node for module in bundle.modules.values() for node in ast.walk(module.tree)]
    read = set(map(_name_read, nodes))
    methods = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    for module, kind in label.lineage:
        assert isinstance(kind, ast.ClassDef)
        for line, message in _in_class(kind, read, methods):
            yield Problem(module.path, line, message, Harm.DIFFERS)


def _in_class(kind: ast.ClassDef, read: set[str], methods: set[str]) -> Iterator[tuple[int, str]]:
    declared = []
    for node in kind.body:
        match node:
            case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, value):
                declared.append((node.lineno, name))
                if value and name in _FRESH and not _is_fresh_value(name, value):
                    yield node.lineno, f"{name} in the class is ignored; set self.{name} in start"
            case ast.Expr(ast.Call(ast.Name("Cartridge"))):
                yield node.lineno, "this is ignored; write cartridge = Cartridge(...)"
            case ast.FunctionDef(name) if name in _MISNAMED.keys() - read:
                if _MISNAMED[name] not in methods:
                    yield node.lineno, f"the console calls {_MISNAMED[name]}, never {name}"
    for part in ast.walk(kind):
        match part:
            case ast.Attribute(ast.Name("self"), name, ast.Store()):
                declared.append((part.lineno, name))
    for line, name in declared:
        if name in _MISPLACED.keys() - read:
            yield line, f"the console ignores this {name}; {_MISPLACED[name]}"


def _is_fresh_value(name: str, value: ast.expr) -> bool:
    """Tell a harmless declaration, such as `score = 0` or `state = PLAYING`."""
    if name == "state":
        return "PLAYING" in ast.unparse(value).upper()
    return isinstance(value, ast.Constant) and value.value == _FRESH[name]


def _name_read(node: ast.AST) -> str:
    match node:
        case ast.Name(name, ast.Load()) | ast.Attribute(_, name, ast.Load()):
            return name
        case ast.Call(ast.Name("getattr"), [_, ast.Constant(str(name)), *_]):
            return name
    return ""
