"""Finds a beginner's slips that raise nothing, and leave a game that only seems not to respond."""

import ast
from collections.abc import Iterator

from monocade.display.pixels import WIDTH
from monocade.font import SMALL
from monocade.game import Game
from monocade.menus.help import MARGINS, MOST_ROWS
from monocade_tools.check.findings import Harm, Problem
from monocade_tools.source.bundle import Bundle
from monocade_tools.source.game_class import declared, lineage_of, subclasses_of
from monocade_tools.source.names import assignment, is_read, last_word, members_of, own_attribute
from monocade_tools.source.program import Finding

Slips = Iterator[Finding]

_HOOKS = {"start", "tick", "draw"}
_MISNAMED = {"init": "start", "setup": "start", "paint": "draw", "render": "draw"}
# These names are free for a game's own use, so they count only if the game never reads them.
_MISPLACED = {
    "holds_b": "write cartridge = Cartridge(holds_b=True) in the class",
    "icon": "write cartridge = Cartridge(icon=...) in the class",
    "music": "set self.console.music",
}
# Every new game gets these on `self`, which hides a value in its class.
_FRESH = {name: value for name, value in vars(Game({}, 0)).items() if isinstance(value, int | str)}
_ENDINGS = ("WON", "LOST")
_MASKS = ("held", "pressed", "released", "repeated")
_BUTTONS = ("UP", "DOWN", "LEFT", "RIGHT", "A", "B")


def slips(bundle: Bundle) -> Iterator[Problem]:
    modules, lineage = bundle.modules.values(), lineage_of(bundle)
    nodes = [node for module in modules for node in module.nodes]
    read = set(map(_name_read, nodes))
    named = {*map(last_word, nodes), *(n.arg for n in nodes if isinstance(n, ast.keyword))}
    cartridges = (call for module in modules for call in module.calls_of("Cartridge"))
    holds_b = bool(named & {"holds_b", "shared_pad"}) or any(c.args[2:] for c in cartridges)
    members = {name for _, kind in lineage for name in members_of(kind.body)}
    called = {name for module in modules for name in module.names.functions} & read
    yield from _in_parts(bundle)
    for module, kind in lineage + subclasses_of(bundle, lineage):
        found = [
            *_stray_hooks(module.tree, kind, _HOOKS - members - called, read),
            *_misplaced(kind, read),
            *(slip for member in kind.body for slip in _in_value(member, kind)),
            *(slip for member in kind.body for slip in _in_method(member, read)),
            *(slip for node in ast.walk(kind) for slip in _in_code(node, holds_b)),
        ]
        yield from (Problem(module.path, line, message, Harm.DIFFERS) for line, message in found)


def _in_parts(bundle: Bundle) -> Iterator[Problem]:
    """Yield a part that is not there, and a subclass that would play every choice."""
    lineage = lineage_of(bundle)
    if parts := declared(bundle, lineage, "parts"):
        module, node = bundle.follow(*parts)
        for part in map(_literal, getattr(node, "elts", ())):
            if isinstance(part, str) and not bundle.files_of(part):
                message = f"the part {part!r} is no folder or module of the game"
                yield Problem(module.path, parts[1].lineno, message, Harm.DIFFERS)
    if plays := declared(bundle, lineage, "plays"):
        words = set(map(last_word, ast.walk(bundle.follow(*plays)[1])))
        leaf, *bases = (kind.name for _, kind in lineage)
        if bases and leaf in words and words.isdisjoint(bases):
            cure = "keep it in a module that only plays imports"
            message = f"{leaf} is taken for the game itself, and so plays every choice; {cure}"
            yield Problem(plays[0].path, plays[1].lineno, message, Harm.DIFFERS)


def _name_read(node: ast.AST) -> str:
    match node:
        case ast.Call(ast.Name("getattr"), [_, ast.Constant(str(name)), *_]):
            return name
    return last_word(node) if is_read(node) else ""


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
        meant = _MISNAMED.get(method.name) or method.name.lower().removeprefix("on_")
        if meant in lacking and method.name not in read:
            yield method.lineno, f"the console calls {meant}, never {method.name}"


def _misplaced(kind: ast.ClassDef, read: set[str]) -> Slips:
    """Yield what the class declares in a place where the console never looks."""
    in_class = [assigned[0] for assigned in map(assignment, kind.body) if assigned]
    on_self = [n for n in ast.walk(kind) if isinstance(n, ast.Attribute) and own_attribute(n)]
    for node in (*in_class, *on_self):
        if (name := last_word(node)) in _MISPLACED.keys() - read:
            yield node.lineno, f"the console ignores this {name}; {_MISPLACED[name]}"


def _in_value(member: ast.stmt, kind: ast.ClassDef) -> Slips:
    match assignment(member) or member:
        case ast.Expr(ast.Call(ast.Name("Cartridge"))):
            yield member.lineno, "this is ignored; write cartridge = Cartridge(...)"
        case ast.Name("controls"), ast.expr() as rows:
            yield from ((member.lineno, message) for message in _controls(rows))
        case ast.Name("options"), ast.Tuple(options) | ast.List(options):
            yield from _options(options)
        case ast.Name(name), ast.expr() as value if name in _FRESH:
            if not _is_fresh_value(name, value):
                yield member.lineno, f"{name} in the class is ignored; set self.{name} in start"
        case ast.Name(name), ast.List() if _is_handed_on(name, kind):
            yield member.lineno, f"every game shares this list; set self.{name} in start"


def _is_fresh_value(name: str, value: ast.expr) -> bool:
    """Tell a harmless declaration, such as `score = 0` or `state = PLAYING`."""
    if name == "state":
        return "PLAYING" in ast.unparse(value).upper()
    return isinstance(value, ast.Constant) and value.value == _FRESH[name]


def _is_handed_on(name: str, kind: ast.ClassDef) -> bool:
    """Tell whether a game grows a list in its class, and never makes one of its own."""
    nodes = [node for node in ast.walk(kind) if isinstance(node, ast.Attribute)]
    is_grown = any(node.attr == "append" and own_attribute(node.value) == name for node in nodes)
    return is_grown and all(is_read(node) for node in nodes if own_attribute(node) == name)


def _in_method(member: ast.stmt, read: set[str]) -> Slips:
    match member:
        case ast.FunctionDef("draw" | "draw_changes"):
            for node in ast.walk(member):
                name = own_attribute(node)
                if name == "random" or (name in ("score", "state") and not is_read(node)):
                    cure = f"{'use' if is_read(node) else 'set'} self.{name} in tick"
                    yield vars(node)["lineno"], f"a slow board skips frames, so {cure}"
        case ast.FunctionDef(name):
            own = {n.id for n in ast.walk(member) if isinstance(n, ast.Name) and is_read(n)}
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
    if len(rows) > MOST_ROWS:
        yield f"the Controls page shows only the first {MOST_ROWS} of these"
    room = WIDTH - MARGINS - max((SMALL.width(button) for button, _ in rows), default=0)
    for _, meaning in rows[:MOST_ROWS]:
        if SMALL.width(meaning) > room:
            yield f"{meaning!r} runs off the Controls page; shorten it, or the longest button"


def _literal(node: ast.expr | None) -> object:
    try:
        return node and ast.literal_eval(node)
    except (ValueError, TypeError):
        return None
