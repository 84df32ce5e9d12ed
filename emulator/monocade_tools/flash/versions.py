"""What a player should know about the CircuitPython that a drive has."""

import re

from monocade_tools.boards.builds import Build

RECOMMENDED = "10.3.1"
DOWNLOADS = "https://circuitpython.org/downloads"
_NEWEST_MAJOR = 11  # That is known to read the compiler's files.
# The first release that loads machine code: on an RP2040 or RP2350, and on most other boards.
_FAST_ON_RP2 = (10, 3, 1)
_FAST_ELSEWHERE = (11, 0, 0)


def remarks(version: str | None, build: Build | None) -> list[str]:
    numbers = tuple(map(int, re.findall(r"\d{1,9}", version or "")[:3]))
    if not numbers or numbers[0] > _NEWEST_MAJOR:
        which = f"CircuitPython {numbers[0]}" if numbers else "This version of CircuitPython"
        return [
            f"{which} is not known to read Monocade's compiled files. If the console does not "
            f"start, install CircuitPython {RECOMMENDED} from {DOWNLOADS}, which does."
        ]
    slow = f"CircuitPython {version} loads no machine code, so drawing is several times slower"
    if build and build.port == "raspberrypi" and numbers < _FAST_ON_RP2:
        return [f"{slow} than on {RECOMMENDED} or later."]
    if build and build.port != "raspberrypi" and numbers < _FAST_ELSEWHERE:
        return [f"{slow}. Most ARM boards load it from CircuitPython 11."]
    return []
