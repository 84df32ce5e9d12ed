"""Walks a module's tree: what reaches a board, where a node stands, and what guards it."""

import ast
from collections.abc import Iterator
from typing import Any

Parents = dict[ast.AST, ast.AST]

_BOARD_ERRORS = {"AttributeError", "NotImplementedError", "OSError", "RuntimeError", "TypeError"}


def _is_for_the_desktop(node: ast.AST) -> bool:
    """Tell an `if` whose body never runs on a board."""
    tests = ("TYPE_CHECKING", "__name__ == '__main__'")
    return isinstance(node, ast.If) and ast.unparse(node.test) in tests


def evaluated(tree: ast.AST) -> Iterator[ast.stmt | ast.expr]:
    """Yield the nodes that can run on a board. Annotations never do."""
    pending = [tree]
    while pending:
        node = pending.pop()
        if isinstance(node, ast.stmt | ast.expr):
            yield node
        skipped = {getattr(node, "annotation", None), getattr(node, "returns", None)}
        if _is_for_the_desktop(node):
            skipped.update(vars(node)["body"])
        pending += [child for child in ast.iter_child_nodes(node) if child not in skipped]


class ForTheBoard(ast.NodeTransformer):
    """`visit` takes out what is only for readers and the type checker, and leaves `pass`."""

    def visit(self, node: ast.AST) -> Any:
        match node:
            case ast.If(orelse=otherwise) if _is_for_the_desktop(node):
                kept = self.generic_visit(ast.Module(otherwise, []))
                return vars(kept)["body"] or ast.copy_location(ast.Pass(), node)
            case (
                ast.Expr(ast.Constant())
                | ast.ImportFrom("__future__")
                | ast.Assign([ast.Name("TYPE_CHECKING")])
                | ast.AnnAssign(value=None)
            ):
                return ast.copy_location(ast.Pass(), node)
            case ast.AnnAssign(target, _, ast.expr() as value):
                node = ast.copy_location(ast.Assign([target], value), node)
            case ast.arg():
                node.annotation = None
            case ast.FunctionDef():
                node.returns = None
        return self.generic_visit(node)


def parents_in(tree: ast.AST) -> Parents:
    return {child: node for node in ast.walk(tree) for child in ast.iter_child_nodes(node)}


def start_of(node: Any) -> dict[str, Any]:
    """Return a position for code that is added at a node, so that no other line seems to run."""
    line, column = node.lineno, node.col_offset
    return {"lineno": line, "end_lineno": line, "col_offset": column, "end_col_offset": column}


def is_guarded(node: ast.AST, parents: Parents) -> bool:
    """Tell whether a `try` in the same function is ready for what a board raises at a node."""
    while node in parents and not isinstance(node, ast.FunctionDef):
        if _is_caught(node, parents[node], _BOARD_ERRORS):
            return True
        node = parents[node]
    return False


def is_optional_import(node: ast.AST, parents: Parents) -> bool:
    is_import = isinstance(node, ast.Import | ast.ImportFrom)
    return is_import and _is_caught(node, parents[node], {"ImportError"})


def _is_caught(node: ast.AST, parent: ast.AST, errors: set[str]) -> bool:
    if not (isinstance(parent, ast.Try) and node in parent.body):
        return False
    return any(
        handler.type is None
        or {*errors, "Exception"} & {getattr(n, "id", None) for n in ast.walk(handler.type)}
        for handler in parent.handlers
    )
