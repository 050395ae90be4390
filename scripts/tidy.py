"""Runs clang-tidy over a build's sources: tidy.py BUILD [PATH...]

Nearly all of clang-tidy's time goes on library headers, so files that are compiled alike are checked together, as one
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

# Highway's kernels include themselves once for each instruction set, and Catch2's runner is set up by a macro.
STANDS_ALONE = re.compile(r"^#define (HWY_TARGET_INCLUDE|CATCH_CONFIG_RUNNER)", re.MULTILINE)


def flags_of(entry):
    """The compiler, and the flags that decide what the code means."""
    words = iter(shlex.split(entry["command"]))
    kept = [next(words)]
    for word in words:
        if word == "-isystem":
            kept += [word, next(words)]
        elif word.startswith(("-I", "-D", "-std=")) and word != "-DNDEBUG":
            kept.append(word)
    return tuple(kept)


def batches_in(build, paths):
    """Pairs of flags and files: one for each folder of each target, and one for each file that must stand alone."""
    batches = defaultdict(list)
    for entry in json.loads((build / "compile_commands.json").read_text()):
        file = Path(entry["file"]).resolve()
        if any(file.is_relative_to(path) for path in paths):
            batches[flags_of(entry), file if STANDS_ALONE.search(file.read_text()) else file.parent].append(file)
    return [(flags, sorted(files)) for (flags, _), files in batches.items()]


def fingerprint(flags, unit, version):
    rule = subprocess.run([*flags, "-M", "-w", unit], capture_output=True, text=True, check=False)
    if rule.returncode != 0:
        return None
    digest = hashlib.sha256(version + " ".join(flags).replace(str(ROOT), "").encode())
    read = shlex.split(rule.stdout.replace("\\\n", " "))[2:]
    for file in [CONFIG, __file__, *read]:
        digest.update(hashlib.sha256(Path(file).read_bytes()).digest())
    return digest.hexdigest()


def check(flags, files, version):
    """Returns the findings, which are empty if there are none."""
    with tempfile.TemporaryDirectory() as folder:
        unit = Path(folder) / "batch.cpp"
        unit.write_text("".join(f'#include "{file}"  // NOLINT(bugprone-suspicious-include)\n' for file in files))
        key = fingerprint(flags, unit, version)
        if key and (CACHE / key).exists():
            return ""
        # Of Highway's instruction sets one is enough: the kernels' text is the same for all.
        meaning = [flag.replace("HWY_COMPILE_ALL_ATTAINABLE", "HWY_COMPILE_ONLY_STATIC") for flag in flags[1:]]
        source = unit if len(files) > 1 else files[0]
        command = [TIDY, "--quiet", f"--config-file={CONFIG}", source, "--", *meaning, "-w"]
        result = subprocess.run(command, capture_output=True, text=True, check=False)
    findings = "" if result.returncode == 0 else result.stdout or result.stderr or f"{TIDY} failed on {source}\n"
    if "[clang-diagnostic-error]" in findings and len(files) > 1:
        # Two of the files have a private name in common.
        middle = len(files) // 2
        findings = check(flags, files[:middle], version) + check(flags, files[middle:], version)
    if key and not findings:
        (CACHE / key).touch()
    return findings


def main():
    build = Path(sys.argv[1])
    paths = [Path(path).resolve() for path in sys.argv[2:]] or [ROOT / "src", ROOT / "tests"]
    batches = sorted(batches_in(build, paths), key=lambda batch: -len(batch[1]))
    if not batches:
        sys.exit("tidy.py: the build has no source there")
    CACHE.mkdir(parents=True, exist_ok=True)
    version = subprocess.run([TIDY, "--version"], capture_output=True, check=True).stdout.splitlines()[0]

    def passes(batch):
        flags, files = batch
        began = time.monotonic()
        findings = check(flags, files, version)
        name = (files[0].parent if len(files) > 1 else files[0]).relative_to(ROOT)
        verdict = "FAILED" if findings else "passed"
        print(f"{findings}clang-tidy {verdict}: {name} ({time.monotonic() - began:.0f} s)", flush=True)
        return not findings

    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    with ThreadPoolExecutor(cores) as pool:
        return 0 if all(list(pool.map(passes, batches))) else 1


if __name__ == "__main__":
    sys.exit(main())
