"""Makes the pictures for the README and the docs, by playing: python tools/pictures.py [FOLDER]"""

import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pygame
from PIL import Image

from monocade import TICK_MS
from monocade.input import BUTTONS
from monocade_emulator.runs.live import Live, Plan
from monocade_emulator.runs.machine import Machine
from monocade_emulator.runs.run import Outputs
from monocade_emulator.testing import Player
from monocade_emulator.window import keymap, layout
from monocade_emulator.window.face import Face, Status
from monocade_emulator.window.inspector import Inspector
from monocade_emulator.window.oled import Oled
from monocade_emulator.window.pen import BODY

ROOT = Path(__file__).parents[1]
STEPS = {(0, -1): "up", (0, 1): "down", (-1, 0): "left", (1, 0): "right"}
SEED = 3


class Stage:
    """The window's face on a real console. While `rolling`, every second tick is filmed."""

    def __init__(self) -> None:
        self._run = Live(Plan(seed=SEED), Outputs())
        self.machine = self._run.machine
        self.status = Status(tint="blue")
        self.rolling = True
        self.frames: list[Image.Image] = []
        self.durations: list[int] = []
        self.inspector = Inspector(self.machine)
        self._surface = pygame.Surface(layout.window_size(5))
        self._face = Face(self._surface, self._run, keymap.defaults(), self.inspector)

    def report(self) -> dict[str, Any]:
        return self.machine.report()

    def photo(self) -> Image.Image:
        self._face.draw(self.status)
        return to_image(self._surface)

    def wait(self, ticks: int) -> None:
        for _ in range(ticks):
            self.inspector.follow(self.inspector.gauge is not None)
            self.inspector.before_tick()
            self._run.tick()
            self.inspector.after_tick()
            assert self._run.error is None, self._run.error
            if self.rolling and self.machine.ticks % 2:
                if self._face.draw(self.status) or not self.frames:
                    self.frames.append(self.photo())
                    self.durations.append(0)
                self.durations[-1] += 2 * TICK_MS

    def press(self, buttons: str, rest: int = 0) -> None:
        for name in buttons.split():
            for down, ticks in ((True, 8), (False, rest)):
                self.status.held = frozenset([name] if down else [])
                self.machine.set_button(BUTTONS[name], down)
                self.wait(ticks)


def to_image(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def glass(machine: Machine, tint: str) -> Image.Image:
    oled = Oled(4, tint)
    oled.show(machine.picture())
    return to_image(oled.surface)


def pilots_turns(seed: int) -> Iterator[str]:
    """Yield the direction of each step that the pilot takes, for a player to copy."""
    twin = Player("snake", seed, pilot="perfect", items="on")
    last: dict[str, Any] = twin.report()
    while last["state"] == "playing":
        twin.wait(1)
        now: dict[str, Any] = twin.report()
        if now["steps"] != last["steps"]:
            yield STEPS[now["head"][0] - last["head"][0], now["head"][1] - last["head"][1]]
        last = now


def play_snake(stage: Stage, turns: Iterator[str], steps: int) -> None:
    facing = ""
    for _ in range(steps):
        done = stage.report()["steps"]
        if (turn := next(turns)) != facing:
            facing = turn
            stage.press(turn)
        while stage.report()["steps"] == done:
            assert stage.report()["state"] == "playing"
            stage.wait(1)


def sweep(stage: Stage, moves: int) -> None:
    """Make the nearest move that a single number forces, so many times."""
    for _ in range(moves):
        report = stage.report()
        cursor_x, cursor_y = report["cursor"]
        forced = [
            (abs(x - cursor_x) + abs(y - cursor_y), x - cursor_x, y - cursor_y, button)
            for x, y, button in forced_moves(report["board"])
        ]
        if report["state"] != "playing" or not forced:
            return
        _, across, down, button = min(forced)
        stage.press("right " * across + "left " * -across + "down " * down + "up " * -down, 4)
        stage.press(button, 22)


def forced_moves(board: list[str]) -> Iterator[tuple[int, int, str]]:
    cells = {(x, y): cell for y, row in enumerate(board) for x, cell in enumerate(row)}
    for (x, y), cell in cells.items():
        around = [(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]
        covered = [at for at in around if cells.get(at) == "#"]
        if cell.isdigit() and covered:
            unflagged = int(cell) - sum(cells.get(at) == "F" for at in around)
            if not unflagged:
                yield x, y, "a"
            elif unflagged == len(covered):
                yield *covered[0], "b"


def film_tour(folder: Path) -> dict[str, Image.Image]:
    """Write the GIF, and return the stills that were taken along the way."""
    stage = Stage()
    stills = {}
    stage.wait(130)
    stills["launcher"] = glass(stage.machine, "yellow-blue")
    stage.press("a", 70)
    stage.rolling = False
    stage.machine.console.start("snake", Player("snake", items="on").game.choices, SEED)
    turns = pilots_turns(SEED)
    play_snake(stage, turns, 2100)
    stage.rolling = True
    stage.inspector.follow(True)
    play_snake(stage, turns, 55)
    stills["snake"] = glass(stage.machine, "white")
    stage.status.inspecting = True
    stage.photo().save(folder / "inspector.png", optimize=True)
    stage.status.inspecting = stage.rolling = False
    stage.inspector.follow(False)
    stage.machine.console.home()
    stage.wait(2)
    stage.rolling = True
    stage.wait(30)
    stage.press("down a a a", 50)
    stage.wait(60)
    sweep(stage, 6)
    stills["mines"] = glass(stage.machine, "blue")
    sweep(stage, 14)
    stage.wait(120)

    # One palette for all frames, so that each stores only what has changed.
    samples = [stills["snake"], *stage.frames[::20]]
    palette = side_by_side(samples, columns=1).quantize(255, Image.Quantize.MAXCOVERAGE)
    first, *rest = (f.quantize(palette=palette, dither=Image.Dither.NONE) for f in stage.frames)
    first.save(
        folder / "hero.gif", save_all=True, append_images=rest, duration=stage.durations, loop=0
    )
    return stills


def other_stills() -> dict[str, Image.Image]:
    duel = Player("snake", SEED, players="cpu", pilot="greedy")
    duel.wait(2600)
    maze = Player("snake", SEED, maze="rooms", pilot="perfect", speed=9)
    maze.wait(14_000)
    breakout = Player(ROOT / "examples" / "breakout.py", SEED)
    breakout.press("a")
    for _ in range(400):
        state = vars(breakout.game)
        breakout.press("left" if state["x"] < state["paddle"] + 7 * 16 else "right", ticks=3)
    return {
        "two-snakes": glass(duel.machine, "blue"),
        "maze": glass(maze.machine, "white"),
        "breakout": glass(breakout.machine, "yellow-blue"),
    }


def campaign_stills() -> list[Image.Image]:
    """Return the map after six levels, and the start of the seventh."""
    player = Player("snake", arena="campaign")
    player.game.console.data = bytes([15, 15, 11, 15, 3, 5, 19])
    player.game.start()
    player.wait(1)
    stills = [glass(player.machine, "white")]
    player.press("a up")
    player.wait(15)
    player.press("right")
    player.wait(60)
    return [*stills, glass(player.machine, "white")]


def setup_stills() -> list[Image.Image]:
    stills = []
    for keys in ("a down down", "a up a" + " down" * 9, "down a down down"):
        player = Player()
        player.press(keys)
        stills.append(glass(player.machine, "white"))
    return stills


def wick_stills() -> list[Image.Image]:
    """Return the level picker, and a moment in each of three levels."""
    stills = []
    for finished, moves in (
        (3, {"": 5}),
        (0, {"a": 1, "right": 150, "right a": 22}),
        (2, {"a": 1, "right b": 110, "right b a": 16}),
        (4, {"a": 1, "left": 45, "left a": 40, "": 30, "right a": 30}),
    ):
        player = Player(ROOT / "examples" / "wick", SEED)
        player.game.console.data = bytes([12] * finished)
        player.game.start()
        for buttons, ticks in moves.items():
            player.hold(buttons, ticks)
        stills.append(glass(player.machine, "white"))
    return stills


def side_by_side(images: list[Image.Image], columns: int, gap: int = 8) -> Image.Image:
    width, height = (max(image.size[axis] for image in images) + gap for axis in (0, 1))
    rows = -(-len(images) // columns)
    sheet = Image.new("RGB", (columns * width + gap, rows * height + gap), BODY)
    for place, image in enumerate(images):
        sheet.paste(image, (gap + place % columns * width, gap + place // columns * height))
    return sheet


def main(folder: Path) -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.init()
    folder.mkdir(parents=True, exist_ok=True)
    stills = film_tour(folder) | other_stills()
    side_by_side(list(stills.values()), columns=3).save(folder / "gallery.png", optimize=True)
    for name in ("snake", "mines", "breakout"):
        stills[name].save(folder / f"{name}.png", optimize=True)
    side_by_side(setup_stills(), columns=3).save(folder / "modes.png", optimize=True)
    side_by_side(wick_stills(), columns=2).save(folder / "wick.png", optimize=True)
    side_by_side(campaign_stills(), columns=2).save(folder / "campaign.png", optimize=True)
    print(f"Wrote the pictures to {folder}")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else ROOT / "docs" / "images")
