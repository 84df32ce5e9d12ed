"""Cutting a traceback down to what fits on the panel."""

from __future__ import annotations

import traceback


def describe(error: BaseException) -> str:
    """Return the file and line at fault, then the error.

    A game's own line is preferred to a deeper one in the console, which the game only misused.
    """
    place = ""
    in_game = False
    for line in "".join(traceback.format_exception(error)).split("\n"):
        parts = line.split('"')
        if parts[0].strip() == "File" and len(parts) > 2 and "line " in parts[2]:
            path = parts[1].replace("\\", "/").split("/")
            ours = "".join(path[-2:-1]) in (
                "monocade",
                "monocade_firmware",
                "display",
                "shell",
                "menus",
            )
            if not (ours and in_game):
                in_game = not ours
                place = f"{path[-1]} {parts[2].split(',')[1].strip()}\n"
    return f"{place}{type(error).__name__}: {error}"
