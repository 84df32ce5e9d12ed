"""The scenes around a game. They leave memory when one starts."""
