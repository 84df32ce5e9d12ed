"""The screen's size and inks, and how its pixels are laid out.

A buffer is 8 pages of 128 bytes. Each byte is a column of 8 pixels, with bit 0 at the top. Sprites
and glyphs are kept in the same way.
"""

WIDTH = 128
HEIGHT = 64
PAGES = 8
SIZE = WIDTH * PAGES

BLACK = 0
WHITE = 1
INVERT = 2

# What a sprite puts behind its lit pixels.
CLEAR = 0  # Nothing.
MASKED = 1  # Its dark pixels, whose pages follow those of the lit ones.
OPAQUE = 2  # A dark rectangle.

# A clip is a few bytes. `clip[page + 1]` is a mask of the rows that a page may change, and is 0 for
# the pages just above and below the screen. Then come the clip's edges, at these places.
CLIP_LEFT = PAGES + 2
CLIP_RIGHT = PAGES + 3
CLIP_TOP = PAGES + 4
CLIP_BOTTOM = PAGES + 5

# A glyph table holds a font, or a set of small pictures. It begins with how far each of the 256
# codes moves the pen. Then come these parts.
GLYPH_NUMBERS = 256  # For each code, the number of its picture from 1, or 0 for a blank.
GLYPH_STRIDE = 512  # The bytes that each picture takes.
GLYPH_GAP = 513  # The blank columns with which each move of the pen ends.
GLYPH_HEIGHT = 514
GLYPH_PICTURES = 515
