"""What marks a user's game out from others of its name."""

import os
import zlib

from monocade_emulator.machine.origin import SAMPLE, Origin
from monocade_tools.source.bundle import Bundle, name_of
from monocade_tools.source.game_class import lineage_of
from monocade_tools.source.label import Label


def origin_of(bundle: Bundle) -> Origin | None:
    """Return None while the game's main file cannot be read."""
    if bundle.main.error:
        return None
    text = "".join(sorted(module.source for module in bundle.modules.values()))
    lines = {line.strip() for line in text.splitlines() if "import " not in line} - {""}
    sample = sorted({_checksum(line) >> 8 for line in lines})[:SAMPLE]
    place = _storable(os.path.normcase(os.path.realpath(bundle.path)).removesuffix(".py"))
    kind = _checksum("".join(node.name for _, node in lineage_of(bundle)[:1]))
    name, title = (_storable(text) for text in (name_of(bundle.path), Label(bundle).title))
    return Origin(name, title, kind, place, _checksum(text), sample)


def _checksum(text: str) -> int:
    return zlib.crc32(_storable(text).encode()) >> 4


def _storable(text: str) -> str:
    return text.encode(errors="replace").decode()  # A file's name may not be valid UTF-8.
