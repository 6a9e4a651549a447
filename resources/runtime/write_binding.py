"""Writes the declarations for C# and for Godot from the runtime's headers, so that they cannot drift apart.

With --check it only fails if one is stale.
"""

import re
import sys

from c_headers import ROOT, Declaration, Function, Header, read_header

NOTICE = "// Written from the C headers by ./dev binding. Those are its reference."
PLAIN = {
    "void": "void",
    "double": "double",
    "int32_t": "int",
    "uint32_t": "uint",
    "uint64_t": "ulong",
    "size_t": "UIntPtr",
    "TwoshotStatus": "int",
}

CSHARP_START = """\
#if (UNITY_IOS || UNITY_TVOS || UNITY_WEBGL || TWOSHOT_STATIC) && !UNITY_EDITOR
#define LINKED_IN
#endif

using System;
using System.Runtime.InteropServices;

namespace Twoshot
{
    public static class Native
    {
#if LINKED_IN
        const string twoshot = "__Internal";
#else
        const string twoshot = "twoshot", twoshot_live = "twoshot_live";
#endif

        public const double Unset = -1e30;
"""

# Godot's own class makes and ends objects, loads bytes, sweeps and steps.
NOT_FOR_GODOT = re.compile(r"_(create|destroy|release|load|add|replace|copy|allocator|camera_step|use_setup)$"
                           r"|^twoshot_(trace_|setup_|library_find)")


def words(name: str) -> str:
    return "".join(word.capitalize() for word in name.split("_") if word.lower() != "twoshot")


def csharp_member(member: Declaration) -> str:
    kind = f"Double{member.length}" if member.length else "IntPtr" if member.stars else PLAIN.get(member.kind, "IntPtr")
    return f"            public {kind} {words(member.name)};"


def csharp_parameter(given: Declaration, structs: list[str]) -> str:
    if given.length:
        kind = f"{'ref' if given.const else 'out'} Double{given.length}"
    elif not given.stars:
        kind = PLAIN.get(given.kind, "IntPtr")
    elif given.kind == "char" or (given.kind == "void" and given.const):
        kind = "byte[]"
    elif given.kind in structs:
        kind = f"ref {given.kind.removeprefix('Twoshot')}"
    elif given.kind in ("double", "uint64_t"):
        # An array, since it may be null.
        kind = f"{PLAIN[given.kind]}[]" if given.const else f"out {PLAIN[given.kind]}"
    else:
        kind = "out IntPtr" if given.stars == "**" else "IntPtr"
    return f"{kind} {'@' if given.name == 'event' else ''}{given.name}"


def csharp(libraries: dict[str, Header]) -> list[str]:
    structs = libraries["twoshot"].structs
    lines = [CSHARP_START]
    for header in libraries.values():
        lines += [f"        public const int {words(name)} = {value};" for name, value in header.constants]
    for name, members in structs.items():
        lines += ["", "        [StructLayout(LayoutKind.Sequential)]"]
        lines += [f"        public struct {name.removeprefix('Twoshot')}", "        {"]
        lines += [*map(csharp_member, members), "        }"]
    for library, header in libraries.items():
        for function in header.functions:
            result = function.result
            result = "IntPtr" if "*" in result else PLAIN.get(result, result.removeprefix("Twoshot"))
            listed = ", ".join(csharp_parameter(one, list(structs)) for one in function.parameters)
            declaration = [f"        [DllImport({library}, CallingConvention = CallingConvention.Cdecl)]",
                           f"        public static extern {result} {function.name}({listed});"]
            if library == "twoshot_live":
                # A runtime that is linked into the game has no Live Tune, and must not ask the linker for it.
                body = "{ }" if result == "void" else f"=> default({result});"
                absent = f"        public static {result} {function.name}({listed}) {body}"
                declaration = ["#if LINKED_IN", absent, "#else", *declaration, "#endif"]
            lines += ["", *declaration]
    return lines + ["    }", "}"]


def godot_structs(header: Header) -> list[str]:
    lines = []
    for name, members in header.structs.items():
        default = "twoshot_default" + re.sub(r"([A-Z])", r"_\1", name.removeprefix("Twoshot")).lower()
        lines += ["", f"inline void setDefaults({name}& value) {{", f"    value = {default}();", "}"]
        lines += ["", f"void visitMembers({name}& value, auto& visit) {{"]
        names = [member.name for member in members]
        for member in members[1:]:
            count = member.name.removesuffix("s") + "_count"
            if member.stars and count in names:
                group = 2 if member.kind == "double" else 1
                lines.append(f'    visit("{member.name}", value.{member.name}, value.{count}, {group});')
            elif "sweep" not in member.name and member.name.removesuffix("_count") + "s" not in names:
                lines.append(f'    visit("{member.name}", value.{member.name});')
        lines.append("}")
    return lines


def godot_function(function: Function) -> str:
    arguments = [function.name]
    taken = 0
    for given in function.parameters:
        if given.kind in ("TwoshotCamera", "TwoshotLibrary"):
            arguments.append(f"call.runtime().{given.name}()")
        elif given.kind == "size_t":
            arguments.append("Call::textSize")
        elif given.const or given.kind == "TwoshotAsset" or not (given.stars or given.length):
            reader = "inPoint" if given.length else f"in<{given.const}{given.kind}{given.stars}>"
            arguments.append(f"call.{reader}({taken})")
            taken += 1
        elif given.kind == "char":
            arguments.append("call.message()" if given.name == "message" else "call.outText()")
        else:
            arguments.append("call.outPoint()" if given.length else f"call.out<{given.kind}>()")
    run = "status" if function.result == "TwoshotStatus" else "value"
    name = function.name.removeprefix("twoshot_")
    return f'{{"{name}", [](Call& call) {{ return call.{run}({", ".join(arguments)}); }}}},'


def main() -> None:
    runtime = read_header("core/capi/twoshot.h")
    files = {
        "resources/engines/csharp/Native.cs":
            csharp({"twoshot": runtime, "twoshot_live": read_header("io/live/twoshot_live.h")}),
        "io/godot/structs.inc": godot_structs(runtime),
        "io/godot/functions.inc":
            [godot_function(function) for function in runtime.functions if not NOT_FOR_GODOT.search(function.name)],
    }
    for path, lines in files.items():
        text = "\n".join([NOTICE, *lines, ""])
        if not (ROOT / path).exists() or (ROOT / path).read_text(encoding="utf-8") != text:
            if "--check" in sys.argv:
                raise SystemExit(f"{path} is stale: run ./dev binding")
            (ROOT / path).write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
