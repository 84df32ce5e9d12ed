"""Changing pieces of a source file so that every line keeps its number, for tracebacks."""

import ast
from collections.abc import Iterable

Edit = tuple[ast.expr | ast.stmt, str]  # A piece of the source, and the one line that replaces it.


def edited(source: str, edits: Iterable[Edit]) -> str:
    lines = source.encode().split(b"\n")  # The tree counts columns in bytes.
    for node, text in sorted(edits, key=lambda e: (e[0].lineno, e[0].col_offset), reverse=True):
        first, last = node.lineno - 1, (node.end_lineno or node.lineno) - 1
        before, after = lines[first][: node.col_offset], lines[last][node.end_col_offset :]
        lines[first : last + 1] = [before + text.encode(), *[b""] * (last - first)]
        lines[last] += after
    return b"\n".join(lines).decode()
