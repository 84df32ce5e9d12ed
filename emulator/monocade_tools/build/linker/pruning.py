"""Leaves out the code that nothing on a board uses, and frees the code that runs only once."""

import ast
from collections import Counter
from collections.abc import Iterator

from monocade_tools.build.linker.code import ENTRY, faces_games
from monocade_tools.source.names import assignment, is_read, last_word

Trees = dict[str, ast.Module]

_REPEATED = (
    *(ast.For, ast.While, ast.Lambda, ast.FunctionDef),
    *(ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp),
)


def prune(trees: Trees) -> None:
    mentions = _mentions(*trees.values()) + Counter([ENTRY[1]])
    _drop_unused(trees, mentions)
    _free_after_use(trees, mentions)


def _drop_unused(trees: Trees, mentions: Counter[str]) -> None:
    """Take out each function, method and constant that nothing names and no game can reach."""
    hidden = [tree for module, tree in trees.items() if not faces_games(module)]
    bodies = [tree.body for tree in hidden] + [kind.body for t in hidden for kind in _classes(t)]
    pruned = True
    while pruned:
        pruned = False
        for body in bodies:
            for at, statement in enumerate(body):
                if (name := _defined(statement)) and not (mentions[name] or mentions["." + name]):
                    mentions.subtract(_mentions(statement))
                    body[at] = ast.copy_location(ast.Pass(), statement)
                    pruned = True


def _free_after_use(trees: Trees, mentions: Counter[str]) -> None:
    """Have each constructor and method that can run only once let go of its own code."""
    methods: dict[str, list[tuple[str, ast.ClassDef, ast.FunctionDef]]] = {}
    for module, tree in trees.items():
        for kind in _classes(tree):
            for method in (node for node in kind.body if isinstance(node, ast.FunctionDef)):
                called_as = kind.name if method.name == "__init__" else "." + method.name
                methods.setdefault(called_as, []).append((module, kind, method))
    main = trees.get(ENTRY[0], ast.Module([], []))
    once = [statement for statement in main.body if _defined(statement) == ENTRY[1]]
    for function in once:
        for name in _called_once(function):
            match methods.get(name):
                case [(module, kind, method)] if mentions[name] == 1 and not faces_games(module):
                    once.append(method)
                    _let_go(kind, method)


def _let_go(kind: ast.ClassDef, method: ast.FunctionDef) -> None:
    """Assign None, as the collector could still reach what was deleted. No line is added."""
    for at, statement in enumerate(method.body):
        if not hasattr(statement, "body"):
            (drop,) = ast.parse(f"{kind.name}.{method.name} = None").body
            method.body.insert(at, ast.copy_location(drop, statement))
            return


def _called_once(node: ast.AST) -> Iterator[str]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.Call):
            yield "." * isinstance(child.func, ast.Attribute) + last_word(child.func)
        if not isinstance(child, _REPEATED):
            yield from _called_once(child)


def _mentions(*trees: ast.AST) -> Counter[str]:
    """Count the names that are read, and with a dot the attributes. A string may be either.

    A method that calls the one that it overrides does not count.
    """
    found: Counter[str] = Counter()
    pending = [(tree, "") for tree in trees]
    while pending:
        node, method = pending.pop()
        match node:
            case ast.FunctionDef(name):
                method = name
            case ast.Name(name) if is_read(node):
                found[name] += 1
            case ast.Attribute(ast.Call(ast.Name("super")), name) if name == method:
                pass
            case ast.Attribute(_, name):
                found["." + name] += 1
            case ast.alias(name, str()):
                found[name] += 1
            case ast.Constant(str(text)):
                found["." + text.rpartition(".")[2]] += 1
        pending += [(child, method) for child in ast.iter_child_nodes(node)]
    return found


def _classes(tree: ast.Module) -> list[ast.ClassDef]:
    return [statement for statement in tree.body if isinstance(statement, ast.ClassDef)]


def _defined(statement: ast.stmt) -> str:
    """Return the name of a function or a constant, or "". Python calls `__such__` itself."""
    name = statement.name if isinstance(statement, ast.FunctionDef) else ""
    if (given := assignment(statement)) and not any(
        isinstance(node, ast.Call) for node in ast.walk(given[1])
    ):
        name = given[0].id
    return "" if name.startswith("__") else name
