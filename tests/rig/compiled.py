"""Compiles processor.pyx when a chip is first made, which needs a C compiler."""

import shutil
import subprocess
import sys
import sysconfig
import tempfile
from functools import cache
from hashlib import sha256
from importlib.metadata import version
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

_SOURCE = Path(__file__).with_name("processor.pyx")
_SUFFIX = sysconfig.get_config_var("EXT_SUFFIX")


@cache
def processor_class():
    digest = sha256(_SOURCE.read_bytes() + version("rp2040py").encode()).hexdigest()
    built = _SOURCE.with_name("__pycache__") / f"processor-{digest[:12]}{_SUFFIX}"
    if not built.exists():
        built.parent.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=built.parent) as folder:  # Others may build it too.
            shutil.copy(_SOURCE, folder)
            command = [sys.executable, "-m", "Cython.Build.Cythonize", "-qi", _SOURCE.name]
            subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
            Path(folder, "processor" + _SUFFIX).replace(built)
    spec = spec_from_file_location("processor", built)
    module = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module.Processor
