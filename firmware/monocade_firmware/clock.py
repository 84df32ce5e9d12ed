"""A host's time in milliseconds wraps, so two times are compared as `(b - a) & CLOCK_MASK`."""

CLOCK_MASK = (1 << 29) - 1
