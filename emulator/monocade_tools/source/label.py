"""A game's title and icon for the launcher, which never imports a game to learn them."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from monocade.display.art import parse
from monocade.font import SMALL
from monocade.games import title_of
from monocade.menus.launcher import ICON_HEIGHT, ICON_WIDTH, TITLE_WIDTH
from monocade.sprite import Sprite
from monocade_emulator import png
from monocade_tools.source.bundle import Bundle, Module

if TYPE_CHECKING:
    from monocade.display.art import Packed

_Meaning = tuple[Module, ast.AST]  # A value, class or whole module, and the module that has it.
_DEEPEST = 20  # The most names that are followed, as they may refer to each other.


class Label:
    """Follows names and base classes through the game's modules, to plain strings."""

    def __init__(self, bundle: Bundle) -> None:
        self._bundle = bundle
        self._title = ""
        self.icon = ""  # Text art.
        self.faults: list[tuple[Path, int, str, bool]] = []  # File, line, message, is fatal.
        self.lineage = lineage = self._game_lineage()
        if title := self._attribute(lineage, "title"):
            self._title = self._text(title, "title")
        match self._attribute(lineage, "cartridge"):
            case module, ast.Call(keywords=keywords):
                for icon in (keyword.value for keyword in keywords if keyword.arg == "icon"):
                    self._read_icon(module, icon)

    def for_launcher(self, name: str) -> tuple[str, Packed | None]:
        return fitted(self._title or title_of(name)), parse(self.icon) if self.icon else None

    def _read_icon(self, module: Module, node: ast.expr) -> None:
        art = self._text(self._follow(module, node), "icon")
        try:
            self.icon = icon_art(art, module.pictures)
        except ValueError as error:
            self.faults.append((module.path, node.lineno, str(error), True))

    def _text(self, meaning: _Meaning, what: str) -> str:
        module, node = meaning
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            return node.value
        message = f"the launcher cannot show this {what}, as it is not a plain string"
        self.faults.append((module.path, getattr(node, "lineno", 1), message, False))
        return ""

    def _game_lineage(self) -> list[_Meaning]:
        """Return the game's class, then those of its bases that are the user's."""
        main = self._bundle.main
        named = [self._follow(main, ast.Name(name)) for name, _ in _bound(main.tree.body)]
        lineages = [list(self._lineage(meaning)) for meaning in named]
        games = [line for line in lineages if any(_names_our_game(*kind) for kind in line)]
        return max(games, key=len, default=[])

    def _lineage(self, meaning: _Meaning, depth: int = 0) -> Iterator[_Meaning]:
        module, node = meaning
        if isinstance(node, ast.ClassDef) and depth < _DEEPEST:
            yield meaning
            for base in (self._follow(module, base) for base in node.bases):
                if base != meaning:
                    yield from self._lineage(base, depth + 1)

    def _attribute(self, lineage: list[_Meaning], name: str) -> _Meaning | None:
        for module, kind in lineage:
            if value := dict(_bound(vars(kind)["body"])).get(name):
                return self._follow(module, value)
        return None

    def _follow(self, module: Module, node: ast.AST, depth: int = 0) -> _Meaning:
        """Return what a name stands for, or else the expression itself."""
        found: _Meaning | None = None
        match node:
            case ast.Attribute(owner, name):
                where, what = self._follow(module, owner, depth + 1)
                found = (where, ast.Name(name)) if what is where.tree else None
            case ast.Name(name):
                value = dict(_bound(module.tree.body)).get(name)
                if isinstance(value, ast.ImportFrom):
                    found = self._import(module, value, name) if value.level else None
                elif value:
                    found = module, value
        return self._follow(*found, depth + 1) if found and depth < _DEEPEST else (module, node)

    def _import(self, module: Module, node: ast.ImportFrom, name: str) -> _Meaning | None:
        name = next(alias.name for alias in node.names if name == (alias.asname or alias.name))
        if whole := self._bundle.imported(module, node, name):
            return whole, whole.tree
        source = self._bundle.imported(module, node)
        return (source, ast.Name(name)) if source else None


def fitted(title: str) -> str:
    """Return the title on one line, cut to what fits the launcher in its small letters."""
    title = " ".join(title.encode("ascii", "replace").decode().split())[:TITLE_WIDTH]
    if SMALL.width(title) > TITLE_WIDTH:
        while SMALL.width(title + "..") > TITLE_WIDTH:
            title = title[:-1].rstrip()
        title += ".."
    return title


def icon_art(icon: str, folder: Path) -> str:
    """Return an icon's text art, or raise ValueError."""
    art = png.art_of(icon, folder)
    if not art.strip():
        return ""
    sprite = Sprite(art)
    if sprite.width > ICON_WIDTH or sprite.height > ICON_HEIGHT:
        raise ValueError(
            f"an icon is at most {ICON_WIDTH}x{ICON_HEIGHT} pixels, "
            f"and this is {sprite.width}x{sprite.height}"
        )
    return art.replace("o", ".")  # An icon is drawn on black, so it needs no mask.


def _bound(body: list[ast.stmt]) -> Iterator[tuple[str, ast.AST]]:
    for statement in body:
        match statement:
            case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, value):
                if value:
                    yield name, value
            case ast.ClassDef(name):
                yield name, statement
            case ast.ImportFrom(_, aliases):
                yield from ((alias.asname or alias.name, statement) for alias in aliases)


def _names_our_game(module: Module, kind: ast.AST) -> bool:
    """Tell whether a class's base is Game, or a built-in game."""
    for base in map(ast.unparse, vars(kind)["bases"]):
        origin = dict(_bound(module.tree.body)).get(base)
        imported = isinstance(origin, ast.ImportFrom) and origin.module
        if base.rpartition(".")[2] == "Game" or str(imported).startswith("monocade.game"):
            return True
    return False
