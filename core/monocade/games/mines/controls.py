"""What the buttons mean: the pad moves the cursor, and A and B name moves."""

from __future__ import annotations

from monocade.input import DOWN, LEFT, RIGHT, UP, A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.games.mines.viewport import Viewport

# Moves. The first three act on the cell at the cursor, and OPEN | CHORD does whichever fits.
OPEN = 1
CHORD = 2
FLAG = 4
NEW_BOARD = 8
SAME_BOARD = 16


class Controls:
    def __init__(self, view: Viewport) -> None:
        self.view = view
        self.armed = 0  # The move that letting go of a mouse button would make.
        self.browsing = False  # The latest press was neither A nor B.

    def let_go(self) -> None:
        """Forget the buttons that were down when a menu opened, so that they make no move."""

    def point(self, x: int, y: int) -> None:
        """Follow the pointer, before this tick's `read`s."""

    def read(self, event: int) -> int:
        """Take a press or a release, and return the move that it makes, or 0."""
        if event > 0:
            self.browsing = not event & (A | B)
        if event == A:
            return OPEN | CHORD
        if event == B:
            return FLAG
        across = (event == RIGHT) - (event == LEFT)
        down = (event == DOWN) - (event == UP)
        if across or down:
            self.view.go(self.view.x + across, self.view.y + down)
        return 0
