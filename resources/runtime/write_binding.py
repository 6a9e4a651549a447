"""Prints the C# declarations of the runtime's headers, so that the two cannot drift apart."""

import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
HEADERS = {"twoshot": "core/capi/twoshot.h", "twoshot_live": "io/live/twoshot_live.h"}
PLAIN = {
    "void": "void",
    "double": "double",
    "int32_t": "int",
    "uint32_t": "uint",
    "uint64_t": "ulong",
    "size_t": "UIntPtr",
    "TwoshotStatus": "int",
}
DECLARATION = re.compile(r"(const )?(\w+)(\**) (\w+)(?:\[(\d)\])?")

START = """\
// Written from the C headers by ./dev binding. Those are its reference.
using System;
using System.Runtime.InteropServices;

namespace Twoshot
{
    public static class Native
    {
        public const double Unset = -1e30;
"""


def words(name: str) -> str:
    return "".join(word.capitalize() for word in name.split("_") if word.lower() != "twoshot")


def parts(declaration: str) -> tuple[str, ...]:
    """Its const, type, stars, name and length."""
    match = DECLARATION.fullmatch(declaration.strip())
    if not match:
        raise SystemExit(f"This declaration is not understood: {declaration}")
    return match.groups("")


def member(declaration: str) -> str:
    _, kind, stars, name, length = parts(declaration)
    kind = f"Double{length}" if length else "IntPtr" if stars else PLAIN.get(kind, "IntPtr")
    return f"            public {kind} {words(name)};"


def parameter(declaration: str, structs: list[str]) -> str:
    const, kind, stars, name, length = parts(declaration)
    if length:
        kind = f"{'ref' if const else 'out'} Double{length}"
    elif not stars:
        kind = PLAIN.get(kind, "IntPtr")
    elif kind == "char" or (kind == "void" and const):
        kind = "byte[]"
    elif kind in structs:
        kind = f"ref {kind.removeprefix('Twoshot')}"
    elif kind in ("double", "uint64_t"):
        # An array, since it may be null.
        kind = f"{PLAIN[kind]}[]" if const else f"out {PLAIN[kind]}"
    else:
        kind = "out IntPtr" if stars == "**" else "IntPtr"
    return f"{kind} {'@' if name == 'event' else ''}{name}"


def main() -> None:
    headers = {
        library: re.sub(r"/\*.*?\*/", "", (ROOT / path).read_text(encoding="utf-8"), flags=re.S)
        for library, path in HEADERS.items()
    }
    everything = "".join(headers.values())
    structs = dict(re.findall(r"typedef struct (\w+) \{(.*?)\}", everything, flags=re.S))

    lines = [START]
    for name, value in re.findall(r"(TWOSHOT_\w+) = ([\d <]+)", everything):
        lines.append(f"        public const int {words(name)} = {value.strip()};")
    for name, body in structs.items():
        lines += ["", "        [StructLayout(LayoutKind.Sequential)]"]
        lines += [f"        public struct {name.removeprefix('Twoshot')}", "        {"]
        lines += [member(declaration) for declaration in body.split(";")[:-1]] + ["        }"]
    for library, header in headers.items():
        for result, name, given in re.findall(r"^TWOSHOT_API ([\w *]+) (\w+)\((.*?)\);", header, flags=re.S | re.M):
            result = "IntPtr" if "*" in result else PLAIN.get(result, result.removeprefix("Twoshot"))
            listed = ", ".join(parameter(one, list(structs)) for one in given.split(",") if one != "void")
            lines += ["", f'        [DllImport("{library}", CallingConvention = CallingConvention.Cdecl)]']
            lines.append(f"        public static extern {result} {name}({listed});")
    print("\n".join(lines + ["    }", "}"]))


if __name__ == "__main__":
    main()
