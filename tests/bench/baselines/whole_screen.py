"""Times a change of the whole picture: Monocade's, and displayio's own at the same scale."""

import time

import displayio


def _ms(action):
    start = time.monotonic_ns()
    action()
    return (time.monotonic_ns() - start) / 1e6


def by_monocade(screen, panel, shell):
    """Invert every byte, then put them back."""
    times = []
    for _ in range(2):
        for at, byte in enumerate(screen.back):
            screen.back[at] = byte ^ 0xFF
        screen.drawn = True
        times.append(_ms(lambda: panel.present(shell)))
    return max(times)


def by_displayio(display):
    """Refresh a 1-bit Bitmap. Drawing into it is not counted."""
    bitmap = displayio.Bitmap(128, 64, 2)
    palette = displayio.Palette(2)
    palette[0] = 0
    palette[1] = 0xFFFFFF
    scale = min(display.width // 128, display.height // 64)
    x, y = (display.width - 128 * scale) // 2, (display.height - 64 * scale) // 2
    group = displayio.Group(scale=scale, x=x, y=y)
    group.append(displayio.TileGrid(bitmap, pixel_shader=palette))
    display.root_group = group
    display.refresh()
    bitmap.fill(1)
    return _ms(display.refresh)
