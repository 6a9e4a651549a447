"""Joins sources, and each header that they include from the given folders, into one file that any engine can build."""

import argparse
import re
from pathlib import Path

INCLUDE = re.compile(r'\s*#\s*include\s*["<](.+?)[">]')
LIBRARIES = ("glm/", "nlohmann/")
PUBLIC_HEADERS = ("twoshot.h", "twoshot_live.h")


class Amalgam:
    def __init__(self, root: Path, folders: list[Path]) -> None:
        self.root = root
        self.folders = folders
        self.files: list[Path] = []
        self.lines: list[str] = []

    def find(self, name: str, beside: Path) -> Path | None:
        folders = self.folders if name.startswith(LIBRARIES) else [self.root, beside.parent]
        return next(((folder / name).resolve() for folder in folders if (folder / name).is_file()), None)

    def add(self, file: Path) -> None:
        if file in self.files:
            return
        self.files.append(file)
        for line in file.read_text(encoding="utf-8").splitlines():
            included = INCLUDE.match(line)
            if included and Path(included[1]).name in PUBLIC_HEADERS:
                self.lines.append(f'#include "{Path(included[1]).name}"')
            elif included and (header := self.find(included[1], file)):
                self.add(header)
            elif line.strip() != "#pragma once":
                self.lines.append(line)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output", type=Path, required=True)
    parser.add_argument("--root", type=Path, required=True)
    parser.add_argument("--folders", type=Path, nargs="*", default=[])
    parser.add_argument("--defines", nargs="*", default=[])
    parser.add_argument("--sources", type=Path, required=True, help="a file with a path on each line")
    arguments = parser.parse_args()

    amalgam = Amalgam(arguments.root, arguments.folders)
    amalgam.lines = ["// Twoshot's sources, joined into one file. See LICENSE and NOTICES.md."]
    amalgam.lines += ["#define " + define.replace("=", " ", 1) for define in arguments.defines]
    for source in arguments.sources.read_text(encoding="utf-8").splitlines():
        amalgam.add(Path(source).resolve())
    arguments.output.parent.mkdir(parents=True, exist_ok=True)
    arguments.output.write_text("\n".join(amalgam.lines) + "\n", encoding="utf-8", newline="\n")
    needs = " ".join(file.as_posix().replace(" ", "\\ ") for file in amalgam.files)
    target = arguments.output.as_posix().replace(" ", "\\ ")
    arguments.output.with_suffix(".d").write_text(f"{target}: {needs}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
