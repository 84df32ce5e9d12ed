"""The built-in games. Each is a package whose `game` module holds its Game subclass."""

# Name and title, in the launcher's order.
BUILT_IN = (("snake", "Snake"), ("mines", "Minesweeper"))

# The game that the launcher shows when it is left alone, with the first options that fit in memory.
DEMO_GAME = "snake"
DEMO_OPTIONS = (
    {"pilot": "perfect", "items": "off", "speed": "7"},
    {"pilot": "greedy", "items": "off", "speed": "7"},
)


def title_of(name: str) -> str:
    for known, title in BUILT_IN:
        if known == name:
            return title
    return name[:1].upper() + name[1:].replace("_", " ")
