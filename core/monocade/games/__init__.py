"""The built-in games. Each is a folder like anyone's, whose `game` module has its Game."""

BUILT_IN = ("snake", "mines")  # In the launcher's order.

# The game that the launcher shows when it is left alone, with the first options that fit.
DEMO_GAME = "snake"
DEMO_OPTIONS = (
    {"pilot": "perfect", "items": "off", "speed": "7"},
    {"pilot": "greedy", "items": "off", "speed": "7"},
)


def title_of(name: str) -> str:
    """Return the title of a game that declares none."""
    return name[:1].upper() + name[1:].replace("_", " ")
