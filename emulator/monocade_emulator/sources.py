"""Reading the Python files that users give us: games and boards."""

from importlib.util import decode_source
from pathlib import Path

from monocade_emulator.errors import CommandError

MAX_BYTES = 256 * 1024  # More than any of the boards has the memory to compile.


def read_source(path: Path) -> str:
    """Return the file's text as Python reads it: no byte order mark, and plain line ends."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise CommandError(f"cannot read {path}: {error.strerror}") from error
    if len(data) > MAX_BYTES:
        raise CommandError(f"{path} is over {MAX_BYTES // 1024} KB, too large for a board")
    try:
        return decode_source(data)
    except (SyntaxError, UnicodeError) as error:
        raise CommandError(f"{path} is not UTF-8 text; save it as UTF-8") from error
