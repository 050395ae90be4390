"""Running the built programs."""
import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["RIDGELINE_BUILD_DIR"])
GAME = BUILD / "ridgeline"


def run(*command, folder=None, given="", **variables):
    done = subprocess.run([str(word) for word in command], cwd=folder, input=given, capture_output=True, text=True,
                          env={**os.environ, **variables}, check=False)
    assert done.returncode == 0, f"{command}: {done.stdout}{done.stderr}"
    return done.stdout
