"""Fails if a constant that is private to one file has the name of one that a header declares.

A folder compiles as one unit, where the private one would silently stand in for the other in later files.
"""

import re
import sys
from pathlib import Path

CONSTANT = re.compile(r"^(?:extern |inline )?const(?:expr)? [^(={;]*?(\w+) ?[={;]", re.MULTILINE)
PRIVATE = re.compile(r"^namespace \{$(.*?)^\} // namespace$", re.MULTILINE | re.DOTALL)


def main() -> None:
    files = [Path(line) for line in sys.stdin.read().split()]
    headers = {name: file for file in files if file.suffix == ".h" for name in CONSTANT.findall(file.read_text())}
    clashes = [f"{file}: {name} is also declared in {headers[name]}"
               for file in files
               for name in CONSTANT.findall("".join(PRIVATE.findall(file.read_text())))
               if name in headers and headers[name].parts[0] in (file.parts[0], "core")]
    sys.exit("\n".join(clashes) or None)


if __name__ == "__main__":
    main()
