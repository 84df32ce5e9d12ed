"""Writing a changed tree as source in which every statement is on the line that it came from."""

import ast


def on_their_lines(tree: ast.Module) -> list[str]:
    for node in ast.walk(tree):
        match node:  # `unparse` writes `a, b = (b, a)`, for which a board would allocate a tuple.
            case ast.Assign([ast.Tuple()], ast.Tuple([_, _, *_] as values)):
                node.value = ast.Name(", ".join(map(ast.unparse, values)))
    text = ast.unparse(tree)
    written = text.split("\n")
    wanted = {}
    for old, new in zip(_statements(tree), _statements(ast.parse(text)), strict=True):
        wanted[new.lineno] = old.lineno
    lines: list[str] = []
    held: list[str] = []  # An `else:` or a decorator goes right above the statement after it.
    for number, line in enumerate(written, 1):
        if number not in wanted:
            held += [line] if line else []
        elif wanted[number] == len(lines):
            lines[-1] += (" " if lines[-1].endswith(":") else "; ") + line.strip()
        else:
            lines += [""] * (wanted[number] - 1 - len(lines) - len(held)) + held + [line]
            held = []
    return lines


def _statements(tree: ast.Module) -> list[ast.stmt | ast.ExceptHandler]:
    return [node for node in ast.walk(tree) if isinstance(node, ast.stmt | ast.ExceptHandler)]
