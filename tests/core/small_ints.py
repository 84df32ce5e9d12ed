"""Runs the scripted sessions with every arithmetic result of the core checked for its size."""

import ast
import importlib.machinery
from pathlib import Path

CORE = Path(__file__).parents[2] / "core"


def small(value):
    if isinstance(value, float) or (isinstance(value, int) and not -(2**30) <= value < 2**30):
        raise OverflowError(f"{value} is not a small int")
    return value


class Checker(ast.NodeTransformer):
    def _wrap(self, node):
        return ast.Call(ast.Name("_small", ast.Load()), [node], [])

    def visit(self, node):
        if isinstance(node, ast.arg | ast.arguments):
            return node
        node = self.generic_visit(node)
        if isinstance(node, ast.AugAssign):
            return [node, ast.Expr(self._wrap(ast.parse(ast.unparse(node.target)).body[0].value))]
        # A save's checksum is the one long int. Writing a save allocates anyway.
        is_exempt = isinstance(node, ast.Call) and getattr(node.func, "id", "") in (
            "super",
            "crc32",
        )
        is_value = isinstance(node, ast.BinOp | ast.UnaryOp | ast.Call) and not is_exempt
        return self._wrap(node) if is_value else node


def checked(source, path):
    tree = Checker().visit(ast.parse(source))
    return compile(ast.fix_missing_locations(tree), path, "exec", dont_inherit=True)


def main():
    import builtins
    import functools

    builtins._small = small
    loader = importlib.machinery.SourceFileLoader
    get_code = loader.get_code

    @functools.cache
    def code_of(path):
        return checked(Path(path).read_text(encoding="utf-8"), path)

    def get_checked_code(self, name):
        return code_of(self.path) if name.split(".")[0] == "monocade" else get_code(self, name)

    loader.get_code = get_checked_code
    from tests.core import sessions

    assert "_small" in sessions.Screen.fill.__code__.co_names
    sessions.main()


if __name__ == "__main__":
    main()
