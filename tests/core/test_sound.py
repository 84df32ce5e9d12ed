import itertools

import pytest

from monocade.game import Game
from monocade.input import A
from monocade.music import tune
from monocade.sound import Speaker
from monocade_emulator.testing import Player


def listen(speaker, ticks):
    heard = []
    for _ in range(ticks):
        speaker.advance(10)
        heard.append(speaker.frequency)
    return heard


def test_a_jingle_plays_its_notes_within_the_buzzers_range_and_stops():
    speaker = Speaker()
    speaker.play((440.5, 2, 0, 1, 99_999, 0, 1, 1))
    assert listen(speaker, 6) == [440, 440, 0, 12_000, 30, 0]
    assert not speaker.busy


def test_music_loops_and_keeps_its_time_under_a_jingle():
    speaker = Speaker()
    speaker.loop((100, 2, 200, 2))
    assert listen(speaker, 5) == [100, 100, 200, 200, 100]
    speaker.play((900, 2))
    assert listen(speaker, 4) == [900, 900, 200, 100]


@pytest.mark.parametrize("notes", [(440,), ("a", 1), (float("nan"), 1), (440, None)])
def test_bad_notes_raise_at_once(notes):
    for start in (Speaker().play, Speaker().loop):
        with pytest.raises((TypeError, ValueError)):
            start(notes)


SHOT = (1500, 1, 1200, 1, 900, 1, 600, 1)


class Noisy(Game):
    frame_ticks = 1
    stall = None

    def start(self):
        self.console.music = (100, 30, 200, 30)

    def tick(self, keys):
        if keys.pressed & A:
            self.sound = SHOT

    def draw(self, screen):
        if self.stall:
            self.stall()


def tones(player):
    """Return the list that collects each tone with the time at which it began."""
    hardware = player.machine.hardware
    heard = []
    hardware.set_tone = lambda hertz: heard.append((hertz, hardware.ms))
    return heard


@pytest.mark.parametrize("frame_ms", [0, 25, 80])
def test_slow_frames_lose_no_note_and_do_not_slow_the_music(frame_ms):
    player = Player(Noisy)
    hardware = player.machine.hardware
    player.wait(60)
    player.game.stall = lambda: hardware.sleep(frame_ms / 1000)
    heard = tones(player)
    player.press("a")
    player.wait(600)
    assert [hertz for hertz, _ in heard if hertz > 200] == [1500, 1200, 900, 600]
    assert all(later[1] - earlier[1] >= 8 for earlier, later in itertools.pairwise(heard[:5]))
    bars = [ms for hertz, ms in heard[6:] if hertz == 100]
    assert abs(bars[-1] - bars[0] - 600 * (len(bars) - 1)) <= frame_ms
    assert len(bars) > 5


def test_music_waits_in_a_menu_stops_with_the_game_and_obeys_the_setting():
    player = Player(Noisy)
    shell = player.machine.shell
    player.wait(100)
    assert shell.speaker.frequency == 200
    player.press("menu")
    player.wait(45)
    assert shell.speaker.frequency == 0
    player.press("a")
    player.wait(9)
    assert shell.speaker.frequency == 200
    shell.settings["sound"] = "off"
    shell.wake()
    player.wait(40)
    assert shell.speaker.frequency == 0
    shell.home()
    player.wait(1)
    assert shell.speaker.music is None


@pytest.mark.parametrize(
    ("text", "notes"),
    [
        ("x:d=4,o=4,b=120:a,8c5,p,2g#.,16h6", (440, 50, 523, 25, 0, 50, 415, 150, 1976, 13)),
        ("x::c", (1047, 93, 0, 2)),
        ("Two: words : B=60, D=8,l=15:\r\n A.5, a5., b#4,\n", (880, 73, 0, 2, 880, 75, 523, 50)),
    ],
)
def test_rtttl(text, notes):
    assert tune(text) == notes


def test_every_pitch_is_equal_tempered():
    names = ["c", "c#", "d", "d#", "e", "f", "f#", "g", "g#", "a", "a#", "b"]
    for octave, (step, name) in itertools.product(range(1, 9), enumerate(names)):
        exact = 440 * 2 ** (octave - 4 + (step - 9) / 12)
        assert abs(tune(f"::{name}{octave},p")[0] - exact) < 0.8


def test_rounding_does_not_change_the_tempo():
    assert sum(tune("::" + "32c,32d," * 252)[1::2]) == 6000


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("c,d,e", "name:settings:notes"),
        ("x:b=120:", "1 to 2000 notes"),
        ("x::" + "c," * 2001, "1 to 2000 notes"),
        ("x:b=0:c", "10 to 900"),
        ("x:b=fast:c", "'b=fast' is no setting"),
        ("x::c,8x", "'8x' is no note"),
        ("x::8", "'8' is no note"),
        ("x::c..", "is no note"),
        ("x::3c", "needs a length"),
        ("x:o=9:c", "an octave to 8"),
    ],
)
def test_bad_rtttl_names_the_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        tune(text)
