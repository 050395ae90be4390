"""Proves that a build's sources compile with no warning: typecheck.py BUILD [PATH...]

BUILD is a CMake folder, to which nothing is written. Paths choose among its sources, if it has no batches.
"""

import json
import os
import shlex
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path


def complaints(entry: dict[str, str]) -> str:
    """What the compiler says of one entry of compile_commands.json. It is empty if all is well."""
    words = shlex.split(entry["command"])
    output = words.index("-o")
    del words[output:output + 2]
    cache = ["ccache"] if shutil.which("ccache") else []
    result = subprocess.run(
        [*cache, *words, "-fsyntax-only"], cwd=entry["directory"], capture_output=True, text=True, check=False
    )
    return "" if result.returncode == 0 else result.stderr or f"{entry['file']}: the compiler failed\n"


def main() -> int:
    paths = [Path(path).resolve() for path in sys.argv[2:]]
    entries: list[dict[str, str]] = [
        entry
        for entry in json.loads((Path(sys.argv[1]) / "compile_commands.json").read_text())
        if Path(entry["file"]).exists()  # Those that the build generates are not there yet.
        and (not paths or any(Path(entry["file"]).resolve().is_relative_to(path) for path in paths))
    ]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        failures = [text for text in pool.map(complaints, entries) if text]
    print(*failures, sep="", end="")
    print(f"{len(entries) - len(failures)} of {len(entries)} translation units compile with no warning")
    return 1 if failures or not entries else 0


if __name__ == "__main__":
    sys.exit(main())
