"""Gives the console's private names a few short ones to share, before it is compiled.

A board never frees a name that it has loaded, and their table doubles when it is full. Tracebacks
keep their files and lines, but call a private function `_7` or the like.
"""

import ast
import itertools
import re
from collections import defaultdict
from functools import cache

from monocade_emulator.install.edits import module_name

# `_monocade` lives among a game's own names, where a short one could be taken.
_PRIVATE = re.compile(r"\b_(?!monocade)[A-Za-z]\w*")


def shorten(sources: dict[str, str]) -> dict[str, str]:
    """Return each of the modules, which go by their paths on the drive, with the short names."""
    texts = {module_name(path): source for path, source in sources.items()}

    own = {module: set(_PRIVATE.findall(text)) for module, text in texts.items()}

    @cache
    def inherited(module: str) -> frozenset[str]:
        """Return the names in the modules of a module's base classes, which meet its own."""
        bases = _modules_of_bases(texts[module]) & set(texts)
        return frozenset().union(*(own[base] | inherited(base) for base in bases))

    neighbours: dict[str, set[str]] = defaultdict(set)
    for module in texts:
        for name in own[module] | inherited(module):
            neighbours[name] |= own[module] | inherited(module)
    # A name that two modules share stays, so that either can be replaced by its source.
    short = {name: name for module in texts for name in own[module] & inherited(module)}
    for name in sorted(set(neighbours) - set(short)):
        taken = {short.get(other) for other in neighbours[name]}
        short[name] = next(f"_{n}" for n in itertools.count() if f"_{n}" not in taken)
    return {path: _PRIVATE.sub(lambda found: short[found[0]], sources[path]) for path in sources}


def _modules_of_bases(source: str) -> set[str]:
    tree = ast.parse(source)
    classes = [node for node in ast.walk(tree) if isinstance(node, ast.ClassDef)]
    bases = {ast.unparse(base) for node in classes for base in node.bases}
    return {
        node.module or ""
        for node in ast.walk(tree)
        if isinstance(node, ast.ImportFrom) and bases & {a.asname or a.name for a in node.names}
    }
