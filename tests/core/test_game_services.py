"""What the console does for a game that asks: lasting data, B as a button, and dice."""

import collections

import pytest

from monocade.game import LOST, WON, Cartridge, Game
from monocade.input import DOWN, UP, A, B
from monocade.rng import Random
from monocade.shell.session import Session
from monocade.storage.log import Saves
from monocade.storage.scores import ScoreBook
from monocade_emulator.testing import Player


class Flash(bytearray):
    writes = 0

    def __init__(self):
        super().__init__(b"\xff" * 4096)

    def __setitem__(self, span, data):
        self.writes += 1
        super().__setitem__(span, data)


class Levels(Game):
    def start(self):
        self.level = self.console.data[0] if self.console.data else 0

    def tick(self, keys):
        if keys.pressed & A:
            self.level += 1
            self.console.data = bytes([self.level])
        if keys.pressed & UP:
            self.state = LOST
        if keys.pressed & DOWN:
            raise KeyError


def scene(player):
    return type(player.machine.shell.scene).__name__


def test_data_is_stored_at_once_and_outlives_a_loss():
    flash = Flash()
    player = Player(Levels, storage=flash)
    player.press("a")
    assert Player(Levels, storage=flash).game.level == 1
    player.press("a up")
    player.wait(100)
    player.press("a")
    assert (scene(player), player.game.level) == ("Play", 2)
    assert Player(Levels, storage=flash).game.level == 2


def test_data_that_keeps_changing_is_stored_every_ten_seconds():
    flash = Flash()
    player = Player(Levels, storage=flash)
    player.press("a " * 250, ticks=9)
    assert flash.writes == 3
    player.wait(600)
    assert (flash.writes, Saves(flash).read("levels/data")) == (4, bytes([250]))


@pytest.mark.parametrize("way", ["pause", "crash", "switch off"])
def test_data_that_was_waiting_is_stored_however_play_stops(way):
    flash = Flash()
    player = Player(Levels, storage=flash)
    player.press("a a")
    if way == "pause":
        player.press("menu")
    elif way == "crash":
        with pytest.raises(KeyError):
            player.press("down")
    else:
        player.machine.shell.switch_off()
    assert Saves(flash).read("levels/data") == b"\2"


class Runner(Game):
    cartridge = Cartridge(holds_b=True)
    controls = (("A", "Something"),) * 7

    def start(self):
        self.held = []

    def tick(self, keys):
        self.held.append(keys.held)


class Pair(Runner):
    cartridge = None

    def start(self):
        super().start()
        self.shared_pad = True


@pytest.mark.parametrize("kind", [Runner, Pair])
def test_b_can_be_held_and_up_with_down_pauses_without_a_move(kind):
    player = Player(kind)
    player.press("b", ticks=200)
    assert (scene(player), player.game.held.count(B)) == ("Play", 200)
    player.machine.set_button(UP, True)
    player.press("down", ticks=60)
    assert scene(player) == "Pause"
    assert set(player.game.held) == {0, B}
    player.machine.set_button(UP, False)
    player.wait(60)
    player.press("down down a")
    assert scene(player) == "Help"
    assert player.machine.shell.scene.lines[-1] == ("Up+Down", "Hold both to pause")


def test_rolling_from_up_to_down_holds_each_in_turn():
    player = Player(Runner)
    for button, down in ((UP, True), (DOWN, True), (UP, False), (DOWN, False)):
        player.machine.set_button(button, down)
        player.wait(2)
    assert player.game.held[1:] == [UP, UP, 0, 0, DOWN, DOWN, 0, 0]


@pytest.mark.parametrize(("state", "score", "kept"), [(WON, 0, 0), (WON, -7, -7), (LOST, 0, None)])
def test_a_win_is_a_result_whatever_its_score(state, score, kept):
    player = Player(Levels)
    player.game.state, player.game.score = state, score
    player.wait(100)
    assert ScoreBook(player.machine.shell.saves).best("levels", "best") == kept
    assert scene(player) == ("GameOver" if kept is None else "Initials")


def test_a_board_stops_a_game_whose_state_is_none_of_ours():
    session = Session("levels", Levels, {}, 0)
    session.game.state = "LOST"
    with pytest.raises(ValueError, match="state cannot be 'LOST'"):
        session.tick()


def test_choice_and_shuffle_are_fair():
    random = Random(1)
    orders = collections.Counter()
    for _ in range(6000):
        items = bytearray(b"abc")
        random.shuffle(items)
        orders[bytes(items), random.choice("xy")] += 1
    assert len(orders) == 12
    assert all(430 < count < 570 for count in orders.values())
    random.shuffle([])
    with pytest.raises(IndexError, match="nothing to choose"):
        random.choice(())
