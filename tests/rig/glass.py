"""What a colour screen should hold, worked out by Pillow rather than by our own code."""

from PIL import Image

from monocade_emulator.machine.machine import text_art


def expected_glass(picture, width, height):
    """Return `LCD.glass` for a picture that is centred on black, at the largest whole scale."""
    pixels = bytes(255 * (dot == "#") for dot in "".join(text_art(picture)))
    scale = min(width // 128, height // 64)
    size = (128 * scale, 64 * scale)
    scaled = Image.frombytes("L", (128, 64), pixels).resize(size, Image.Resampling.NEAREST)
    glass = Image.new("L", (width, height))
    glass.paste(scaled, ((width - size[0]) // 2, (height - size[1]) // 2))
    columns = glass.transpose(Image.Transpose.TRANSPOSE)
    return Image.merge("LA", (columns, columns)).tobytes()
