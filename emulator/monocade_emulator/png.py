"""Turns a PNG file into text art: light is lit, dark is dark, and transparent is masked."""

import io
import os
import re
import warnings
from pathlib import Path

from monocade_emulator.errors import CommandError
from monocade_emulator.files import read_bytes

MAX_PIXELS = 16 * 128 * 64  # 32 KB of a board's memory, for lit pixels and dark ones.
# Nothing outside the game's folder, and only names that every system and a FAT drive can hold.
NAME = re.compile(r"([\w-]([\w .-]*[\w-])?/)*[\w-][\w .-]*\.[Pp][Nn][Gg]", re.ASCII)
_DARK, _LIT, _CLEAR = b"o#."


def is_name(art: str) -> bool:
    return art.lower().endswith(".png")


def locate(folder: Path, name: str) -> Path:
    if not NAME.fullmatch(name):
        raise ValueError(
            f"{name[:60]!r} is not a picture's name: it must lie beside the module or below it, "
            "with / between folders, and use only letters, digits, spaces, _ - and ."
        )
    return folder / name


def art_of(text: str, folder: Path) -> str:
    """Return the art of the picture that `text` names, or else `text` itself."""
    return text_art(locate(folder, text)) if is_name(text) else text


def text_art(path: Path) -> str:
    """Return the picture's rows, or raise ValueError."""
    from PIL import Image  # Slow to import, and most games have no PNG.

    if not os.path.isfile(path):
        raise ValueError(f"there is no picture {path}")
    too_large = f"{path} is too large for a board: a picture has at most {MAX_PIXELS} pixels"
    try:
        with warnings.catch_warnings(action="ignore"):
            image: Image.Image = Image.open(io.BytesIO(read_bytes(path)), formats=["PNG"])
            if image.width * image.height > MAX_PIXELS:
                raise CommandError(f"{too_large}, and this is {image.width}x{image.height}")
            colours = image.convert("RGBA")
            # Pillow clips 16-bit grey, where it should scale it.
            deep = image.mode.startswith("I")
            grey = image.convert("I").point(lambda level: level / 257) if deep else colours
            light = grey.convert("L").point(lambda level: _LIT if level >= 128 else _DARK)
    except CommandError as error:
        raise ValueError(str(error)) from error
    except Image.DecompressionBombError as error:
        raise ValueError(too_large) from error
    except (OSError, SyntaxError, ValueError) as error:
        raise ValueError(f"{path} is not a PNG image, or is damaged") from error
    light.paste(_CLEAR, mask=colours.getchannel("A").point(lambda alpha: 255 * (alpha < 128)))
    text = light.tobytes().decode()
    return "\n".join(text[at : at + image.width] for at in range(0, len(text), image.width))
