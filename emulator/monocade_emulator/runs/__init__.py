"""An emulated console, and what drives it: scripts, live reloading, rewinding and capture."""
