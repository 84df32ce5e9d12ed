"""Makes the pictures for the README and the docs, by playing: python tools/pictures.py [FOLDER]"""

import math
import os
import sys
from collections.abc import Iterable, Iterator
from itertools import islice, takewhile
from pathlib import Path
from typing import Any

import pygame
from PIL import Image

from monocade import TICK_MS
from monocade.games.snake.campaign.quest import Quest
from monocade.games.snake.field import BONUS, SOLID
from monocade.games.snake.rules import Match
from monocade.input import BUTTONS
from monocade_emulator.machine.machine import Machine
from monocade_emulator.runs.live import Live, Plan
from monocade_emulator.runs.run import Outputs
from monocade_emulator.testing import Player
from monocade_emulator.window import keymap, layout
from monocade_emulator.window.face import Face, Status
from monocade_emulator.window.inspector import Inspector
from monocade_emulator.window.oled import Oled
from monocade_emulator.window.pen import BODY
from monocade_tools.estimate.gauge import Gauge

ROOT = Path(__file__).parents[1]
STEPS = {(0, -1): "up", (0, 1): "down", (-1, 0): "left", (1, 0): "right"}
Stills = dict[str, Image.Image]
SEED = 3
LEVELS_BEFORE = 6  # The tour shows the campaign's next level.
# Each picture that is made of several stills: its columns, and their names.
SHEETS = {
    "gallery": (3, "launcher modes snake map level duel mines breakout wick1"),
    "campaign": (2, "map level"),
    "minesweeper": (3, "mines hint loss"),
    "modes": (3, "versus more levels"),
    "wick": (2, "wick0 wick1 wick2 wick3"),
}


class Stage:
    """The window's face on a real console. While `rolling`, every second tick is filmed."""

    def __init__(self) -> None:
        self._run = Live(Plan(seed=SEED), Outputs())
        self.machine = self._run.machine
        self.status = Status(tint="blue")
        self.rolling = True
        self.frames: list[Image.Image] = []
        self.durations: list[int] = []
        self.inspector = Inspector(self.machine, Gauge)
        self._surface = pygame.Surface(layout.window_size(5))
        self._face = Face(self._surface, self._run, keymap.defaults(), self.inspector)

    def start(self, game: str, seed: int = SEED, **options: Any) -> None:
        self.machine.shell.start(game, Player(game, **options).game.choices, seed)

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
    twin = Player("snake", seed, pilot="perfect")
    last: dict[str, Any] = twin.report()
    while last["state"] == "playing":
        twin.wait(1)
        now: dict[str, Any] = twin.report()
        if now["steps"] != last["steps"]:
            yield STEPS[now["head"][0] - last["head"][0], now["head"][1] - last["head"][1]]
        last = now


def shortest_turns(quest: Quest) -> Iterator[str]:
    """Yield each step of the shortest way to the star, or else to the food or the exit."""
    field = quest.field
    while not quest.over:
        queue = [quest.snakes[0].head]
        firsts = {queue[0]: ""}
        for cell in queue:
            for direction, name in enumerate(("up", "left", "down", "right")):
                beside = field.neighbour(cell, direction)
                if beside not in firsts and field.cells[beside] < SOLID:
                    firsts[beside] = firsts[cell] or name
                    queue.append(beside)
        yield firsts.get(quest.items.cell or quest.food) or firsts[queue[-1]]


def play_snake(stage: Stage, turns: Iterable[str]) -> None:
    facing = ""
    for turn in turns:
        done = stage.report()["steps"]
        if turn != facing:
            facing = turn
            stage.press(turn)
        while stage.report()["steps"] == done:
            assert stage.report()["state"] == "playing"
            stage.wait(1)


def sweep(stage: Stage, moves: int, blunder: bool = False) -> None:
    """Make the nearest move that one number forces, so many times. A blunder opens a mine."""
    for _ in range(moves):
        report = stage.report()
        cursor_x, cursor_y = report["cursor"]
        forced = [
            (abs(x - cursor_x) + abs(y - cursor_y), x - cursor_x, y - cursor_y, button)
            for x, y, button in forced_moves(report["board"])
            if button == "b" or not blunder
        ]
        if report["state"] != "playing" or not forced:
            return
        _, across, down, button = min(forced)
        stage.press("right " * across + "left " * -across + "down " * down + "up " * -down, 2)
        stage.press("a" if blunder else button, 14)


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


def film_menus(stage: Stage) -> Stills:
    stage.wait(130)
    stills = {"launcher": glass(stage.machine, "yellow-blue")}
    stage.press("a", 60)
    stills["modes"] = glass(stage.machine, "blue")
    stage.press("up up up up up", 45)
    return stills


def film_campaign(stage: Stage) -> Stills:
    """From the mode screen, play the first levels unseen, and film the end of the next."""
    stage.rolling = False
    stage.press("a", 20)
    for _ in range(LEVELS_BEFORE):
        stage.press("a", 20)
        play_snake(stage, shortest_turns(vars(stage.machine.game)["match"]))
        stage.wait(200)
        stage.press("a", 20)
    stage.rolling = True
    stage.wait(130)
    stills = {"map": glass(stage.machine, "white")}
    stage.press("a", 50)
    quest = vars(stage.machine.game)["match"]
    stage.rolling = False
    play_snake(
        stage, takewhile(lambda _: quest.scores[0] < quest.variant.foods - 1, shortest_turns(quest))
    )
    stage.rolling = True
    play_snake(stage, islice(shortest_turns(quest), 6))
    stills["level"] = glass(stage.machine, "white")
    play_snake(stage, shortest_turns(quest))
    stage.wait(220)
    return stills


def is_photogenic(match: Match) -> bool:
    """A long snake, a star and food close by, and nothing on the bottom row to hide its wall."""
    field = match.field
    on_bottom = any(field.cells[field.cell(x, field.height - 1)] for x in range(field.width))
    star = match.items.cell != 0 and match.items.kind == BONUS
    snake = match.snakes[0]
    close = math.dist(field.position(snake.head), field.position(match.food)) < 4
    return snake.length > 70 and star and close and not on_bottom


def film_long_snake(stage: Stage) -> Stills:
    stage.rolling = False
    stage.start("snake")
    turns = pilots_turns(SEED)
    match = vars(stage.machine.game)["match"]
    while not is_photogenic(match):
        play_snake(stage, islice(turns, 1))
    stills = {"snake": glass(stage.machine, "white")}
    stage.rolling = True
    stage.inspector.follow(True)
    play_snake(stage, islice(turns, 14))
    stage.status.inspecting = True
    stills["inspector"] = stage.photo()
    stage.status.inspecting = False
    stage.inspector.follow(False)
    play_snake(stage, islice(turns, 34))
    return stills


def film_mines(stage: Stage) -> Stills:
    stage.rolling = False
    stage.machine.shell.home()
    stage.wait(1)
    stage.press("down a", 20)
    stage.rolling = True
    stage.wait(60)
    stage.start("mines", seed=2)  # Single numbers clear this board in eight seconds.
    stage.wait(30)
    stage.press("a", 70)
    sweep(stage, 6)
    stage.wait(40)
    stills = {"mines": glass(stage.machine, "blue")}
    sweep(stage, 30)
    assert stage.report()["state"] == "won"
    stage.wait(120)
    return stills


def film_tour(path: Path) -> Stills:
    """Write the GIF, and return the stills that were taken along the way."""
    stage = Stage()
    stills = film_menus(stage) | film_campaign(stage) | film_long_snake(stage) | film_mines(stage)

    # One palette for all frames, so that each stores only what has changed.
    samples = [stills["snake"], *stage.frames[::20]]
    palette = side_by_side(samples, columns=1).quantize(255, Image.Quantize.MAXCOVERAGE)
    first, *rest = (f.quantize(palette=palette, dither=Image.Dither.NONE) for f in stage.frames)
    first.save(path, save_all=True, append_images=rest, duration=stage.durations, loop=0)
    return stills


def other_stills() -> Stills:
    duel = Player("snake", SEED, players="cpu", pilot="greedy")
    duel.wait(2600)
    breakout = Player(ROOT / "examples" / "breakout.py", SEED)
    breakout.press("a")
    for _ in range(530):
        state = vars(breakout.game)
        breakout.hold("left" if state["x"] < state["paddle"] + 7 * 16 else "right", ticks=3)
    return {"duel": glass(duel.machine, "blue"), "breakout": glass(breakout.machine, "yellow-blue")}


def mines_stills() -> Stills:
    stage = Stage()
    stage.rolling = False
    stage.start("mines", level="expert")
    stage.press("a", 400)
    sweep(stage, 12)
    stage.machine.shell.pause()
    stage.press("down a", 20)
    stills = {"hint": glass(stage.machine, "blue")}
    stage.start("mines")
    stage.press("a", 100)
    sweep(stage, 4)
    sweep(stage, 1, blunder=True)
    stage.wait(150)
    return stills | {"loss": glass(stage.machine, "blue")}


def setup_stills() -> Stills:
    stills = {}
    for name, keys in (
        ("versus", "a down down"),
        ("more", "a up a" + " down" * 9),
        ("levels", "down a down down"),
    ):
        player = Player()
        player.press(keys)
        stills[name] = glass(player.machine, "white")
    return stills


def wick_stills() -> Stills:
    """Return the level picker, and a moment in each of three levels."""
    stills: Stills = {}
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
        stills[f"wick{len(stills)}"] = glass(player.machine, "white")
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
    stills = film_tour(folder / "hero.gif")
    stills |= other_stills() | mines_stills() | setup_stills() | wick_stills()
    for name in ("snake", "breakout", "inspector"):
        stills[name].save(folder / f"{name}.png", optimize=True)
    for name, (columns, parts) in SHEETS.items():
        sheet = side_by_side([stills[part] for part in parts.split()], columns)
        sheet.save(folder / f"{name}.png", optimize=True)
    print(f"Wrote the pictures to {folder}")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else ROOT / "docs" / "images")
