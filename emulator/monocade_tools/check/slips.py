"""Finds a beginner's slips that raise nothing, and leave a game that only seems not to respond."""

import ast
from collections.abc import Iterator

from monocade.display.pixels import WIDTH
from monocade.font import SMALL
from monocade_tools.check.findings import Harm, Problem
from monocade_tools.check.probes.order import name_of
from monocade_tools.source.bundle import Bundle
from monocade_tools.source.label import Label

Slips = Iterator[tuple[int, str]]

_HOOKS = {"start", "tick", "draw"}
_ENDINGS = ("WON", "LOST")
_MASKS = ("held", "pressed", "released", "repeated")
_BUTTONS = ("UP", "DOWN", "LEFT", "RIGHT", "A", "B")
_MOST_CONTROLS = 7
_CONTROLS_GAP = 7  # The pixels of the Controls page that neither column has.


def slips(bundle: Bundle, label: Label) -> Iterator[Problem]:
    nodes = [node for module in bundle.modules.values() for node in ast.walk(module.tree)]
    read = {name_of(node) for node in nodes if _is_read(node)}
    named = {*map(name_of, nodes), *(node.arg for node in nodes if isinstance(node, ast.keyword))}
    cartridges = (n for n in nodes if isinstance(n, ast.Call) and name_of(n.func) == "Cartridge")
    holds_b = bool(named & {"holds_b", "shared_pad"}) or any(c.args[2:] for c in cartridges)
    members = {
        getattr(node, "name", "") for _, kind in label.lineage for node in vars(kind)["body"]
    }
    for module, kind in label.lineage:
        assert isinstance(kind, ast.ClassDef)
        found = [
            *_stray_hooks(module.tree, kind, _HOOKS - members - read, read),
            *_shared(kind),
            *(slip for node in kind.body for slip in _in_member(node, read)),
            *(slip for node in ast.walk(kind) for slip in _in_code(node, holds_b)),
        ]
        yield from (Problem(module.path, line, message, Harm.DIFFERS) for line, message in found)


def _stray_hooks(tree: ast.Module, kind: ast.ClassDef, lacking: set[str], read: set[str]) -> Slips:
    """Yield what was meant to be a method that the class lacks."""
    methods = [node for node in kind.body if isinstance(node, ast.FunctionDef)]
    for node in (*tree.body, *(inner for method in methods for inner in method.body)):
        match node:
            case ast.FunctionDef(name, ast.arguments(args=[ast.arg("self"), *_])) if (
                name in lacking
            ):
                cure = f"indent it as a method of {kind.name}"
                yield node.lineno, f"the console never calls this {name}; {cure}"
    for method in methods:
        meant = method.name.lower().removeprefix("on_")
        if meant in lacking and method.name not in read:
            yield method.lineno, f"the console calls {meant}, never {method.name}"


def _shared(kind: ast.ClassDef) -> Slips:
    """Yield each list in the class that a game grows, and so hands on to the next game."""
    nodes = list(ast.walk(kind))
    fresh = {_own(node) for node in nodes if not _is_read(node)}
    grown = {_own(n.value) for n in nodes if isinstance(n, ast.Attribute) and n.attr == "append"}
    for member in kind.body:
        match member:
            case ast.Assign([ast.Name(name)], ast.List()) if name in grown - fresh:
                yield member.lineno, f"every game shares this list; set self.{name} in start"


def _in_member(member: ast.stmt, read: set[str]) -> Slips:
    match member:
        case ast.Assign([ast.Name("controls")], value):
            yield from ((member.lineno, message) for message in _controls(value))
        case ast.Assign([ast.Name("options")], ast.Tuple(options) | ast.List(options)):
            yield from _options(options)
        case ast.FunctionDef("draw" | "draw_changes"):
            for node in ast.walk(member):
                if _own(node) == "random" or (
                    _own(node) in ("score", "state") and not _is_read(node)
                ):
                    cure = f"{'use' if _is_read(node) else 'set'} self.{_own(node)} in tick"
                    yield vars(node)["lineno"], f"a slow board skips frames, so {cure}"
        case ast.FunctionDef(name):
            own = {n.id for n in ast.walk(member) if isinstance(n, ast.Name) and _is_read(n)}
            for node in ast.walk(member):
                match node:
                    case ast.Return(ast.Name(state)) if name == "tick" and "tick" not in read:
                        pass
                    case ast.Assign([ast.Name("state")], ast.Name(state)) if "state" not in own:
                        pass
                    case ast.Expr(ast.Compare(ast.Attribute(_, "state"), _, [ast.Name(state)])):
                        pass
                    case _:
                        continue
                if state in _ENDINGS:
                    yield node.lineno, f"this does not end the game; write self.state = {state}"


def _in_code(node: ast.AST, holds_b: bool) -> Slips:
    match node:
        case ast.BoolOp(ast.And(), [ast.Attribute(ast.Name("keys"), mask), ast.Name(button), *_]):
            if mask in _MASKS and button in _BUTTONS:
                yield node.lineno, f"this is true for any button; write keys.{mask} & {button}"
        case ast.BinOp(ast.Attribute(ast.Name("keys"), "held"), ast.BitAnd(), ast.Name("B")):
            if not holds_b:
                cure = (
                    "test keys.pressed, or write cartridge = Cartridge(holds_b=True) in the class"
                )
                yield node.lineno, f"B is never held, as holding it pauses; {cure}"
        case ast.Assign([ast.Attribute(ast.Name("self"))], ast.Call(ast.Name("Cartridge"))):
            yield node.lineno, "this is ignored; write cartridge = Cartridge(...) in the class"


def _options(options: list[ast.expr]) -> Slips:
    names = []
    for option in options:
        match option:
            case ast.Call(ast.Name("Option"), [ast.Constant(str(name)), listed, *rest], keywords):
                given = dict(zip(("default", "other"), rest, strict=False))
                given |= {str(keyword.arg): keyword.value for keyword in keywords}
                values, default = _literal(listed), _literal(given.get("default"))
                if name in names:
                    yield option.lineno, f"there is already an option called {name!r}"
                elif isinstance(values, str) and values[1:].islower():
                    cure = f"write a tuple, such as ({values!r},)"
                    yield option.lineno, f"each letter of {values!r} becomes a value; {cure}"
                elif (
                    isinstance(values, tuple | list)
                    and default not in (None, *values)
                    and "other" not in given
                ):
                    yield option.lineno, f"the default, {default!r}, is not among the values"
                names.append(name)


def _controls(value: ast.expr) -> Iterator[str]:
    rows = _literal(value)
    if not isinstance(rows, tuple | list):
        return
    if not all(
        isinstance(row, tuple | list) and list(map(type, row)) == [str, str] for row in rows
    ):
        return  # Starting the game says what they must be.
    if len(rows) > _MOST_CONTROLS:
        yield f"the Controls page shows only the first {_MOST_CONTROLS} of these"
    room = WIDTH - _CONTROLS_GAP - max((SMALL.width(button) for button, _ in rows), default=0)
    for _, meaning in rows[:_MOST_CONTROLS]:
        if SMALL.width(meaning) > room:
            yield f"{meaning!r} runs off the Controls page; shorten it, or the longest button"


def _own(node: ast.AST) -> str:
    """Return the name of an attribute of `self`, or "" for anything else."""
    return node.attr if isinstance(node, ast.Attribute) and name_of(node.value) == "self" else ""


def _is_read(node: ast.AST) -> bool:
    return isinstance(getattr(node, "ctx", None), ast.Load)


def _literal(node: ast.expr | None) -> object:
    try:
        return node and ast.literal_eval(node)
    except (ValueError, TypeError):
        return None
