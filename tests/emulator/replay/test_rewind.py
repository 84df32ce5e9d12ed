from pathlib import Path

import pytest

from monocade.game import LOST, PLAYING, READY, Cartridge, Game
from monocade.games.snake.saving import CLEARED, medal_count
from monocade.input import A
from monocade.screen import Screen
from monocade.storage.log import CAPACITY, Saves
from monocade.storage.records import ERASED
from monocade.storage.scores import ScoreBook
from monocade_emulator.machine.machine import text_art
from monocade_emulator.replay import rewind
from monocade_emulator.testing import Player
from monocade_emulator.window.transport import Transport
from tests.core.snake.guide import clear_level
from tests.emulator.support import COUNTER, live, random_keys, write_game


def transport_for(run):
    return Transport(run, run.tick)


def rewind_by(transport, wall_ticks):
    transport.start_rewind()
    transport.advance(wall_ticks)


@pytest.mark.parametrize(
    ("game", "options", "keys"),
    [
        ("snake", {"walls": "wrap"}, random_keys(1, 900, "up down left right")),
        ("snake", {"pilot": "perfect", "speed": "9"}, ""),
        ("mines", {"level": "expert"}, "0:a " + random_keys(2, 900, "up left b wheel_down")),
    ],
    ids=["snake", "pilot", "mines"],
)
def test_each_step_back_is_the_game_as_it_was(game, options, keys):
    run = live(game, keys, **options)
    transport = transport_for(run)
    history = {}
    for _ in range(900):
        transport.advance(1)
        if run.session.game.state != READY:
            history[run.session.ticks] = (run.session.game.report(), run.session.game.score)
    transport.start_rewind()
    for _ in range(30):
        transport.advance(17)
        assert (run.session.game.report(), run.session.game.score) == history[run.session.ticks]
    assert (run.session.ticks, run.machine.hardware.crash) == (min(history), None)


def test_the_panel_follows_and_a_pilot_goes_on_as_before():
    run = live("snake", pilot="perfect")
    transport = transport_for(run)
    transport.advance(394)
    early = run.machine.picture()
    transport.advance(206)
    late = run.machine.report()
    rewind_by(transport, 100)
    assert run.machine.picture() == early
    transport.stop_rewind()
    transport.advance(206)
    assert run.machine.report() == late


def test_a_death_can_be_taken_back_and_the_recording_holds_what_stood(monocade):
    run = live("snake", "1:up", record=Path("r"))
    transport = transport_for(run)
    transport.advance(400)
    assert run.machine.report()["state"] == "lost"
    rewind_by(transport, run.session.ticks // 2 - 20)
    transport.stop_rewind()
    transport.advance(120)
    run.leave()
    assert run.machine.report()["state"] == "playing"
    assert monocade("replay r --headless --json").report == run.machine.report()


@pytest.mark.parametrize("aid", ["none", "fast", "slow", "frozen", "rewind"])
def test_only_an_unaided_game_sets_a_record(workdir, aid):
    ending = "        if self.score == 2: self.state = 'won'\n    def draw"
    game = write_game(COUNTER.replace("    def draw", ending))
    run = live(game, "1:a 200:a", storage=bytearray(ERASED * CAPACITY))
    transport = transport_for(run)
    transport.advance(50)
    if aid == "rewind":
        rewind_by(transport, 5)
        transport.stop_rewind()
    elif aid != "none":
        setattr(transport, aid, True)
        transport.advance(8)
        setattr(transport, aid, False)
    transport.advance(200)
    assert run.machine.report()["state"] == "won"
    records = ScoreBook(run.machine.shell.saves).entries("counter", "best")
    assert len(records) == (aid in ("none", "fast"))


@pytest.mark.parametrize("own", [False, True])
def test_a_rewound_game_sets_no_record_even_when_it_is_continued(workdir, own):
    game = write_game(COUNTER + "    def save(self): return b'x'") if own else "mines"
    storage = bytearray(ERASED * CAPACITY)
    run = live(game, "1:a", storage=storage)
    transport = transport_for(run)
    transport.advance(300)
    rewind_by(transport, 5)
    run.leave()
    later = live(game, "5:a", storage=storage)
    transport_for(later).advance(50)
    continued = later.machine.game
    assert (continued.state, continued.ranked) == ("playing", False)
    assert continued.console.unranked_because == "it was rewound"


def test_speeds_and_single_steps():
    run = live("snake")
    transport = transport_for(run)
    ticks = []
    for mode in ("slow", "fast", "frozen"):
        setattr(transport, mode, True)
        for _ in range(8):
            transport.advance(1)
        ticks.append(run.machine.ticks)
    transport.step()
    assert [*ticks, run.machine.ticks] == [2, 34, 34, 35]


def test_only_so_much_is_remembered(monkeypatch):
    monkeypatch.setattr(rewind, "COPIES", 3)
    run = live("snake", "1:up", walls="wrap")
    transport = transport_for(run)
    transport.advance(1000)
    rewind_by(transport, 1000)
    assert run.session.ticks == 702


def test_a_game_that_cannot_be_copied_plays_on_and_says_why(workdir):
    run = live(write_game(COUNTER + "    def start(self): self.g = (n for n in [1])"), "5:a")
    transport = transport_for(run)
    transport.advance(20)
    transport.start_rewind()
    assert "generator" in run.notices[-1]
    assert (transport.rewinding, run.machine.game.score) == (False, 1)


class Collector(Game):
    """A adds to its lasting data, and so does a loss, which B brings."""

    def tick(self, keys):
        if keys.pressed:
            self.console.data += b"a" if keys.pressed & A else b"x"
            self.state = PLAYING if keys.pressed & A else LOST


def test_it_stops_at_what_was_saved_even_before_that_is_written():
    storage = bytearray(ERASED * CAPACITY)
    run = live(Collector, "50:a 150:a", storage=storage)
    transport = transport_for(run)
    transport.advance(300)
    rewind_by(transport, 1000)
    transport.stop_rewind()
    assert (run.session.ticks, run.machine.game.console.data) == (151, b"aa")
    assert "saved" in run.notices[-1]
    transport.advance(1)
    assert Saves(storage).read("collector/data") == b"aa"


class Runner(Game):
    """A is a checkpoint. B loses, and stores the ticks that were run if that is the best."""

    def start(self):
        self.state = PLAYING

    def tick(self, keys):
        self.score += 1
        if keys.pressed & A:
            self.console.checkpoint()
        elif keys.pressed:
            self.console.data = max(self.console.data, bytes([self.score]))
            self.state = LOST

    def save(self):
        return bytes([self.score])


class MergingRunner(Runner):
    cartridge = Cartridge(merge=lambda old, mine, theirs: max(mine, theirs))


@pytest.mark.parametrize(("game", "state"), [(Runner, LOST), (MergingRunner, PLAYING)])
def test_what_a_loss_stored_stays_and_only_with_a_merge_is_the_loss_taken_back(game, state):
    player = Watched(game)
    player.wait(200)
    player.press("up")
    best = player.game.console.data
    player.rewind()
    assert player.game.state == state
    player.press("up")
    player.wait(150)
    assert player.machine.shell.saves.read(game.__name__.lower() + "/data") == best > b"\xc7"


def test_it_stops_at_a_checkpoint():
    player = Watched(Runner)
    player.wait(100)
    player.press("a")
    player.wait(100)
    player.rewind()
    assert 100 < player.game.score < 105


class Watched(Player):
    """Ticks through a transport, as the window does."""

    def wait(self, ticks):
        self.transport = getattr(self, "transport", None) or transport_for(self._run)
        self.transport.advance(ticks)

    def rewind(self):
        rewind_by(self.transport, 500)
        self.transport.stop_rewind()


@pytest.mark.parametrize("after", [0, 30, 100])
def test_backspace_after_an_exit_or_on_the_map_costs_no_medal(after):
    player = Watched("snake", arena="campaign")
    for level in (1, 2):
        player.rewind()
        player.press("a")
        player.rewind()
        clear_level(player)
        player.wait(after)
        player.rewind()
        player.wait(150)
        player.press("a")
        assert medal_count(player.machine.shell.saves.read("snake/data")) == 3 * level


def test_the_card_says_why_a_rewound_level_has_no_medals():
    player = Watched("snake", arena="campaign")
    player.press("a right")
    player.wait(20)
    player.rewind()
    clear_level(player)
    player.wait(150)
    screen = Screen()
    screen.text("it was rewound", 0, 0)
    player.assert_shows(" ".join(row[:56] for row in text_art(screen.back)[:5]), 68, 29)
    assert player.game.console.data[0] == CLEARED
