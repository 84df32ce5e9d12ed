"""Prints a checksum of every frame of some scripted sessions. Any Python can run it."""

from monocade.display.drawing import Screen
from monocade.shell.shell import Shell
from monocade.storage.log import Saves
from monocade_firmware.library import Library
from tests.monkey import Monkey

# Game, options (None for random ones), and ticks that pass before the monkey starts.
SESSIONS = [
    (None, None, 0),
    (None, None, 2300),
    ("snake", {}, 0),
    ("snake", {"players": "2", "walls": "wrap"}, 0),
    ("snake", {"pilot": "perfect", "size": "6x6", "speed": "9"}, 2500),
    ("snake", {"pilot": "perfect", "size": "63x28", "speed": "9"}, 300),
    ("snake", {"pilot": "perfect", "maze": "rooms", "walls": "wrap", "speed": "9"}, 600),
    ("snake", {"pilot": "greedy", "players": "cpu", "strength": "hard", "speed": "9"}, 600),
    ("snake", {"players": "cpu", "arena": "box"}, 0),
    ("snake", None, 0),
    ("mines", {}, 0),
    ("mines", {"level": "expert"}, 0),
    ("mines", {"size": "30x24", "mines": "130"}, 0),
    ("mines", None, 0),
]
TICKS = 1200


class RoomyLibrary(Library):
    def free(self, collect=True):
        return 1 << 20


def choices_of(kind, texts):
    return {o.name: o.parse(texts[o.name]) if o.name in texts else o.default for o in kind.options}


def play(seed, game, texts, quiet, mouse=True):
    storage = bytearray(b"\xff" * 4096)
    shell = Shell(RoomyLibrary(), Saves(storage), seed)
    keys = shell.keys
    screen = Screen()
    monkey = Monkey(seed, mouse)
    if game:
        kind = shell.library.load(game)
        shell.start(game, monkey.choices(kind) if texts is None else choices_of(kind, texts))
    digest = [0, 0]

    def absorb(values):
        for value in values:
            digest[0] = (digest[0] * 251 + value) % 1_000_003

    def send(start, end):
        absorb((start, end))
        absorb(screen.back[start:end])
        digest[1] += 1

    def set_button(button, down):
        (keys.press if down else keys.release)(button)

    for tick in range(quiet + TICKS):
        if tick >= quiet:
            monkey.act(keys, set_button)
        shell.tick()
        shell.speaker.advance(10)
        absorb((shell.speaker.frequency,))
        if shell.scene.changed:
            shell.draw(screen)
            screen.present(send)
        if shell.saves.due:
            shell.save()
    absorb(storage)
    return digest


def main(mouse=True):
    for seed, (game, texts, quiet) in enumerate(SESSIONS):
        checksum, writes = play(seed, game, texts, quiet, mouse)
        print(seed, game, checksum, writes)


if __name__ == "__main__":
    main()
