"""What the hosts that have a board share, whether it is real or virtual."""

from __future__ import annotations

from monocade_boards.board import I2C, SPI
from monocade_firmware.panels.by_name import panel_class
from monocade_firmware.panels.panel import PanelMissingError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from monocade.display.framebuffer import Framebuffer
    from monocade_firmware.panels.panel import Panel
    from monocade_firmware.panels.ports import PanelPorts
else:
    PanelPorts = object


class BoardHost(PanelPorts):
    _complaint = ""
    _led_is_lit = False

    def open_panel(self, screen: Framebuffer, tend_sound: Callable[[], None]) -> Panel | None:
        """Open the board's panel. While there is none, blink the LED and say once why."""
        panel: Panel | None = None
        try:
            if isinstance(self.board.bus, (I2C, SPI)):
                panel = panel_class(self.board.panel)(self, screen, tend_sound)
            else:
                from monocade_firmware.panels.board_display import BoardDisplay

                panel = BoardDisplay(self, screen, tend_sound)
            self._complaint = ""
        except PanelMissingError as error:
            if str(error) != self._complaint:
                self._complaint = str(error)
                self.log(self._complaint)
        self._led_is_lit = not (panel or self._led_is_lit)
        self.set_led(self._led_is_lit)
        return panel
