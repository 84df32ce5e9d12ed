"""The console's own menus, saving, and switching between games."""

from tests.bench.board_sections.bench import each, print_heading, print_row
from tests.rig import moves


def menus(bench):
    twin = bench.twin
    twin.home()
    twin.wait(50)
    bench.table("Menus")
    with bench.measuring():
        bench.add("Idle tick", each(twin.wait(50)))
    bench.presses("Launcher: move", "down down down up up up")
    bench.choice("Open Settings (imports)", "Settings", loads=True)
    bench.presses("Settings: move", "down down down up up")
    bench.presses("Settings: change a value", "right left left right")
    bench.choice("Open the hardware test (imports)", "Hardware test", loads=True)
    bench.presses("Hardware test: a button", "up left down right a")
    twin.press("b", ticks=105)
    bench.choice("Screen change: Erase scores", "Erase scores")
    bench.presses("Screen change: back to Settings", "b")
    bench.presses("Screen change: back to the launcher", "b")


def open_game(bench, title):
    """Print the rows for getting from the launcher into a game, by way of its setup screen."""
    twin = bench.twin
    twin.home()
    bench.choice(f"Open {title} (imports)", title, loads=True)
    with bench.measuring():
        moved = [twin.press(button) for button in ["down"] * 4 + ["up"] * 4]
        bench.add("Setup: move", [turns[:1] for turns in moved])
        bench.add("Setup: move, until its card is shown", moved)
    bench.choice("Screen change: More", "More")
    bench.presses("More: move", "down down down up up up")
    bench.presses("More: scroll", "up down up")
    bench.presses("More: change an option", "right left")
    bench.choice("Screen change: Controls (imports)", "Controls", loads=True)
    bench.presses("Screen change: back to More", "b")
    bench.choice("Screen change: Scores (imports)", "Scores", loads=True)
    twin.press("b")
    bench.choice("Start the game", "Play", loads=True)


def pause_and_resume(bench):
    twin = bench.twin
    play = twin.shell.play

    def pause():
        twin.set_button("b", True)
        turns = twin.until(lambda: twin.shell.scene is not play)
        twin.set_button("b", False)
        twin.tick()
        return turns[-1:]

    with bench.measuring():
        bench.add("Screen change: pause", [pause()])
    bench.choice("Screen change: resume", "Resume")


def saving(bench):
    """Each save is made by a tick that has nothing else to do."""
    twin = bench.twin

    def next_save():
        before = bytes(twin.storage)
        return [twin.until(lambda: twin.storage != before)[-1:]]

    bench.table("Saving")
    twin.start("mines", level="expert", guessing="on")
    twin.press("a")
    moves.settle(twin)
    twin.press("b", ticks=60)
    with bench.measuring():
        bench.add("An unfinished expert game", next_save())
    twin.home()
    twin.choose("Settings")
    twin.select("Brightness")
    twin.press("left")
    with bench.measuring():
        bench.add("The settings", next_save())
    erases = twin.device.chip.erases
    twin.run("shell.saves.write('bench/filler', bytes(shell.saves.room() - 100))")
    twin.tick()
    twin.run("shell.saves.write('bench/filler', b'')\nshell.saves.make_room(1024)")
    with bench.measuring():
        bench.add("Compacting full storage", next_save())
    assert twin.device.chip.erases > erases


def switching(bench):
    twin = bench.twin
    print_heading("Switching games", "Switches", "Free heap at the launcher, bytes")
    for switch in range(1, bench.switches + 1):
        twin.open("Snake" if switch % 2 else "Minesweeper")
        twin.press("a")
        twin.home()
        if switch in (2, 4, bench.switches) or switch % 50 == 0:
            print_row(switch, f"{twin.device.ask('free_heap()'):,}")
