"""What goes wrong only when it runs: names that the board lacks, and results that differ there."""

import ast
import builtins
import re
from collections.abc import Iterable, Iterator
from pkgutil import iter_modules
from types import ModuleType

import monocade
from monocade_tools.boards.builds import build_of
from monocade_tools.check import members
from monocade_tools.check.findings import Difference, Harm, fails, fails_on_9
from monocade_tools.source.names import imported_by, last_word
from monocade_tools.source.program import Finding, Module
from monocade_tools.source.trees import is_guarded


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# The lists are what `dir()` and `help("modules")` give on all of CircuitPython 9.2 to 10.3.
_PLAIN_MODULES = _words(
    "monocade __future__ array binascii builtins collections errno gc io json micropython re "
    "struct sys traceback warnings"
)
_UNREPEATABLE_MODULES = {
    "math": "math works in floats, which round differently on the board; use integers",
    "os": "os differs on the board, so the game would not replay; use self.console.data",
    "random": "random would make replays differ; use self.random",
    "time": "time would make replays differ; count ticks, which are 10 ms each",
}
_MEMBERS = {
    "__future__": _words("annotations"),
    "array": _words("array"),
    "binascii": _words("a2b_base64 b2a_base64 crc32 hexlify unhexlify"),
    "gc": _words("collect disable enable isenabled mem_alloc mem_free"),
    "io": _words("BytesIO StringIO open"),
    "json": _words("dump dumps load loads"),
    "re": _words("compile match search sub"),
    "struct": _words("calcsize pack pack_into unpack unpack_from"),
    "sys": _words(
        "argv byteorder exit implementation maxsize modules path platform stderr stdin stdout "
        "version version_info"
    ),
    "collections": _words("OrderedDict deque namedtuple"),
    "math": _words(
        "acos asin atan atan2 ceil copysign cos degrees e exp fabs floor fmod frexp isfinite "
        "isinf isnan ldexp log modf pi pow radians sin sqrt tan trunc"
    ),
    "random": _words("choice getrandbits randint random randrange seed uniform"),
    "time": _words("localtime mktime monotonic monotonic_ns sleep struct_time time"),
}
_BUILTINS = _words(
    "ArithmeticError AssertionError AttributeError BaseException BrokenPipeError ConnectionError "
    "EOFError Ellipsis Exception FutureWarning GeneratorExit ImportError IndentationError "
    "IndexError KeyError KeyboardInterrupt LookupError MemoryError NameError NotImplementedError "
    "OSError OverflowError RuntimeError StopAsyncIteration StopIteration SyntaxError SystemExit "
    "TimeoutError TypeError UnicodeError ValueError Warning ZeroDivisionError abs all any bin "
    "bool bytearray bytes callable chr classmethod compile complex delattr dict dir divmod "
    "enumerate eval exec filter float frozenset getattr globals hasattr hash help hex id input "
    "int isinstance issubclass iter len list locals map max memoryview min next object oct open "
    "ord pow print property range repr reversed round set setattr slice sorted staticmethod str "
    "sum super tuple type zip"
)
_ABSENT_BUILTINS = (
    {name for name in vars(builtins) if name[0] != "_"} - _BUILTINS - {"NotImplemented"}
)
_ABSENT_METHODS = _words(
    "bit_count capitalize casefold expandtabs format_map isalnum isascii isdecimal isnumeric "
    "ljust removeprefix removesuffix rjust swapcase title zfill"
)
# What to write instead, by the last word of what is missing.
_CURES = {
    "abc dataclasses": "write a plain class",
    "enum": "use constants",
    "copy": "copy with list(), dict() or bytearray()",
    "bisect functools itertools operator": "write the loop or the function out",
    "heapq": "keep a list, and take its min()",
    "Counter defaultdict": "use a dict, with get() or setdefault()",
    "randbytes choices sample shuffle": "use self.random",
    "format": "use an f-string",
    "vars": "use getattr()",
    "FileNotFoundError": "catch OSError",
    "RecursionError": "catch RuntimeError",
    "error": "check the length first",
    "Struct": "call struct.pack() and struct.unpack()",
    "setrecursionlimit": "use a loop, with a list of what is left to do",
}
_INNER_PACKAGES = {module.name for module in iter_modules(monocade.__path__) if module.ispkg}
_INNER_PACKAGES.add("host")  # It holds only types.
_INNER = (
    "the console's inner modules are linked away on a board; "
    "import only public names from those at the top of monocade, such as monocade.screen"
)
_NOT_IMPLEMENTED = (
    "CircuitPython 9 has no NotImplemented; return False from __eq__, or else raise TypeError"
)
_READ_ONLY = "an object's __dict__ is read-only on the board; use setattr()"
_NO_ASKING = "asking monocade for a name that it lacks raises on a board; catch ImportError"
_NO_FILES = (
    "a game's files do not go on the board, and it cannot write there; "
    "put the data in a module, or in self.console.data"
)
_VALUE_FIRST = "the board works out a dict's value before its key; draw the key on a line before"
_FLOATS = "floats round differently on the board, so replays would differ"


def missing(module: Module, game: Iterable[Module]) -> Iterator[tuple[int, Difference]]:
    """Yield each use of something that neither CircuitPython nor a module of the game has."""
    own = _own(module) | ({name for other in game for name in _own(other)} & _ABSENT_METHODS)
    handlers = (node for node in module.nodes if isinstance(node, ast.ExceptHandler))
    caught = {part for handler in handlers if handler.type for part in ast.walk(handler.type)}
    for node in module.required:
        if isinstance(node, ast.Name) and node.id == "NotImplemented" and node.id not in own:
            yield node.lineno, fails_on_9(_NOT_IMPLEMENTED)
        for what in (*_missing_imports(node), *_missing_names(node, own, module.names.modules)):
            name = re.split("[ .]", what)[-1]
            cure = next((cure for names, cure in _CURES.items() if name in names.split()), None)
            cure = "" if ";" in what else f"; {cure or 'write what you need of it yourself'}"
            # What an `except` names is looked up only once something else has gone wrong.
            harm = Harm.DIFFERS if node in caught else Harm.FAILS
            yield node.lineno, (harm, f"CircuitPython has no {what}{cure}")


def unrepeatable(module: Module) -> Iterator[Finding]:
    """Yield what could make the same seed and presses give another game."""
    own = _own(module)
    for node in module.evaluated:
        for name in imported_by(node):
            if name in _UNREPEATABLE_MODULES:
                yield node.lineno, _UNREPEATABLE_MODULES[name]
            elif _is_board_module(name):
                yield node.lineno, f"{name} is the board's own; the emulator cannot replay it"
        match node:
            case ast.Constant(value=float() | complex()):
                yield node.lineno, f"{node.value!r} is a float: {_FLOATS}; scale to integers"
            case ast.BinOp(op=ast.Div()) | ast.AugAssign(op=ast.Div()):
                yield node.lineno, f"/ gives a float: {_FLOATS}; use //"
            case ast.Call(func=ast.Name(id="float")):
                yield node.lineno, f"{_FLOATS}; scale to integers"
            case ast.Call(func=ast.Name(id="hash" | "id" as name)) if name not in own:
                yield (
                    node.lineno,
                    f"{name}() differs from run to run, so replays would too; number things",
                )
            case ast.Call(ast.Name("locals" | "eval" | "exec" as name)) if name not in own:
                yield node.lineno, f"{name}() sees no local variables on the board; use a dict"
            case ast.Call(function, _, keywords) if _has_random_key(function, keywords):
                yield (
                    node.lineno,
                    "the board calls a sort's key many times; use self.random.shuffle",
                )
            case ast.DictComp(key, value) if _is_random(key) and _is_random(value):
                yield node.lineno, _VALUE_FIRST
            case ast.Dict(keys, values):
                if any(_is_random(k) and _is_random(v) for k, v in zip(keys, values, strict=True)):
                    yield node.lineno, _VALUE_FIRST


def _is_random(node: ast.AST | None) -> bool:
    return node is not None and "random" in (getattr(part, "attr", "") for part in ast.walk(node))


def _has_random_key(function: ast.expr, keywords: list[ast.keyword]) -> bool:
    sorts = last_word(function) in ("sort", "sorted")
    return sorts and any(keyword.arg == "key" and _is_random(keyword) for keyword in keywords)


def absent(module: Module) -> Iterator[tuple[int, Difference]]:
    """Yield each use of what a board keeps from a game: files, and the console's insides."""
    own = _own(module)
    functions = module.names.functions - module.names.variables
    for node in module.required:
        match node:
            case ast.Call(ast.Name("open")) if "open" not in own:
                harm = Harm.DIFFERS if is_guarded(node, module.parents) else Harm.FAILS
                yield node.lineno, (harm, _NO_FILES)
            case ast.Call(ast.Name("hasattr" | "getattr"), [ast.Name(name), *_]):
                if module.names.modules.get(name) == "monocade":
                    yield node.lineno, (Harm.DIFFERS, _NO_ASKING)
            case ast.Subscript(ast.Attribute(_, "__dict__"), _, ast.Store() | ast.Del()):
                yield node.lineno, fails(_READ_ONLY)
            case ast.Attribute(ast.Attribute(_, "__dict__"), "update" | "pop" | "clear"):
                yield node.lineno, fails(_READ_ONLY)
            case ast.Attribute(ast.Name(name), _, ast.Store()) if name in functions:
                yield node.lineno, fails("a function takes no attributes on the board; use self")
            case ast.Attribute(owner) if _is_inner(module.names.imported(node) or ""):
                if not _is_inner(module.names.imported(owner) or ""):
                    yield node.lineno, fails(_INNER)
            case ast.Import(aliases):
                yield from ((node.lineno, fails(_INNER)) for a in aliases if _is_inner(a.name))
            case ast.ImportFrom(str(source), aliases, 0):
                if _is_inner(source) or any(_is_inner(f"{source}.{a.name}") for a in aliases):
                    # The linker leaves classes their names, though nothing promises them.
                    are_classes = all(re.match("[A-Z][a-z]", alias.name) for alias in aliases)
                    yield node.lineno, (Harm.DIFFERS if are_classes else Harm.FAILS, _INNER)


def _is_inner(module: str) -> bool:
    top, second, third, *_ = f"{module}..".split(".")
    return top == "monocade" and (second in _INNER_PACKAGES or re.match("_[^_]", third) is not None)


def is_desktop_lack(error: BaseException) -> bool:
    """Tell an error that comes from using what only a board has."""
    name = getattr(error, "name", None) or ""
    if isinstance(error, ModuleNotFoundError):
        return board_has(name) and not name.startswith("monocade")
    if isinstance(error, AttributeError) and isinstance(error.obj, ModuleType):
        return name in _MEMBERS.get(error.obj.__name__, ())
    return isinstance(error, NameError) and name == "const"


def is_everywhere(module: str) -> bool:
    """Tell whether both the desktop and a board have a module."""
    known = module in _PLAIN_MODULES or module in _UNREPEATABLE_MODULES
    return known or module.partition(".")[0] == "monocade"


def board_has(module: str) -> bool:
    return is_everywhere(module) or _is_board_module(module)


def _missing_imports(node: ast.AST) -> Iterator[str]:
    for module in imported_by(node):
        top = module.partition(".")[0]
        if top == "typing":
            yield "typing module; import it under `TYPE_CHECKING = False` and `if TYPE_CHECKING:`"
        elif top and not board_has(module):
            yield f"module {module}"
    if isinstance(node, ast.ImportFrom) and node.module in _MEMBERS and not node.level:
        for alias in node.names:
            if alias.name not in _MEMBERS[node.module] | {"*"}:
                yield f"{node.module}.{alias.name}"


def _missing_names(node: ast.AST, own: set[str], modules: dict[str, str]) -> Iterator[str]:
    match node:
        case ast.Name(id=name) if name in _ABSENT_BUILTINS and name not in own:
            yield f"built-in {name}"
        case ast.Attribute(value=ast.Name(id=name), attr=member) if modules.get(name) in _MEMBERS:
            if member not in _MEMBERS[modules[name]]:
                yield f"{modules[name]}.{member}"
        case ast.Call(func=ast.Attribute(attr=name)) if name in _ABSENT_METHODS and name not in own:
            yield f"{name}() method; {members.cure(name)}"
        case ast.Call(func=ast.Name(id="next"), args=[_, _]) if "next" not in own:
            yield "default for next(); loop with `for`, and break at the first"
        case ast.Subscript(value=ast.Name(id="list" | "dict" | "tuple" | "set" as name)):
            if name not in own:
                yield f"{name}[...] outside annotations; write {name}"


def _is_board_module(module: str) -> bool:
    pico = build_of("raspberry_pi_pico")
    top = module.partition(".")[0]
    ordinary = top in _PLAIN_MODULES or top in _UNREPEATABLE_MODULES
    return not ordinary and pico is not None and top in pico.modules


def _own(module: Module) -> set[str]:
    """Return the names that a module gives a meaning. A game's `title` is not that of strings."""
    return module.names.defined | (module.names.variables - {"title"})
