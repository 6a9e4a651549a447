"""Reads the declarations of the runtime's C headers."""

import re
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DECLARATION = re.compile(r"(const )?(\w+)(\**) (\w+)(?:\[(\d)\])?")


@dataclass
class Declaration:
    """A member of a struct, or a parameter."""

    const: str
    kind: str
    stars: str
    name: str
    length: str


@dataclass
class Function:
    result: str
    name: str
    parameters: list[Declaration]


@dataclass
class Header:
    constants: list[tuple[str, str]]
    structs: dict[str, list[Declaration]]
    functions: list[Function]


def declaration_of(text: str) -> Declaration:
    match = DECLARATION.fullmatch(text.strip())
    if not match:
        raise SystemExit(f"This declaration is not understood: {text}")
    return Declaration(*match.groups(""))


def read_header(path: str) -> Header:
    text = re.sub(r"/\*.*?\*/", "", (ROOT / path).read_text(encoding="utf-8"), flags=re.S)
    return Header(
        [(name, value.strip()) for name, value in re.findall(r"(TWOSHOT_\w+) = ([\d <]+)", text)],
        {name: [declaration_of(member) for member in body.split(";")[:-1]]
         for name, body in re.findall(r"typedef struct (\w+) \{(.*?)\}", text, flags=re.S)},
        [Function(result, name, [declaration_of(one) for one in given.split(",") if one != "void"])
         for result, name, given in re.findall(r"^TWOSHOT_API ([\w *]+) (\w+)\((.*?)\);", text, flags=re.S | re.M)],
    )
