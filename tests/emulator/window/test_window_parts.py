import itertools
import random
import sys
from array import array
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest

from monocade.font import SMALL
from monocade.input import UP, UP2, A
from monocade_emulator.machine.machine import Machine
from monocade_emulator.replay import file
from monocade_emulator.runs.playback import Playback
from monocade_emulator.runs.run import Outputs
from monocade_emulator.window import buzzer, layout, oled
from monocade_emulator.window.inputs import Inputs
from monocade_emulator.window.pace import MAX_OWED, TICK_NS, Pace
from monocade_emulator.window.pen import two_lines
from monocade_tools.boards.files import load_board
from tests.emulator.support import COUNTER, live, write_game


def tap(window, name, wall_ticks=1):
    scancode = getattr(pygame, "KSCAN_" + name)
    pygame.event.post(pygame.Event(pygame.KEYDOWN, scancode=scancode, mod=0))
    window.turn(wall_ticks)
    pygame.event.post(pygame.Event(pygame.KEYUP, scancode=scancode, mod=0))
    window.turn(1)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def test_late_wake_ups_do_not_add_up_and_a_stall_is_dropped():
    dice = random.Random(0)
    pace, now, ticks = Pace(0), 0, 0
    for _ in range(10_000):
        now += dice.randrange(4 * TICK_NS)
        ticks += pace.owed(now)
    assert ticks == now // TICK_NS + 1
    assert [pace.owed(now + 1000 * TICK_NS) for _ in range(2)] == [MAX_OWED, 0]


@pytest.mark.parametrize("tint", oled.TINTS)
def test_drawing_only_the_changes_gives_the_whole_picture(tint):
    dice = random.Random(1)
    picture = bytearray(dice.randbytes(1024))
    glass = oled.Oled(4, tint)
    glass.show(bytes(picture))
    for at in [0, 127, 896, 1023, *dice.sample(range(1024), 30)]:
        picture[at] ^= dice.randrange(1, 256)
        (area,) = glass.show(bytes(picture))
        assert area.size == (5 * 4, 12 * 4)
    fresh = oled.Oled(4, tint)
    fresh.show(bytes(picture))
    assert pixels(glass.surface) == pixels(fresh.surface)


def test_the_top_of_a_two_colour_panel_is_yellow_and_contrast_dims_it():
    glass = oled.Oled(4, "yellow-blue")
    glass.show(b"\xff" * 1024)
    top, below = (glass.surface.get_at((40, 4 * (oled.MARGIN + y))) for y in (15, 16))
    assert top.r > 200 > top.b
    assert below.b > 200 > below.r
    glass.show(b"\xff" * 1024, contrast=1)
    assert 60 < glass.surface.get_at((40, 40)).r < 140


@pytest.mark.parametrize("size", [(1, 1), (400, 300), (700, 560), (1920, 1080), (500, 2000)])
def test_any_size_draws_and_maps_the_mouse(open_window, size):
    window = open_window(live("snake"))
    window.frame.size = size
    for key in ("F1", "F1", "F2"):
        tap(window, key)
    places = window.face.layout
    assert places.panel.size == (128 * places.scale, 64 * places.scale)
    assert not pygame.Rect((0, 0), size).contains((0, 0), layout.window_size(places.scale + 1))
    assert places.pixel_at((places.panel.right - 1, places.panel.top)) == (127, 0)
    assert places.pixel_at(places.panel.topright) is None


def test_the_window_is_the_same_after_every_overlay_has_come_and_gone(open_window):
    window = open_window(live(None))
    before = pixels(window.frame.get_surface())
    for key, times in (("F1", 2), ("F2", 2), ("F3", 3), ("M", 2), ("F5", 2), ("F7", 2)):
        for time in range(1, times + 1):
            tap(window, key)
            assert (pixels(window.frame.get_surface()) == before) == (time == times), key


@pytest.mark.parametrize("hertz", [30, 440, 1568, 12_000])
def test_a_tone_has_its_pitch(hertz):
    wave = array("h", buzzer.square_wave(hertz))
    periods = sum(a < b for a, b in itertools.pairwise([wave[-1], *wave]))
    assert periods * buzzer.RATE / len(wave) == pytest.approx(hertz, rel=0.002)


def test_the_buzzer_sounds_until_it_is_muted_or_frozen(open_window):
    window = open_window(live("snake"))
    window.run.machine.shell.speaker.play((440, 1000))
    sounding = []
    for key in ("F3", "M", "M", "F5"):
        tap(window, key)
        sounding.append(pygame.mixer.get_busy())
    assert sounding == [True, False, True, False]


@pytest.mark.parametrize(("board", "button"), [("pico", UP2), ("youmaketech", UP)])
def test_a_button_is_down_while_any_of_its_keys_is(board, button):
    machine = Machine(load_board(board))
    inputs = Inputs(machine, print, connected=True)
    machine.shell.scene.tick = lambda keys: None
    held = []
    for source, action in [(1, "up2"), (2, "a"), (3, "a"), (2, None), (3, None)]:
        inputs.set(source, action)
        inputs.feed()
        machine.tick()
        held.append(machine.shell.keys.held)
    assert held == [button, button | A, button | A, button | A, button]


def test_clicks_faster_than_a_tick_each_land_where_they_were_made(open_window):
    window = open_window(live("mines"))
    view = window.run.machine.game.viewport
    for column in range(9):
        window.inputs.point((view.screen_x + 6 * column + 2, view.screen_y + 2))
        window.inputs.set("mouse", "mouse_right")
        window.inputs.set("mouse", None)
    window.turn(15)
    assert window.run.machine.report()["board"][0] == "FFFFFFFFF#"


def test_the_inspector_shows_a_ticks_bytes(open_window):
    window = open_window(live(write_game(), "300:a"))
    inspector = window.inspector
    assert inspector.latest.overruns  # Clearing the launcher away.
    window.turn(300)
    assert inspector.latest.spans == ((0, 1, b"\1"),)
    assert inspector.latest.wire_ms == pytest.approx(inspector.latest.bus_bytes * 9 / 400)
    assert 1 < inspector.latest.bus_bytes < 12


def test_the_inspector_meters_the_game_only_while_it_is_open(open_window):
    window = open_window(live(write_game()))
    code = window.run.machine.game.draw.__code__
    tap(window, "F2")
    for _ in range(300):
        window.turn(1)
    reading = window.inspector.gauge.reading()
    assert reading.means.draw_ms > 0
    assert reading.verdict.startswith("About 100 fps")  # It draws after every tick.
    assert window.run.machine.game.draw.__code__ != code
    tap(window, "F2")
    window.turn(1)
    assert (window.inspector.gauge, window.run.machine.game.draw.__code__) == (None, code)


def test_a_replay_ignores_the_buttons_and_can_be_rewound_from_its_end(open_window, monocade):
    played = monocade("play snake --headless --json --ticks 400 --record r --keys 1:up").report
    window = open_window(Playback(file.load(Path("r")), "r", Outputs()))
    for key in ("RIGHT", "ESCAPE", "F1", "F1"):
        tap(window, key)
    assert window.transport.frozen  # Which is how a replay pauses.
    tap(window, "P")
    window.turn(400)
    assert (window.run.ended, window.run.machine.report()) == (True, played)
    tap(window, "BACKSPACE", 100)
    assert window.run.machine.report()["state"] == "playing"
    window.turn(400)
    assert (window.run.error, window.run.machine.report()) == (None, played)


def test_the_window_cannot_shrink_until_it_is_cut_off(open_window):
    room = pygame.Rect((0, 0), open_window(live("snake")).frame.minimum_size)
    assert room.contains(layout.Layout(room.size).body)


@pytest.mark.parametrize("key", ["P", "ESCAPE"])
def test_p_pauses_as_escape_does_and_the_record_stands(open_window, key):
    window = open_window(live("snake", "1:up"))
    window.turn(5)
    tap(window, key)
    assert window.run.machine.report()["state"] == "paused"
    assert (window.transport.frozen, window.run.machine.game.ranked) == (False, True)


def test_on_a_scaled_display_a_click_lands_on_the_pixel_under_it(open_window):
    window = open_window(live("mines"))
    frame = window.frame
    points = (frame.size[0] // 2, frame.size[1] // 2)
    window.frame = SimpleNamespace(size=points, get_surface=frame.get_surface, flip=frame.flip)
    places = window.face.layout
    at = [(edge + 37 * places.scale + 2) // 2 for edge in places.panel.topleft]
    for event in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
        window.inputs.point(None)
        pygame.event.post(pygame.Event(event, pos=at, button=3))
        window.turn(1)
        keys = window.run.machine.shell.keys
        assert (keys.x, keys.y) == (37, 37)
    window.frame = frame


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_file_name_that_is_not_text_opens_a_window(open_window):
    window = open_window(live(write_game(name="caf\udce9.py")))
    assert (window.frame.title, window.run.error) == ("Monocade - caf?.py", None)


@pytest.mark.parametrize(
    ("typed", "initials"),
    [("sam\r", "SAM"), ("sax\b\bp\r", "SP-"), ("Zoey\r", "ZOE"), ("z", "AAA"), ("m4x\r", "M4X")],
)
def test_initials_can_be_typed_and_the_keys_do_nothing_else(open_window, typed, initials):
    ending = "        if self.score: self.state = 'won'\n    def draw"
    window = open_window(live(write_game(COUNTER.replace("    def draw", ending)), "1:a"))
    window.turn(100)
    for letter in typed:
        name = {"\r": "RETURN", "\b": "BACKSPACE"}.get(letter, letter.upper())
        shift = pygame.KMOD_LSHIFT * letter.isupper()
        key = {
            "scancode": getattr(pygame, "KSCAN_" + name),
            "key": ord(letter.lower()),
            "mod": shift,
        }
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.Event(kind, **key))
            window.turn(1)
    shell = window.run.machine.shell
    assert shell.play.scores.entries("counter", "best") == [(1, initials, "")]
    assert (type(shell.scene).__name__, window.muted, window.run.unranked) == (
        "GameOver",
        False,
        False,
    )


def test_a_long_notice_goes_on_in_a_second_line():
    width = SMALL.width("line 3: ignored;")
    assert two_lines("line 3: ignored;", width, SMALL) == ("line 3: ignored;", "")
    assert two_lines("line 3: ignored; write this", width, SMALL) == (
        "line 3: ignored;",
        "write this",
    )
    assert all(SMALL.width(line) <= width for line in two_lines("w" * 90 + " x" * 90, width, SMALL))
