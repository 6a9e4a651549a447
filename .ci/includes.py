"""Fails if a file includes one from a folder that stands above its own. It reads the files' names from its input."""

import re
import sys
from pathlib import Path

# For each folder, its subfolders from the lowest up. The files directly in it stand above them all.
ORDERS = {
    ".": "core io widgets viewport app tests",
    "core": "base settings assets evaluator model fight trace capi editing play audit",
    "core/evaluator": "projection types blending effects targeting rig lockon collision shot stack director debug",
    "core/editing": "stage shot settings fight rig preset",
    "core/fight": "replay figures preview",
    "viewport": "render video overlays tools",
    "app/window": "dialogs commands",
}


def level_of(file: Path, folder: str) -> int:
    order = ORDERS[folder].split()
    below = file.relative_to(folder).parts
    return order.index(below[0]) if len(below) > 1 else len(order)


def points_up(file: Path, included: Path) -> bool:
    return any(level_of(included, folder) > level_of(file, folder)
               for folder in ORDERS if file.is_relative_to(folder) and included.is_relative_to(folder))


def main() -> None:
    files = [Path(line) for line in sys.stdin.read().split() if not line.startswith("resources/")]
    faults = [f"{file}: {included} is in a folder above this one"
              for file in files
              for included in re.findall(r'^#include "(.+/.+)"', file.read_text(), re.MULTILINE)
              if points_up(file, Path(included))]
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
