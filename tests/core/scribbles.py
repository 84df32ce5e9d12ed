"""Prints a checksum of each of some frames of random drawing. Any Python can run it."""

from monocade import shapes
from monocade.font import LARGE, SMALL
from monocade.rng import Random
from monocade.screen import Screen
from monocade.sprite import Sprite
from monocade.tilemap import TileMap

# On both sides of each limit at which the drawing takes another way, and of 31 and 32 bits.
FAR_OFF = (300, 8191, 8193, 70_000, 2**27 - 1, 2**27 + 1, 2**30, 2**31, 2**32, 2**32 + 9, 2**40)
TEXTS = ("", "i", "Wavy jig 10%", "é漢 ~\n", "A line that is far too long to fit on one screen")


class Scribbler:
    def __init__(self, seed):
        self.dice = dice = Random(seed)
        self.screen = Screen()
        sizes = ((1, 1), (8, 8), (9, 17), (30, 5), (5, 70))
        self.sprites = [
            Sprite(self.art(2 * width, height, dice.choice(("#.", "#.o", "#o"))), frames=2)
            for width, height in sizes
        ]
        self.maps = [
            TileMap(self.art(20, 9, "ab."), {c: Sprite(self.art(*size, "#.")) for c in "ab"})
            for size in ((8, 8), (16, 16), (8, 16))
        ]

    def art(self, width, height, characters):
        choose = self.dice.choice
        return "\n".join("".join(choose(characters) for _ in range(width)) for _ in range(height))

    def numbers(self, count):
        dice = self.dice
        return [
            dice.choice(FAR_OFF) * dice.choice((-1, 1))
            if not dice.below(8)
            else dice.between(-20, 80 if place & 1 else 140)
            for place in range(count)
        ]

    def scribble(self):
        dice, screen, numbers = self.dice, self.screen, self.numbers
        ink, font, level = [dice.below(3)], [dice.choice((SMALL, LARGE))], dice.choice(self.maps)
        draw, arguments = dice.choice(
            (
                (screen.pixel, numbers(2) + ink),
                (dice.choice((screen.fill, screen.rect, screen.line)), numbers(4) + ink),
                (screen.clip, numbers(dice.choice((0, 4)))),
                (screen.sprite, [dice.choice(self.sprites)] + numbers(2) + ink + numbers(2)),
                (screen.sprite, [dice.choice(self.sprites)] + numbers(2) + ink),
                (screen.text, [dice.choice(TEXTS)] + numbers(2) + font + ink),
                (screen.number, numbers(3) + font + ink + [dice.below(12)]),
                (dice.choice((shapes.circle, shapes.fill_circle)), [screen] + numbers(3) + ink),
                (dice.choice((shapes.triangle, shapes.fill_triangle)), [screen] + numbers(6) + ink),
                (level.draw, [screen] + numbers(2)),
            )
        )
        return draw(*arguments)


def main(frames):
    scribbler = Scribbler(1)
    screen = scribbler.screen
    panel = bytearray(1024)

    def send(start, end):
        panel[start:end] = screen.back[start:end]

    for frame in range(frames):
        if not frame % 4:
            screen.clear()
        checksum = sum(scribbler.scribble() or 0 for _ in range(5)) % 1_000_003
        screen.present(send)
        screen.clip()
        for byte in panel:
            checksum = (checksum * 251 + byte) % 1_000_003
        print("frame", frame, checksum)
