"""The window's loop: read the devices, run the ticks that are due, draw what changed, sleep."""

import os
import sys
import time
from collections.abc import Callable
from pathlib import Path

import pygame

from monocade.games import BUILT_IN
from monocade.input import namers
from monocade.shell.scene import Scene
from monocade.sprite import Sprite
from monocade_emulator.errors import CommandError
from monocade_emulator.machine.crashes import Crash
from monocade_emulator.machine.script import BUTTONS
from monocade_emulator.runs.run import Run
from monocade_emulator.window import gamepads, keymap, layout
from monocade_emulator.window.buzzer import Buzzer
from monocade_emulator.window.camera import Camera
from monocade_emulator.window.face import Face, Status
from monocade_emulator.window.gauge import NewGauge
from monocade_emulator.window.inputs import Inputs
from monocade_emulator.window.inspector import Inspector
from monocade_emulator.window.key_names import KeyNames
from monocade_emulator.window.mouse import MOUSE_BUTTONS, Mouse
from monocade_emulator.window.oled import TINTS
from monocade_emulator.window.pace import Pace
from monocade_emulator.window.pen import ACCENT, AMBER, BODY, CORAL, DIM, printable
from monocade_emulator.window.quiet import quietly
from monocade_emulator.window.transport import Transport
from monocade_firmware.labels import BUILT_IN_LABELS

_DEFAULT_SCALE = 6
_POLL_SECONDS = 0.1
_NOTICE_SECONDS = 4
_TYPING_HINT = "Type your initials (Shift for a first Z or X), then Enter"
_SYSTEM_KEYS = pygame.KMOD_ALT | pygame.KMOD_GUI  # Alt+Tab is not for us.


def show(
    run: Run, keymap_file: Path | None, new_gauge: NewGauge, terminated: Callable[[], bool]
) -> None:
    """Run in a window until it is closed, the run is done or the process is told to end."""
    keys = keymap.load(keymap_file)
    try:
        _open_display()
        Window(run, keys, new_gauge).loop(terminated)
    finally:
        pygame.display.quit()
        pygame.mixer.quit()


def _open_display() -> None:
    advice = "use --headless to run without one"
    try:
        with quietly():
            pygame.display.init()
    except pygame.error as error:
        raise CommandError(f"cannot open a window ({error}); {advice}") from error
    # Finding no display, SDL settles for a driver that shows nothing.
    unseen = pygame.display.get_driver() in ("offscreen", "dummy", "evdev")
    if unseen and not os.environ.get("SDL_VIDEODRIVER"):
        raise CommandError(f"there is no display for a window; {advice}")
    # With no GPU, SDL would present through an OpenGL in software, at five times the cost.
    if pygame.display.get_driver() == "x11" and not os.path.exists("/dev/dri"):
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


class Window:
    def __init__(self, run: Run, keys: keymap.Keymap, new_gauge: NewGauge) -> None:
        self.run = run
        self.status = Status()
        self.inputs = Inputs(run.machine, self._use_tool, connected=run.interactive)
        self.mouse = Mouse(run.machine, self.inputs)
        self.transport = Transport(run, self._tick)
        self.inspector = Inspector(run.machine, new_gauge)
        self.camera = Camera(run)
        self.muted = False
        self._keymap = keys
        self._open = True
        self._typed_into: Scene | None = None
        self._mouse_at_start = pygame.mouse.get_pos(desktop=True)
        self._notice_ends = 0.0
        self._printed_error: Crash | None = None
        desktop = pygame.display.get_desktop_sizes()[0]
        roomy = layout.largest_scale((desktop[0], desktop[1] * 9 // 10))
        usual = max(_DEFAULT_SCALE, roomy * 2 // 3)  # Larger on a high-resolution screen.
        size = layout.window_size(run.outputs.scale or min(usual, roomy))
        title = "Monocade" + (f" - {printable(run.title)}" if run.title else "")
        self.frame = pygame.Window(title, size, resizable=True, allow_high_dpi=True)
        self.frame.set_icon(_icon())
        self.frame.minimum_size = layout.window_size(1)
        self._fullscreen = False
        self._new_face()
        pygame.key.stop_text_input()  # Or an input method would take held keys for itself.
        self._buzzer = Buzzer()
        self._gamepads = gamepads.Gamepads(self.inputs, keys.gamepad)
        self._names = KeyNames(keys, lambda: run.machine.shell.scene.typing)
        namers.append(self._names)
        run.machine.shell.redraw()

    def close(self) -> None:
        namers.remove(self._names)
        self.frame.destroy()

    def loop(self, terminated: Callable[[], bool] = lambda: False) -> None:
        # On Windows before Python 3.13, `monotonic_ns` moves in steps longer than a tick.
        pace = Pace(time.perf_counter_ns())
        polled = 0.0
        try:
            while self._open and not (self._finished() or terminated()):
                time.sleep(max(0, pace.due_ns - time.perf_counter_ns()) / 1e9)
                if time.monotonic() > polled + _POLL_SECONDS:
                    polled = time.monotonic()
                    self.run.poll()
                self.turn(pace.owed(time.perf_counter_ns()))
        finally:
            self.inspector.follow(False)
            self._buzzer.sound(0)
            self.close()
            self.camera.finish()

    def turn(self, wall_ticks: int) -> None:
        for event in pygame.event.get():
            self._handle(event)
        transport = self.transport
        held = self.inputs.held
        self.inspector.follow(self.status.inspecting)
        transport.fast = "fast" in held
        if "rewind" not in held:
            transport.stop_rewind()
        if not self.status.help:
            transport.advance(wall_ticks)
            self.camera.watch(wall_ticks)
        still = transport.frozen or transport.rewinding or self.status.help or self._replay_over()
        self._buzzer.sound(0 if self.muted or still else self.run.machine.hardware.tone)
        self._update_status(held)
        if self.face.draw(self.status):
            self.frame.flip()

    def _tick(self) -> None:
        self.mouse.tick()
        self.inputs.feed()
        self.inspector.before_tick()
        self.run.tick()
        self.inspector.after_tick()

    def _replay_over(self) -> bool:
        return self.run.ended and not self.run.interactive

    def _finished(self) -> bool:
        """A replay stays open at its end, to be rewound, unless it was run for its output."""
        wanted = self.run.outputs
        for_output = wanted.json or wanted.screenshot or wanted.gif or wanted.ticks
        return self.run.done or (bool(for_output) and self._replay_over())

    def _handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.KEYDOWN, pygame.CONTROLLERBUTTONDOWN):
            self._name_keys(on_gamepad=event.type != pygame.KEYDOWN)
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self.mouse.modifiers = event.mod
        if event.type in (pygame.KEYDOWN, pygame.WINDOWLEAVE):
            self.mouse.stop()
        match event.type:
            case pygame.QUIT:
                self._open = False
            case pygame.KEYDOWN if self._types(event):
                pass
            case pygame.KEYDOWN:
                action = self._keymap.keys.get(event.scancode)
                if self.status.help and action in ("a", "b", "menu"):
                    action = "help"
                elif action == "menu" and not self.run.interactive:  # A replay has no pause menu.
                    action = "freeze"
                if action in BUTTONS or not event.mod & _SYSTEM_KEYS:
                    self.inputs.set(event.scancode, action)
            case pygame.KEYUP:
                self.inputs.set(event.scancode, None)
            case pygame.MOUSEMOTION if self._mouse_moved(event):
                position = self._in_pixels(event.pos)
                self.inputs.point(self.face.layout.pixel_at(position))
                if self.run.interactive:
                    self.mouse.move(self.face.layout.from_panel(position))
            case pygame.MOUSEBUTTONDOWN if event.button in MOUSE_BUTTONS:
                action = self._clicked(self._in_pixels(event.pos), event.button)
                self.inputs.set(("mouse", event.button), action)
            case pygame.MOUSEBUTTONUP:
                self.inputs.set(("mouse", event.button), None)
            case pygame.MOUSEWHEEL:
                self.mouse.scroll(event.x, event.y)
            case pygame.WINDOWFOCUSLOST:
                self.inputs.release()
                self._pause()
            case pygame.WINDOWSIZECHANGED:
                self._new_face()
            case pygame.WINDOWEXPOSED:
                self.frame.flip()
            case kind if kind in gamepads.EVENTS:
                if news := self._gamepads.handle(event):
                    self.run.notices.append(news)
                    if kind == pygame.CONTROLLERDEVICEREMOVED:
                        self._pause()

    def _name_keys(self, on_gamepad: bool) -> None:
        if on_gamepad != self._names.on_gamepad:
            self._names.on_gamepad = on_gamepad
            self.run.machine.shell.redraw()

    def _mouse_moved(self, event: pygame.Event) -> bool:
        """A window that opens under a resting mouse gets a motion, which must pick no menu row."""
        still = event.dict.get("rel") == (0, 0)
        return not still or pygame.mouse.get_pos(desktop=True) != self._mouse_at_start

    def _types(self, event: pygame.Event) -> bool:
        """Give a letter, a digit or Backspace to a scene that takes typing.

        A letter that is also button A or B stays that until typing has begun, or Shift is down.
        """
        scene = self.run.machine.shell.scene
        if not (scene.typing and self.run.interactive) or self.status.help:
            return False
        character = chr(event.key) if event.key < 128 else ""
        if event.mod & _SYSTEM_KEYS or not (character.isalnum() or character == "\b"):
            return False
        confirms = self._keymap.keys.get(event.scancode) in ("a", "b")
        if confirms and self._typed_into is not scene and not event.mod & pygame.KMOD_SHIFT:
            return False
        self._typed_into = scene
        scene.type(character)
        return True

    def _in_pixels(self, position: tuple[int, int]) -> tuple[int, int]:
        """macOS and Wayland count the mouse in points, which may be larger than pixels."""
        pixels, points = self.frame.get_surface().size, self.frame.size
        return position[0] * pixels[0] // points[0], position[1] * pixels[1] // points[1]

    def _clicked(self, position: tuple[int, int], button: int) -> str | None:
        if self.status.help:
            return "help"
        if pixel := self.face.layout.pixel_at(position):
            self.inputs.point(pixel)
            return self.mouse.action_of(button)
        covered = self.status.inspecting or self.run.error
        return None if covered else self.face.legend.action_at(position)

    def _pause(self) -> None:
        """A frozen game stays as it is, to be looked at from an editor."""
        machine = self.run.machine
        self.transport.stop_rewind()
        if not self.transport.frozen:
            with machine.guarded():
                machine.shell.pause()

    def _use_tool(self, action: str) -> None:
        status, transport = self.status, self.transport
        match action:
            case "help":
                status.help = not status.help
                self._pause()
            case "inspector":
                status.inspecting = not status.inspecting
            case "colour":
                tints = list(TINTS)
                status.tint = tints[(tints.index(status.tint) + 1) % len(tints)]
            case "mute":
                self.muted = not self.muted
            case "freeze":
                transport.frozen = not transport.frozen
            case "step":
                transport.step()
            case "slow":
                transport.slow = not transport.slow
            case "rewind" if not status.help:
                transport.start_rewind()
            case "gif":
                self.camera.toggle_film()
            case "screenshot":
                self.camera.screenshot()
            case "fullscreen":
                self._pause()
                self._fullscreen = not self._fullscreen
                if self._fullscreen:
                    self.frame.set_fullscreen(desktop=True)
                else:
                    self.frame.set_windowed()

    def _new_face(self) -> None:
        self.face = Face(self.frame.get_surface(), self.run, self._keymap, self.inspector)

    def _update_status(self, held: frozenset[str]) -> None:
        run, status = self.run, self.status
        status.held = held
        status.frozen = self.transport.frozen
        badges = (
            (run.progress(), CORAL if run.interactive else ACCENT),
            ("GIF" if self.camera.film else "", CORAL),
            (self.transport.mode, ACCENT),
            ("Sets no record" if run.unranked else "", AMBER),
            ("Muted" if self.muted else "", DIM),
        )
        status.badges = tuple(badge for badge in badges if badge[0])
        if run.notices:
            status.notice = run.notices[-1]
            run.notices.clear()
            self._notice_ends = time.monotonic() + _NOTICE_SECONDS + len(status.notice) / 20
        elif time.monotonic() > self._notice_ends:
            typing = run.interactive and run.machine.shell.scene.typing
            status.notice = _TYPING_HINT if typing else ""
        if run.interactive and run.error and run.error is not self._printed_error:
            self._printed_error = run.error
            print(f"monocade: {run.error}", file=sys.stderr)


def _icon() -> pygame.Surface:
    """Return the first built-in game's."""
    sprite = Sprite(BUILT_IN_LABELS[BUILT_IN[0]][1] or "")
    icon = pygame.Surface((16, 16))
    icon.fill(BODY)
    for x in range(sprite.width):
        for y in range(sprite.height):
            if sprite.pages[y // 8 * sprite.width + x] >> y % 8 & 1:
                icon.set_at((x + 2, y + 4), ACCENT)
    return pygame.transform.scale_by(icon, 4)
