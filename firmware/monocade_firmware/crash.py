"""Finding the line that is to blame for an exception."""

from __future__ import annotations

import traceback

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# `monocade flash` joins the console's modules into a few files, and lists here where each went
# and what each changed name stands for.
PLACES = "/lib/monocade_firmware/places.txt"


def trace(error: BaseException) -> str:
    """Return the traceback, with each file, line and name as the source has it."""
    lines = _lines(error)
    is_linked = False
    for at in range(len(lines)):
        text = lines[at]
        path, line = _frame(text)
        if path:
            is_linked = path.endswith(".mpy")
            if is_linked:
                source, source_line = _source_of(path, line)
                start, _, end = text.partition(path)
                end, _, name = end.replace(str(line), str(source_line), 1).rpartition(" ")
                name = _look_up(name + path) or _look_up(name) or name
                lines[at] = f"{start}{source}{end} {name}"
        elif is_linked and text.startswith("AttributeError") and text.endswith("'"):
            start, _, name = text[:-1].rpartition("'")
            lines[at] = f"{start}'{_look_up(name) or name}'"
    return "\n".join(lines)


def blame(error: BaseException, is_game_file: Callable[[str], bool]) -> tuple[str, int]:
    """Return the file and line at which a game was last running, or "" and 0.

    A deeper line in the console is passed over, as the game only misused it.
    """
    for text in reversed(_lines(error)):
        path, line = _frame(text)
        if path and is_game_file(path):
            return _source_of(path, line)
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
    """A board ends each with a carriage return too."""
    return "".join(traceback.format_exception(error)).replace("\r\n", "\n").split("\n")


def _frame(text: str) -> tuple[str, int]:
    """Return the path and line number in a traceback's line, or "" and 0.

    A board gives a traceback only as translated text, so look for a quoted path and a number.
    """
    words = text[text.rfind('"') :].replace(",", " ").split()
    numbers = [int(word) for word in words if not word.strip("0123456789")]
    if text[:2] == "  " and text[2:3] != " " and '"' in text and numbers:
        return text[text.find('"') + 1 : text.rfind('"')], numbers[0]
    return "", 0


def _source_of(path: str, line: int) -> tuple[str, int]:
    """Return the source file and line for a line of a linked file. Others are unchanged."""
    words = _look_up(path).split() if path.endswith(".mpy") else []
    for at in range(len(words) - 2, -1, -2):
        if int(words[at]) < line:
            return words[at + 1], line - int(words[at])
    return path, line


def _look_up(key: str) -> str:
    """Return the rest of the line that begins with a word, or "". The heap may be nearly full."""
    start = f"\n{key} ".encode()
    try:
        with open(PLACES, "rb") as file:
            while lines := file.read(1024) + file.readline():
                rest = (b"\n" + lines).partition(start)[2]
                if rest:
                    return rest.partition(b"\n")[0].decode()
    except OSError:
        pass
    return ""
