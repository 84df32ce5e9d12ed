"""Finding the line that is to blame for an exception."""

from __future__ import annotations

import traceback

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def blame(error: BaseException, is_game_file: Callable[[str], bool]) -> tuple[str, int]:
    """Return the file and line at which a game was last running, or "" and 0.

    A deeper line in the console is passed over, as the game only misused it. A board gives a
    traceback only as text, in its own language: a frame is a word, a quoted path and a number.
    """
    place = "", 0
    for text in "".join(traceback.format_exception(error)).split("\n"):
        path = text[text.find('"') + 1 : text.rfind('"')]
        words = text[text.rfind('"') :].replace(",", " ").split()
        numbers = [int(word) for word in words if not word.strip("0123456789")]
        if text[:2] == "  " and text[2:3] != " " and numbers and is_game_file(path):
            place = path, numbers[0]
    return place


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
