"""Runs clang-tidy on every unit of the build that has changed since it last passed.

A unity build compiles units that include several sources each. Some checks pass over included files, so here the
sources' texts are joined instead.
"""

import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
BUILD = Path(sys.argv[1])
WORK = BUILD / "tidy"


@dataclass
class Unit:
    sources: list[Path]
    flags: list[str]
    compiled: Path

    @property
    def stamp(self) -> Path:
        return WORK / str(self.compiled.relative_to(BUILD)).replace("/", "_")

    def is_unchanged(self) -> bool:
        """An object is rebuilt when a source or any header changes."""
        inputs = self.compiled, ROOT / ".clang-tidy"
        return self.stamp.exists() and all(self.stamp.stat().st_mtime > one.stat().st_mtime for one in inputs)


def all_units() -> list[Unit]:
    units = []
    seen: set[Path] = set()
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        file = Path(entry["file"])
        *flags, _, compiled, _, _ = shlex.split(entry["command"])[1:]
        parts = re.findall(r'#include "(.*)"', file.read_text()) if file.parent.name == "Unity" else [file]
        sources = [path for path in map(Path, parts) if BUILD not in path.parents and path not in seen]
        seen.update(sources)
        if sources:
            known_to_clang = [flag for flag in flags if not flag.startswith("--param")]
            units.append(Unit(sources, known_to_clang, Path(entry["directory"], compiled)))
    return sorted(units, key=lambda unit: len(unit.sources), reverse=True)


def check(unit: Unit) -> bool:
    """Prints the findings, at their places in the sources."""
    texts = {path: path.read_text() for path in unit.sources}
    places = [f"{path}:{line + 1}" for path, text in texts.items() for line in range(text.count("\n"))]
    file = unit.stamp.with_suffix(".joined" + unit.sources[0].suffix)
    file.write_text("".join(texts.values()))
    command = ["clang-tidy-16", "--quiet", f"--config-file={ROOT}/.clang-tidy", str(file), "--",
               *unit.flags, "-iquote", str(unit.sources[0].parent)]
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False)
    if done.returncode != 0:
        findings = re.sub(re.escape(str(file)) + r":(\d+)", lambda match: places[int(match[1]) - 1], done.stdout)
        print(findings or f"clang-tidy failed on {file}", flush=True)
        return False
    unit.stamp.touch()
    return True


def main() -> None:
    WORK.mkdir(exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        passed = list(pool.map(check, [unit for unit in all_units() if not unit.is_unchanged()]))
    sys.exit(0 if all(passed) else 1)


if __name__ == "__main__":
    main()
