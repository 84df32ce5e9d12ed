"""What the buttons mean in Snake."""

from __future__ import annotations

from monocade.input import DOWN, LEFT, PAD, PAD2, RIGHT, UP, A, B, as_first_pad

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.games.snake.field import Snake
    from monocade.games.snake.rules import Match
    from monocade.input import Input

# The button for each direction.
_STEERING = (UP, LEFT, DOWN, RIGHT)
_HURRY_TICKS = 34  # A press that lasts this long is a hold.


class SnakeControls:
    """Turns presses into turns. `hurry` is true while the player asks for more speed."""

    def __init__(self, match: Match, two_pads: bool) -> None:
        variant = match.variant
        self._match = match
        self._snakes = snakes = match.snakes
        self._watching = variant.pilots[0] is not None
        self.two_people = len(snakes) == 2 and variant.pilots[1] is None
        # A board cannot tell whether a second pad is plugged in, so the players share the first
        # until the second is pressed.
        self.shared = self.two_people and not (self._watching or two_pads)
        # Two snakes step at the same moment, so neither can sprint.
        sprint = "off" if self._watching or len(snakes) == 2 else variant.sprint
        self.taps_step = sprint == "tap"
        self._sprints = 0 if sprint == "off" else A if sprint == "button" else A | PAD
        self.hurry = False
        self._latched = False
        self._held_ticks = 0

    def wants_pause(self, keys: Input) -> bool:
        if self.shared and keys.pressed & PAD2:
            self.shared = False
        return keys.pressed & (UP | DOWN if self.shared else B) != 0

    def wants_start(self, pressed: int) -> bool:
        """Tell whether a waiting game should begin. On a shared pad, player 2 starts it."""
        if self.two_people:
            return pressed & (A | B | PAD2 if self.shared else A | PAD | PAD2) != 0
        return pressed & PAD != 0

    def is_blocked(self, button: int) -> bool:
        """Tell whether a press would make a snake's very next step one that it cannot take."""
        snake = self._steered_by(button)
        if self.shared or not snake or snake.queued:
            return False
        return not self._match.may_set_off(snake, _STEERING.index(as_first_pad(button)))

    def steer(self, button: int) -> bool:
        """Act on one press. Tell whether the first snake will go in that direction."""
        snakes = self._snakes
        if self.shared:
            if button & (LEFT | RIGHT | A | B):
                snake = snakes[1 if button & (A | B) else 0]
                snake.turn(snake.facing() + (1 if button & (LEFT | A) else 3) & 3)
        elif steered := self._steered_by(button):
            steered.turn(_STEERING.index(as_first_pad(button)))
            return _STEERING[snakes[0].facing()] == button
        return False

    def _steered_by(self, button: int) -> Snake | None:
        if button & PAD and not self._watching:
            return self._snakes[0]
        return self._snakes[1] if button & (PAD | PAD2) and self.two_people else None

    def follow_hurry(self, keys: Input) -> None:
        """Update `hurry`."""
        if self._watching and not self.two_people:
            # A tap switches fast-forward on or off; a long press lasts as long as it is held.
            if keys.pressed & A:
                self._latched = not self._latched
                self._held_ticks = 0
            self._held_ticks += 1 if keys.held & A and self._held_ticks < _HURRY_TICKS else 0
            if keys.released & A and self._held_ticks == _HURRY_TICKS:
                self._latched = False
            self.hurry = self._latched
        elif self._sprints:
            faced = _STEERING[self._snakes[0].facing()] & self._sprints
            if keys.pressed & faced or not keys.held & faced:
                self._held_ticks = 0
            elif self._held_ticks < _HURRY_TICKS:
                self._held_ticks += 1
            self.hurry = keys.held & A != 0 or self._held_ticks == _HURRY_TICKS
