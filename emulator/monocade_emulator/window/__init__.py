"""The desktop window. It shows the panel model's RAM, and knows nothing about any game."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # It would go to stdout.
os.environ.setdefault("SDL_RENDER_VSYNC", "1")  # Wherever SDL presents through the GPU.
os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")  # Or Windows blurs it to scale.
