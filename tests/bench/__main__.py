"""Prints the figures in the manual, and many more: python -m tests.bench [PART]..."""

import argparse
import subprocess
import sys

PARTS = {
    "board": "On the board",
    "pilots": "Snake's pilots",
    "mines": "Minesweeper's boards",
    "desktop": "On the desktop",
    "stress": "Random play",
    "soak": "Random play on the board",
}


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bench", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parts = parser.parse_args().parts or list(PARTS)
    if unknown := set(parts) - set(PARTS):
        parser.error(f"there is no part {min(unknown)!r}: choose from {', '.join(PARTS)}")
    failed = []
    for part in parts:
        print(f"\n## {PARTS[part]}\n", flush=True)
        # A process each, so that one part's imports and garbage do not touch the next's timings.
        if subprocess.run([sys.executable, "-m", f"tests.bench.{part}"], check=False).returncode:
            failed.append(part)
    if failed:
        sys.exit(f"these parts failed: {', '.join(failed)}")


if __name__ == "__main__":
    main()
