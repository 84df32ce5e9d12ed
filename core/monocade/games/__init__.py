"""The built-in games. Each is a package whose `game` module holds its Game subclass.

A large one also has a base of that class, `Cover`, in the package itself: all that its menus need.
"""

# Name and title, in the launcher's order.
BUILT_IN = (("snake", "Snake"), ("mines", "Minesweeper"))

# The game that the launcher shows when it is left alone, and the free memory for its best pilot.
DEMO_GAME = "snake"
DEMO_OPTIONS = {"items": "off", "speed": "7"}
DEMO_PILOT_BYTES = 59_000


def title_of(name: str) -> str:
    for known, title in BUILT_IN:
        if known == name:
            return title
    return name[:1].upper() + name[1:].replace("_", " ")
