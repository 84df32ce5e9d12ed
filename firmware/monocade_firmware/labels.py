"""The built-in games' titles and icons. Linking works them out, so that a board loads no game."""

from __future__ import annotations

from monocade.display.art import parse
from monocade.game import cartridge_of
from monocade.games import BUILT_IN, title_of
from monocade_firmware.library import Library

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.host import Label


def _label(name: str) -> Label:
    kind = Library().load(name)
    icon = cartridge_of(kind).icon
    return kind.title or title_of(name), parse(icon) if icon else None


BUILT_IN_LABELS = {name: _label(name) for name in BUILT_IN}
