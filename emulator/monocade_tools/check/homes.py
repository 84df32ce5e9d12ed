"""Where a running function or class was defined."""


def home_of(thing: object) -> str:
    """Return its module's name, or "": what `eval` makes may have none, or None."""
    return getattr(thing, "__module__", None) or ""
