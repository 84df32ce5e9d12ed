"""One model of Python source, read and never run, for the checker, the installer and the linker."""
