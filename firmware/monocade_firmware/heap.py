"""Importing this claims most of the free memory as one large area of the heap.

CircuitPython starts with 8 kB of heap, and adds an area only when a collection finds no room. Just
before that it collects every few allocations, at 20 ms each, and each small area wastes its end. So
allocate one huge list and shrink it: its area stays, and is free for use.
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
