"""A game whose tick is 20 or 30 ms, on the whole emulated console."""

import random
from pathlib import Path

import pytest

from monocade.game import LOST, PLAYING, Cartridge, Game
from monocade.input import DOWN, LEFT, MOUSE_LEFT, MOUSE_RIGHT, RIGHT, UP, A, B
from monocade_emulator.testing import Player
from monocade_emulator.window.transport import Transport
from tests.emulator.support import live, random_keys, write_game

SLOW = pytest.mark.parametrize("ms", [20, 30])
ANY = pytest.mark.parametrize("ms", [10, 20, 30])


class Notes(Game):
    def start(self):
        self.seen = []
        self.events = []
        self.frames = []  # How many ticks had run at each draw.

    def tick(self, keys):
        self.seen.append({**vars(keys), "events": keys.events[: keys.count]})
        self.events += keys.events[: keys.count]

    def draw(self, screen):
        self.frames.append(len(self.seen))

    def ticks_with(self, mask, button):
        return [number for number, keys in enumerate(self.seen) if keys[mask] & button]


def paced(ms, base=Notes, holds_b=False, **members):
    cartridge = Cartridge(holds_b=holds_b, tick_ms=ms)
    return type("Paced", (base,), {"cartridge": cartridge, **members})


def played(kind, keys, ticks):
    run = live(kind, keys)
    for _ in range(ticks):
        run.tick()
    assert run.error is None
    return run.machine.game


@ANY
def test_the_game_ticks_at_once_and_then_at_its_pace(ms):
    player = Player(paced(ms))
    assert len(player.game.seen) == 1
    player.wait(60)
    assert len(player.game.seen) == 1 + 600 // ms


@pytest.mark.parametrize("ms", [0, 15, 40, "30", None])
def test_check_refuses_another_pace_with_its_line(monocade, ms):
    text = "from monocade.game import Cartridge, Game\nclass Odd(Game):\n"
    write_game(text + f"    cartridge = Cartridge(tick_ms={ms!r})\n", "odd.py")
    result = monocade("check odd.py")
    assert result.code == 1
    assert "odd.py:3" in result.out + result.err
    assert "tick_ms must be 10, 20 or 30" in result.out + result.err


@SLOW
@pytest.mark.parametrize("seed", range(12))
def test_no_press_is_lost_however_a_game_reads_its_keys(ms, seed):
    buttons = "left right a b mouse_left mouse_right"
    keys = random_keys(seed, 300, buttons, gap=1 + seed % 3).replace("+40", "+2")
    quick, slow = (played(paced(each, holds_b=True), keys, 700) for each in (10, ms))
    assert len(quick.events) > 100
    assert slow.events == quick.events
    for button in (LEFT, RIGHT, A, B, MOUSE_LEFT, MOUSE_RIGHT):
        presses = slow.ticks_with("pressed", button)
        assert len(presses) == quick.events.count(button)
        assert set(presses) <= set(slow.ticks_with("held", button))
        assert set(presses) <= set(slow.ticks_with("repeated", button))
    clicks = [
        [(k["x"], k["y"]) for k in game.seen for event in k["events"] if event >= MOUSE_LEFT]
        for game in (quick, slow)
    ]
    assert clicks[0] == clicks[1]
    assert slow.seen[-1]["held"] == 0


def test_a_short_tap_is_held_for_one_tick_and_a_long_one_for_its_length():
    game = played(paced(30), "1:left 10:right+30", 60)
    assert game.ticks_with("held", LEFT) == game.ticks_with("released", LEFT) == [1]
    assert game.ticks_with("held", RIGHT) == list(range(4, 14))


def test_a_second_tap_waits_for_the_next_tick_with_all_that_follows_it():
    game = played(paced(30), "1:a 3:a 3:up", 12)
    assert [keys["events"] for keys in game.seen] == [[], [A, -A], [A, UP, -A, -UP], []]


@SLOW
def test_a_direction_repeats_as_often_as_at_10_ms(ms):
    counts = [len(played(paced(m), "1:up+200", 210).ticks_with("repeated", UP)) for m in (10, ms)]
    assert counts[0] == counts[1] > 20


@SLOW
def test_b_is_only_tapped_and_half_a_second_of_it_pauses(ms):
    player = Player(paced(ms))
    player.press("b", ticks=45)
    assert (player.game.events, player.game.ticks_with("held", B)) == ([B, -B], [])
    player.press("b", ticks=52)
    assert (player.report()["state"], player.game.events) == ("paused", [B, -B])


def test_the_pointer_is_followed_but_a_click_stays_where_it_was():
    player = Player(paced(30))
    player.machine.shell.keys.point(5, 6)
    player.machine.set_button(MOUSE_LEFT, True)
    player.wait(1)
    player.machine.shell.keys.point(50, 60)
    player.wait(5)
    assert [(keys["x"], keys["y"]) for keys in player.game.seen] == [(-1, -1), (5, 6), (50, 60)]


def test_a_press_just_before_a_pause_arrives_after_it_and_the_menu_s_do_not():
    game = played(paced(30), "1:left+5 2:menu 20:down 22:up 30:a", 60)
    assert game.events == [LEFT, -LEFT]
    assert game.seen[-1]["held"] == 0


class Mortal(Notes):
    def tick(self, keys):
        super().tick(keys)
        if keys.pressed & DOWN:
            self.state = LOST
            self.console.actions = ("Again",)

    def resume(self, action):
        self.state = PLAYING


@ANY
@pytest.mark.parametrize("plays_outro", [False, True])
def test_an_outro_lasts_half_a_second(ms, plays_outro):
    player = Player(paced(ms, Mortal, plays_outro=plays_outro))
    player.hold("down")
    ticks = len(player.game.seen)
    player.wait(48)
    assert not player.machine.covered
    assert len(player.game.seen) - ticks == plays_outro * 480 // ms
    player.wait(1)
    assert player.machine.covered


@SLOW
def test_a_press_at_the_end_of_the_outro_is_no_move_when_the_game_goes_on(ms):
    player = Player(paced(ms, Mortal))
    player.hold("down")
    player.wait(48)
    player.hold("left")
    player.machine.shell.play.resume("Again")
    player.wait(10)
    assert player.report()["state"] == "playing"
    assert LEFT not in player.game.events
    assert player.game.seen[-1]["held"] == 0


@pytest.mark.parametrize(
    ("ms", "frame_ticks", "apart"),
    [(10, 3, 3), (20, 3, 1), (30, 3, 1), (30, 1, 1), (20, 4, 2), (30, 5, 1), (30, 6, 2)],
)
def test_frames_come_straight_after_ticks_and_no_further_apart_than_asked(ms, frame_ticks, apart):
    player = Player(paced(ms, frame_ticks=frame_ticks))
    game = player.game
    for _ in range(60):
        ticks, frames = len(game.seen), len(game.frames)
        player.wait(1)
        assert len(game.frames) - frames <= len(game.seen) - ticks
    assert game.frames[1:] == list(range(game.frames[1], len(game.seen) + 1, apart))


def test_a_subclass_that_plays_inherits_the_pace_or_declares_its_own():
    class Chooser(Notes):
        cartridge = Cartridge(plays=lambda choices: chosen, tick_ms=30)

    for members, ticks in (({}, 21), ({"cartridge": Cartridge(tick_ms=20)}, 31)):
        chosen = type("Chosen", (Chooser,), members)
        assert len(played(Chooser, "", 61).seen) == ticks


@SLOW
@pytest.mark.parametrize("phase", range(3))
def test_what_a_player_does_has_been_seen_and_drawn_when_it_returns(ms, phase):
    player = Player(paced(ms))
    game = player.game
    player.wait(phase)
    player.press("a a left")
    assert game.events == [A, -A, A, -A, LEFT, -LEFT]
    player.click(3, 4)
    assert game.events[6:] == [MOUSE_LEFT, -MOUSE_LEFT]
    player.hold("up")
    assert (game.seen[-1]["held"], game.frames[-1]) == (UP, len(game.seen))
    player.press("right", ticks=60)
    assert len(game.ticks_with("held", RIGHT)) == 600 // ms


@ANY
def test_a_single_step_is_one_tick_of_the_game(ms):
    run = live(paced(ms))
    transport = Transport(run, run.tick)
    transport.advance(2)
    transport.step()
    ticks = len(run.machine.game.seen)
    for step in range(1, 4):
        transport.step()
        assert len(run.machine.game.seen) == ticks + step


# Its score follows from everything that it is given, a search's answers included.
MIXER = """\
from monocade.game import Cartridge, Game
class Search:
    calls = 0
    def think(self):
        self.calls += 1
        return None if self.calls % 3 else self.calls
class Mixer(Game):
    cartridge = Cartridge(tick_ms=PACE)
    def start(self):
        self.search = Search()
    def tick(self, keys):
        given = [keys.held, keys.pressed, keys.released, keys.repeated, keys.x, keys.y]
        for number in given + keys.events[: keys.count] + [self.console.ask(self.search) or 0]:
            self.score = (31 * self.score + number) % 100_003
"""


@SLOW
@pytest.mark.parametrize("seed", range(3))
def test_rewind_and_replay_give_the_game_as_it_was(monocade, ms, seed):
    keys = random_keys(seed, 900, "up left a a mouse_left", gap=2).replace("a+40", "a")
    keys += " 100:menu 101:b 301:menu 302:b"
    run = live(write_game(MIXER.replace("PACE", str(ms)), "mixer.py"), keys, record=Path("r"))
    transport = Transport(run, run.tick)
    dice = random.Random(seed)
    scores = {}
    for _ in range(6):
        for _ in range(150):
            transport.advance(1)
            scores[run.session.ticks] = run.session.game.score
        transport.start_rewind()
        transport.advance(dice.randrange(3, 30))
        assert run.session.game.score == scores[run.session.ticks]
        transport.stop_rewind()
    transport.advance(20)
    run.leave()
    assert len(set(scores.values())) > 100
    assert monocade("replay r --game mixer.py --headless --json").report == run.machine.report()
