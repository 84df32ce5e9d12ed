"""A game's title, icon and name for its data. The launcher never imports a game to learn them."""

from __future__ import annotations

import ast
from pathlib import Path
from typing import TYPE_CHECKING

from monocade.display.art import parse
from monocade.font import SMALL
from monocade.game import Cartridge
from monocade.games import title_of
from monocade.menus.launcher import ICON_HEIGHT, ICON_WIDTH, TITLE_WIDTH
from monocade.sprite import Sprite
from monocade_emulator import png
from monocade_tools.source.bundle import Bundle, GameModule
from monocade_tools.source.game_class import attribute, declared, lineage_of

if TYPE_CHECKING:
    from monocade import host


class Label:
    """Follows names and base classes through the game's modules, to plain strings."""

    def __init__(self, bundle: Bundle) -> None:
        self.title = ""  # As it is declared.
        self._data_name = ""
        self.icon = ""  # Text art.
        self.faults: list[tuple[Path, int, str, bool]] = []  # File, line, message, is fatal.
        lineage = lineage_of(bundle)
        if title := attribute(bundle, lineage, "title"):
            self.title = self._text(*title, "title")
        if icon := declared(bundle, lineage, "icon"):
            self._read_icon(self._text(*bundle.follow(*icon), "icon"), *icon)
        if data_name := declared(bundle, lineage, "data_name"):
            self._data_name = self._text(*bundle.follow(*data_name), "data_name")

    def for_launcher(self, name: str) -> host.Label:
        icon = parse(self.icon) if self.icon else None
        data_name = fitted(self._data_name) or Cartridge().data_name
        return fitted(self.title or title_of(name)), icon, data_name

    def _read_icon(self, art: str, module: GameModule, node: ast.expr) -> None:
        try:
            self.icon = icon_art(art, module.pictures)
        except ValueError as error:
            self.faults.append((module.path, node.lineno, str(error), True))

    def _text(self, module: GameModule, node: ast.AST, what: str) -> str:
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            return node.value
        message = f"the launcher cannot show this {what}, as it is not a plain string"
        self.faults.append((module.path, getattr(node, "lineno", 1), message, False))
        return ""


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
