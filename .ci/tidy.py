"""Runs clang-tidy on every source that has changed since it last passed.

Nearly all of clang-tidy's time goes on Qt's and the standard library's headers, so sources with the same flags are
joined and checked together. Any that do not compile when joined are checked alone.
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
LARGEST_BUNDLE = 16


@dataclass
class Source:
    path: Path
    flags: tuple[str, ...]
    compiled: Path
    text: str

    @property
    def stamp(self) -> Path:
        return WORK / str(self.path.relative_to(ROOT)).replace("/", "_")

    def is_unchanged(self) -> bool:
        """An object is rebuilt when its source or any header changes."""
        inputs = self.compiled, ROOT / ".clang-tidy"
        return self.stamp.exists() and all(self.stamp.stat().st_mtime > one.stat().st_mtime for one in inputs)

    def own_names(self) -> set[str]:
        """Roughly those that it declares in unnamed namespaces, and its `main`."""
        unnamed = "".join(re.findall(r"^namespace \{$.*?^\} // namespace$", self.text, flags=re.S | re.M))
        names = re.findall(r"^(?:\w[\w:<>,&* ]*? )(\w+)(?:\(|\{| =| \{| final| :)", unnamed, flags=re.M)
        return set(names + re.findall(r"^int (main)\(", self.text, flags=re.M))


def all_sources() -> list[Source]:
    sources = {}
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        path = Path(entry["file"])
        *flags, _, compiled, _, _ = shlex.split(entry["command"])[1:]
        if BUILD not in path.parents:
            sources[path] = Source(path, tuple(flags), Path(entry["directory"], compiled), path.read_text())
    return list(sources.values())


def bundled(sources: list[Source]) -> list[list[Source]]:
    bundles: list[list[Source]] = []
    for source in sources:
        names = source.own_names()
        for bundle in bundles:
            fits = len(bundle) < LARGEST_BUNDLE and bundle[0].flags == source.flags and source.path.suffix == ".cpp"
            if fits and not any(names & other.own_names() for other in bundle):
                bundle.append(source)
                break
        else:
            bundles.append([source])
    return sorted(bundles, key=len, reverse=True)


def run_on(bundle: list[Source]) -> str:
    """Gives the findings, at their places in the sources."""
    file = bundle[0].path
    places = [f"{source.path}:{line + 1}" for source in bundle for line in range(source.text.count("\n"))]
    if len(bundle) > 1:
        file = bundle[0].stamp.with_suffix(".joined.cpp")
        # Every test file has one of these.
        texts = (source.text.replace("bool added =", f"bool added{index} =") for index, source in enumerate(bundle))
        file.write_text("".join(texts))
    command = ["clang-tidy-16", "--quiet", f"--config-file={ROOT}/.clang-tidy", str(file), "--", *bundle[0].flags]
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False)
    findings = re.sub(re.escape(str(file)) + r":(\d+)", lambda match: places[int(match[1]) - 1], done.stdout)
    return "" if done.returncode == 0 else findings or f"clang-tidy failed on {file}\n"


def check(bundle: list[Source]) -> bool:
    findings = run_on(bundle)
    clashes = "".join(re.findall(r".*\[clang-diagnostic-error\]", findings))
    if clashes and len(bundle) > 1:
        alone = [source for source in bundle if f"{source.path}:" in clashes] or bundle
        rest = [source for source in bundle if source not in alone]
        return all([check(part) for part in [*([source] for source in alone), rest] if part])
    print(findings, end="", flush=True)
    for source in [] if findings else bundle:
        source.stamp.touch()
    return not findings


def main() -> None:
    WORK.mkdir(exist_ok=True)
    bundles = bundled([source for source in all_sources() if not source.is_unchanged()])
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        sys.exit(0 if all(list(pool.map(check, bundles))) else 1)


if __name__ == "__main__":
    main()
