"""The scenes that are always in memory, and what scenes are made of."""
