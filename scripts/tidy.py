"""Runs clang-tidy over a build's sources: tidy.py BUILD [PATH...]

Nearly all of clang-tidy's time goes on library headers, so a module's files are checked together, as one
translation unit. A batch that passes is remembered by its content and that of every header it reads.
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

TIDY = "clang-tidy-19"
ROOT = Path(__file__).resolve().parent.parent
CONFIG = ROOT / ".clang-tidy"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "ridgeline" / "tidy"

# One line of ours, and the whole of Catch2's implementation.
LEFT_OUT = ROOT / "tests" / "support" / "main.cpp"


def flags_of(entry):
    """The compiler, and the flags that decide what the code means."""
    words = iter(shlex.split(entry["command"]))
    yield next(words)
    for word in words:
        if word == "-isystem":
            yield word + next(words)
        elif word.startswith(("-I", "-D", "-std=")) and word != "-DNDEBUG":
            # Of Highway's instruction sets one is enough: the kernels' text is the same for all.
            yield word.replace("HWY_COMPILE_ALL_ATTAINABLE", "HWY_COMPILE_ONLY_STATIC")


def sources_of(entry):
    """The file that is compiled, or those that it joins in a unity build."""
    file = Path(entry["file"])
    joins = re.findall(r'^#include "(.+)"', file.read_text(), re.MULTILINE) if file.parent.name == "Unity" else [file]
    return [Path(source).resolve() for source in joins]


def module_of(file):
    """The folder directly under src or tests that holds a file. Each benchmark is a program of its own."""
    parts = file.parent.relative_to(ROOT).parts
    return Path(*(parts if "bench" in parts else parts[:2]))


def batches_in(build, paths):
    """Pairs of flags and files, one for each module."""
    batches = defaultdict(lambda: ({}, set()))
    for entry in json.loads((build / "compile_commands.json").read_text()):
        for file in sources_of(entry):
            if file != LEFT_OUT and any(file.is_relative_to(path) for path in paths):
                flags, files = batches[module_of(file)]
                flags.update(dict.fromkeys(flags_of(entry)))
                files.add(file)
    return [(list(flags), sorted(files)) for flags, files in batches.values()]


def joined(files, folder):
    unit = Path(folder) / "batch.cpp"
    unit.write_text("".join(f'#include "{file}"\n' for file in files))
    return unit


def tidy(unit, flags):
    """Returns the findings, which are empty if there are none."""
    # Templates that nothing uses are not parsed, which spares most of the standard library.
    quicker = ["-w", "-fdelayed-template-parsing"]
    command = [TIDY, "--quiet", f"--config-file={CONFIG}", unit, "--", *flags[1:], *quicker]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    return "" if result.returncode == 0 else result.stdout or result.stderr or f"{TIDY} failed\n"


def fingerprint(flags, unit, version):
    rule = subprocess.run([*flags, "-M", "-w", unit], capture_output=True, text=True, check=False)
    if rule.returncode != 0:
        return None
    digest = hashlib.sha256(version + " ".join(flags).replace(str(ROOT), "").encode())
    read = shlex.split(rule.stdout.replace("\\\n", " "))[2:]
    for file in [CONFIG, __file__, *read]:
        digest.update(hashlib.sha256(Path(file).read_bytes()).digest())
    return digest.hexdigest()


def findings_in(flags, files, folder):
    findings = tidy(joined(files, folder), flags)
    errors = re.findall(r"^(.+?):\d+:\d+: error: .*\[clang-diagnostic-error\]$", findings, re.MULTILINE)
    if not errors or len(files) == 1:
        return findings
    # Some of the files have a private name in common, so those that did not compile are checked apart.
    apart = [file for file in files[1:] if str(file) in errors] or files[len(files) // 2 :]
    print(f"clang-tidy is slowed by names that clash in {', '.join(file.name for file in apart)}", flush=True)
    rest = [file for file in files if file not in apart]
    return findings_in(flags, rest, folder) + findings_in(flags, apart, folder)


def check(flags, files, version):
    with tempfile.TemporaryDirectory() as folder:
        key = fingerprint(flags, joined(files, folder), version)
        if key and (CACHE / key).exists():
            return ""
        findings = findings_in(flags, files, folder)
    if key and not findings:
        (CACHE / key).touch()
    return findings


def main():
    build = Path(sys.argv[1])
    ours = [ROOT / "src", ROOT / "tests", *ROOT.glob("examples/*.cpp")]
    paths = [Path(path).resolve() for path in sys.argv[2:]] or ours
    batches = sorted(batches_in(build, paths), key=lambda batch: -len(batch[1]))
    if not batches:
        sys.exit("tidy.py: the build has no source there")
    CACHE.mkdir(parents=True, exist_ok=True)
    version = subprocess.run([TIDY, "--version"], capture_output=True, check=True).stdout.splitlines()[0]

    def passes(batch):
        flags, files = batch
        began = time.monotonic()
        findings = check(flags, files, version)
        name = module_of(files[0])
        verdict = "FAILED" if findings else "passed"
        print(f"{findings}clang-tidy {verdict}: {name} ({time.monotonic() - began:.0f} s)", flush=True)
        return not findings

    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    with ThreadPoolExecutor(cores) as pool:
        return 0 if all(list(pool.map(passes, batches))) else 1


if __name__ == "__main__":
    sys.exit(main())
