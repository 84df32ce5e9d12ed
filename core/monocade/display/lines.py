"""What `Screen.line` loads for its first slanting line. The console and its games draw none."""

from monocade.display.line_kernels import far_line, line

NEAR_AND_FAR = line, far_line
