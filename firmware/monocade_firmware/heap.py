"""Importing this makes the free memory one area of the heap.

CircuitPython starts with 8 kB and adds an area only when a collection has found no room. Just
short of that point it collects every few allocations, at 20 ms each, and many small areas waste
their ends. A list that is made large and then shrunk in place leaves one large area behind.
"""

import gc

_LEFT = 16_000  # For the first area, and for what the display and the keys take outside the heap.
_MOST = 256_000

try:
    _anchor = [0] * (min(gc.mem_free() - _LEFT, _MOST) * 31 // 128)  # type: ignore[attr-defined]
    _anchor.clear()
    _anchor.extend(range(16))  # An area with only its first block in use is given back.
except MemoryError:  # settings.toml has made the first area large already.
    pass
