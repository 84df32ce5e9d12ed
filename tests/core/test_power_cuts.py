"""Long seeded runs, with the power cut in each of the flash's operations in turn."""

import random
from contextlib import suppress

import pytest

from monocade.input import MENU
from monocade.storage.log import Saves
from monocade_emulator.machine.library import DesktopLibrary
from monocade_emulator.machine.machine import Machine
from monocade_emulator.testing import Player
from monocade_tools.check.checked_game import CheckedGame
from tests.core.crowded import Adventure, Churner, Hoarder, crowded_image
from tests.core.driving import Tapper, choose_row
from tests.core.flash import PAGE, RELEASED, PicoFlash, PowerCutError, contents, store
from tests.monkey import Monkey

TICKS = 30_000
STARTS = {
    "blank": lambda: b"\xff" * 4096,
    "crowded": crowded_image,
    "released": (RELEASED / "2.0.bin").read_bytes,
}


class NotingFlash(PicoFlash):
    """Notes each write with the images before and after it."""

    def __init__(self, image):
        super().__init__(image)
        self.noted = []

    def __setitem__(self, span, data):
        before, erases = bytes(self.image), self.erases
        super().__setitem__(span, data)
        self.noted.append((before, bytes(self.image), span, self.erases > erases))


def cut_short(before, after, span, erases, dice):
    """Yield what a cut leaves before and in each operation of CircuitPython's on an RP2.

    It erases the sector if it must, then programs a page at a time. A cut leaves any of an
    operation's bits as they were.
    """
    if erases:
        yield bytes(byte | dice.getrandbits(8) for byte in before)
        before, span = b"\xff" * len(before), slice(0, len(before))
    for start in range(span.start // PAGE * PAGE, span.stop, PAGE):
        end = start + PAGE
        yield after[:start] + before[start:]
        for odds in (0.5, 0.01):
            unset = [dice.getrandbits(8) * (dice.random() < odds) for _ in range(PAGE)]
            page = zip(before[start:end], after[start:end], unset, strict=True)
            yield after[:start] + bytes(new | old & u for old, new, u in page) + before[end:]


def play(flash, seed, games):
    """Press at random, and yield what each erase came with."""
    library = DesktopLibrary()
    names = [game if isinstance(game, str) else library.add(CheckedGame(game)) for game in games]
    machine = Machine(library=library, storage=flash, seed=seed)
    shell, monkey = machine.shell, Monkey(seed, mouse=False)
    for tick in range(TICKS):
        if tick % 3000 == 2900:
            machine.set_button(MENU, True)
        elif tick % 3000 == 0:
            machine.set_button(MENU, False)
            shell.leave()
            shell.open(names[tick // 3000 % len(names)])
        monkey.act(shell.keys, machine.set_button)
        scene, erases = shell.scene, flash.erases
        was_ready = scene is shell.play and machine.game.state == "ready"
        machine.tick()
        assert machine.crash is None
        if flash.erases > erases:
            has_begun = shell.scene is shell.play and (scene is not shell.play or was_ready)
            yield "start" if has_begun else f"{scene} to {shell.scene}"


@pytest.mark.parametrize(
    ("start", "games"),
    [
        ("blank", (Churner, "snake", Adventure, "mines")),
        ("crowded", ("snake", "mines", Adventure)),
        ("released", (Adventure, "mines", Hoarder, "snake")),
    ],
    ids=STARTS,
)
def test_a_cut_leaves_each_value_old_or_new_and_only_a_start_erases(start, games):
    flash = NotingFlash(STARTS[start]())
    assert set(play(flash, len(start), games)) == {"start"}
    assert len(flash.noted) > 50
    dice = random.Random(1)
    for before, after, span, erases in flash.noted:
        old, new = contents(bytearray(before)), contents(bytearray(after))
        for image in cut_short(before, after, span, erases, dice):
            cut = PicoFlash(image)
            saves = Saves(cut)
            found = {name: saves.read(name) for name in saves.names()}
            for name in {*old, *new, *found}:
                lost = erases and name not in found
                assert lost or found.get(name) in (old.get(name), new.get(name))
            if not erases:
                store(saves, "after/cut", b"!")
                assert contents(cut) == found | {"after/cut": b"!"}


def test_a_cut_as_a_new_game_replaces_an_old_one_leaves_that_or_its_score():
    flash = PicoFlash()
    player = Player(Tapper, storage=flash)
    player.press("up up menu")
    choose_row(player, "Quit")
    found = set()
    for fuse in range(60):
        cut = PicoFlash(flash.image, fuse)
        with suppress(PowerCutError):
            Player(Tapper, storage=cut).press("down a")
        found.add(
            tuple(name in contents(cut) for name in ("tapper/unfinished0", "tapper/scores/best"))
        )
    assert found == {(True, False), (True, True), (False, True)}
