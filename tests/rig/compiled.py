"""Compiles processor.pyx when a chip is first made, which needs a C compiler."""

import importlib
from functools import cache
from pathlib import Path

import pyximport
from filelock import FileLock

_BUILD = Path(__file__).with_name("__pycache__")


@cache
def processor_class():
    _BUILD.mkdir(exist_ok=True)
    with FileLock(_BUILD / "processor.lock"):  # Tests may run in several processes.
        hooks = pyximport.install(build_dir=str(_BUILD))
        try:
            return importlib.import_module("tests.rig.processor").Processor
        finally:
            pyximport.uninstall(*hooks)
