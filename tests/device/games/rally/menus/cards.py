from monocade.modes import Mode, Setup
from monocade.sprite import Sprite

FLAG = Sprite("""
    #####
    #####
    #....
    #....
""")
SETUP = Setup(
    modes=(
        Mode("Time trial", {"rivals": 0}, FLAG, "Beat the clock", ("laps",)),
        Mode("Duel", {"rivals": 1}, FLAG, "First past the flag"),
    )
)


def controls(choices, console, game):
    return [("Right", f"Pass {choices['rivals']} rival"), (FLAG, "The finish")]
