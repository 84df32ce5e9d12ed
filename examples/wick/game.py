"""Wick, a candle, sets out to light the lighthouse: monocade play examples/wick"""

from monocade import sound
from monocade.font import LARGE
from monocade.game import LOST, PLAYING, READY, WON, Cartridge, Game
from monocade.geometry import cosine
from monocade.input import LEFT, RIGHT, A, Input, named
from monocade.screen import BLACK, Screen
from monocade.shapes import circle, fill_circle, fill_triangle
from monocade.tilemap import Camera

from . import art, sounds
from .actors import GRACE, Hero
from .level import Level
from .maps import LEVELS, SHORE

TOP = 8  # The status line is above this.
LIVES = 3
EFFECTS = {  # The sound and the points for each thing that can happen in a level.
    "jump": (sounds.JUMP, 0),
    "spring": (sounds.SPRING, 0),
    "spark": (sounds.SPARK, 10),
    "stomp": (sounds.STOMP, 20),
    "lantern": (sounds.LANTERN, 0),
    "snuff": (sounds.SNUFF, 0),
    "door": (sounds.DOOR, 100),
}
CHEERS = ("BRILLIANT!", "GLOWING!", "DAZZLING!", "ON FIRE!")
ICON = """
    .....#......
    .....##.....
    ....####....
    ....#..#....
    .....##.....
    ............
    ...######...
    ..###.##.#..
    ..###.##.#..
    ..########..
    ...######...
    ...##..##...
"""


def best_of_both(old: bytes, mine: bytes, theirs: bytes) -> bytes:
    """Join what two windows have found, level by level."""
    both = bytes(map(max, mine, theirs))
    return both + mine[len(both) :] + theirs[len(both) :]


class Wick(Game):
    title = "Wick"
    cartridge = Cartridge(icon=ICON, holds_b=True, data_name="levels", merge=best_of_both)
    controls = (("Left/Right", "Walk"), ("A", "Jump; hold for more"), ("Hold B", "Run"))
    plays_outro = True  # The lighthouse turns once the game is won.

    def start(self) -> None:
        # The lasting data has a byte for each finished level: the most sparks found in it.
        self.found = list(self.console.data[: len(LEVELS)])
        self.number = self.last_open = min(len(self.found), len(LEVELS) - 1)
        self.state = READY
        self.lives = LIVES
        self.clock = 0
        self.ending = ""  # "door" or "snuff", while the level stands still to show it.
        self.delay = 0
        self.stale = True  # Whether the status line needs drawing.
        self.go_ashore()

    def go_ashore(self) -> None:
        self.level = Level(SHORE)
        for column, row in self.level.world.find("!")[: len(self.found)]:
            self.level.world.set(column, row, "i")  # A lantern is lit for each finished level.
        self.console.music = sounds.SHORE

    def enter_level(self) -> None:
        self.banner, text, self.music = LEVELS[self.number]
        self.level = level = Level(text)
        self.camera = Camera(level.world, 128, 64 - TOP)
        self.focus = level.hero.y
        self.aim_camera(level.hero)
        self.lives = LIVES
        self.console.music = self.music
        self.console.note = f"level {self.number + 1}"

    def tick(self, keys: Input) -> None:
        self.clock += 1
        level = self.level
        if self.state == READY:
            self.pick_level(keys)
        elif self.ending:
            self.delay += 1
            if self.delay == (130 if self.ending == "door" else 70):
                self.carry_on(level)
        elif self.state == PLAYING:
            event = level.tick(keys.held, keys.pressed)
            self.aim_camera(level.hero)
            if event:
                self.react(level, event)

    def aim_camera(self, hero: Hero) -> None:
        """Keep the ground in view during a jump, and rise only once Wick has landed."""
        if hero.y > self.focus:
            self.focus = hero.y
        elif hero.y < self.focus - 22:
            self.focus = hero.y + 22
        elif hero.y < self.focus and hero.footing:
            self.focus -= 1
        # Moving up and down by two pixels halves the memory that drawing the map takes.
        self.camera.follow(hero.x + 12, self.focus // 2 * 2, slack_x=6)

    def pick_level(self, keys: Input) -> None:
        step = 1 if keys.repeated & RIGHT else -1 if keys.repeated & LEFT else 0
        if step and 0 <= self.number + step <= self.last_open:
            self.number += step
            self.sound = sounds.JUMP
        if keys.pressed & A:
            self.state = PLAYING
            self.enter_level()

    def react(self, level: Level, event: str) -> None:
        self.sound, points = EFFECTS[event]
        self.score += points
        if event == "lantern":
            self.lives = LIVES
        elif event == "snuff":
            self.lives -= 1
        elif event == "door":
            self.score += max(0, 300 - level.clock // 20)  # Five points for each second saved.
            self.banner = self.random.choice(CHEERS)
            self.remember(level.sparks)
        if event == "snuff" or event == "door":
            self.ending = event
            self.delay = 0
            self.console.music = None
        if event != "jump":
            self.stale = True

    def remember(self, sparks: int) -> None:
        if self.number == len(self.found):
            self.found.append(0)
        self.found[self.number] = max(self.found[self.number], sparks)
        self.console.data = bytes(self.found)

    def carry_on(self, level: Level) -> None:
        if not self.lives:
            self.state = LOST
            self.sound = sound.LOSE
            return
        if self.ending == "snuff":
            level.relight()
            self.console.music = self.music
        elif self.number + 1 < len(LEVELS):
            self.number += 1
            self.enter_level()
        else:
            self.state = WON
            self.sound = sound.WIN
            self.outro = 500
            self.go_ashore()
        self.ending = ""
        self.stale = True

    def draw(self, screen: Screen) -> None:
        self.stale = True
        self.draw_changes(screen)

    def draw_changes(self, screen: Screen) -> None:
        if self.state == READY or self.state == WON:
            self.draw_shore(screen)
            return
        if self.stale:
            self.stale = False
            self.draw_status(screen, self.level)
        screen.clip(0, TOP, 128, 64 - TOP)
        self.draw_level(screen, self.level)

    def draw_status(self, screen: Screen, level: Level) -> None:
        screen.fill(0, 0, 128, TOP, BLACK)
        for life in range(LIVES):
            screen.sprite(art.HEART, 6 * life, 1, frame=0 if life < self.lives else 1)
        screen.sprite(art.SPARK, 22, -1)
        screen.number(level.all_sparks, screen.text("/", screen.number(level.sparks, 31, 1), 1), 1)
        screen.text(self.banner, 59, 1)
        screen.number(self.score, 112, 1, digits=4)

    def draw_level(self, screen: Screen, level: Level) -> None:
        left = self.camera.x
        top = self.camera.y - TOP
        beat = level.clock // 12
        level.world.set_tile("*", art.SPARK, beat // 4)
        level.world.set_tile("~", art.WATER, beat // 4)
        level.world.draw(screen, left, top)
        for foe in level.foes:
            if -10 < foe.x - left < 128 and 0 < foe.y - top < 64:
                screen.sprite(foe.sprite, foe.x - left, foe.y - top, frame=beat, flip=foe.flip)
        hero = level.hero
        x = hero.x - left
        y = hero.y - top
        if self.ending == "snuff":
            frame = art.SNUFFED
        elif hero.footing < GRACE:
            frame = art.JUMPING
        else:
            frame = (art.RUNNING if hero.dx else art.STANDING) + beat % 2
        screen.sprite(art.WICK, x - 2, y - 6, frame=frame, flip=hero.flip)
        if self.ending and self.delay < 48:
            circle(screen, x + 3, y + 2, 8 + self.delay // 3)

    def draw_shore(self, screen: Screen) -> None:
        """The level picker, which is also the ending."""
        self.level.world.set_tile("~", art.WATER, self.clock // 48)
        self.level.world.draw(screen)
        screen.sprite(art.LIGHTHOUSE, 107, 12)
        if len(self.found) == len(LEVELS):
            screen.fill(113, 17, 4, 3)
            reach = cosine(self.clock, 44)
            lamp = 121 if reach > 0 else 108
            spread = 1 + abs(reach) // 8
            fill_triangle(screen, lamp, 18, lamp + reach, 18 - spread, lamp + reach, 18 + spread)
        else:
            fill_circle(screen, 93, 8, 5)
            fill_circle(screen, 96, 6, 4, BLACK)
        screen.sprite(art.WICK, 15 + 16 * self.number, 25, frame=self.clock // 20 % 2)
        if self.state == WON:
            screen.text("Light at last!", 2, 2, LARGE)
            return
        name, text, _ = LEVELS[self.number]
        screen.text(name, 2, 2, LARGE)
        if self.number < len(self.found):
            screen.sprite(art.SPARK, 2, 12)
            screen.text(f"{self.found[self.number]}/{text.count('*')}", 12, 14)
        else:
            screen.text(named("PRESS A"), 2, 14)

    def report(self) -> dict[str, object]:
        hero = [self.level.hero.x, self.level.hero.y]
        return {"level": self.number + 1, "lives": self.lives, "hero": hero, "found": self.found}
