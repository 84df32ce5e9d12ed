"""Rewrites the console's own modules to load sooner and take less of a board's heap.

Every line keeps its number, and any one module can still be replaced by its source.
"""

from functools import cache

from monocade_emulator.install.slimming import constants, imports, private_names

_OURS = ("lib/monocade/", "lib/monocade_firmware/")


def slim(sources: dict[str, str]) -> dict[str, str]:
    """Take and return modules by their paths on the drive."""
    return sources | _slim(tuple(item for item in sources.items() if item[0].startswith(_OURS)))


@cache
def _slim(sources: tuple[tuple[str, str], ...]) -> dict[str, str]:
    return imports.route(private_names.shorten(constants.inline(dict(sources))))
