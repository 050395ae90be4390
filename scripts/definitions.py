"""Proves that no two headers define one name: definitions.py BUILD FOLDER

Headers that no source includes together may each define an inline function or a type of the same name. The linker then
keeps either, in silence, and only where it was not inlined. So all of FOLDER's are compiled as one translation unit,
with every include path of the CMake folder BUILD.
"""

import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

INCLUDE_PATH = re.compile(r"(?<= )(?:-I|-isystem )(?:\"[^\"]*\"|\S+)")


def main() -> int:
    entries: list[dict[str, str]] = json.loads((Path(sys.argv[1]) / "compile_commands.json").read_text())
    commands = [entry["command"] for entry in entries if entry["file"].endswith((".cpp", ".cxx"))]
    paths = dict.fromkeys(flag for command in commands for flag in INCLUDE_PATH.findall(command))
    headers = sorted(Path(sys.argv[2]).resolve().rglob("*.hpp"))
    compiler = shlex.split(commands[0])[0]
    return subprocess.run(
        [compiler, "-std=c++20", "-fsyntax-only", "-w", *shlex.split(" ".join(paths)), "-x", "c++", "-"],
        input="".join(f'#include "{header}"\n' for header in headers),
        text=True,
        check=False,
    ).returncode


if __name__ == "__main__":
    sys.exit(main())
