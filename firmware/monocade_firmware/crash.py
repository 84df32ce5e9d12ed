"""Finding the line that is to blame for an exception."""

from __future__ import annotations

import traceback

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# `monocade flash` joins the console's modules into a few files, and lists here where each went.
PLACES = "/lib/monocade_firmware/places.txt"


def trace(error: BaseException) -> str:
    """Return the traceback, with each frame in the source file that it came from."""
    lines = _lines(error)
    places = _Places()
    for at in range(len(lines)):
        path, line = _frame(lines[at])
        source, source_line = places.source_of(path, line)
        if source != path:
            start, _, end = lines[at].partition(path)
            lines[at] = start + source + end.replace(str(line), str(source_line), 1)
    return "\n".join(lines)


def blame(error: BaseException, is_game_file: Callable[[str], bool]) -> tuple[str, int]:
    """Return the file and line at which a game was last running, or "" and 0.

    A deeper line in the console is passed over, as the game only misused it.
    """
    for text in reversed(_lines(error)):
        path, line = _frame(text)
        if path and is_game_file(path):
            return _Places().source_of(path, line)
    return "", 0


def describe(error: BaseException, is_game_file: Callable[[str], bool]) -> str:
    """Return what fits on the panel: the game's file and line, then the error."""
    path, line = blame(error, is_game_file)
    name = path.replace("\\", "/").split("/")[-1]
    text = (f"{name} line {line}\n" if path else "") + summary(error)
    return text.encode("utf-8", "replace").decode()  # A desktop file's name need not be text.


def summary(error: BaseException) -> str:
    try:
        return f"{type(error).__name__}: {error}"
    except Exception:  # A game's own exception may fail to describe itself.
        return type(error).__name__


def _lines(error: BaseException) -> list[str]:
    return "".join(traceback.format_exception(error)).split("\n")


def _frame(text: str) -> tuple[str, int]:
    """Return the path and line number in a traceback's line, or "" and 0.

    A board gives a traceback only as translated text, so look for a quoted path and a number.
    """
    words = text[text.rfind('"') :].replace(",", " ").split()
    numbers = [int(word) for word in words if not word.strip("0123456789")]
    if text[:2] == "  " and text[2:3] != " " and '"' in text and numbers:
        return text[text.find('"') + 1 : text.rfind('"')], numbers[0]
    return "", 0


class _Places:
    _text = ""

    def source_of(self, path: str, line: int) -> tuple[str, int]:
        """Return the source file and line for a line of a linked file. Others are unchanged."""
        if not path.endswith(".mpy"):
            return path, line
        if not self._text:
            try:
                with open(PLACES) as file:
                    self._text = file.read()
            except OSError:
                pass
        start = self._text.find(path + " ")
        words = self._text[start : self._text.find("\n", start)].split() if start >= 0 else ()
        for at in range(len(words) - 2, 0, -2):
            if int(words[at]) < line:
                return words[at + 1], line - int(words[at])
        return path, line
