"""A board's buttons, sticks, ladders and key scanners. A board loads only its own."""
