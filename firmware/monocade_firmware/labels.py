"""The built-in games' labels. Linking works them out, so that a board loads no game."""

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
    cartridge = cartridge_of(kind)
    icon = parse(cartridge.icon) if cartridge.icon else None
    return kind.title or title_of(name), icon, cartridge.data_name


BUILT_IN_LABELS = {name: _label(name) for name in BUILT_IN}
