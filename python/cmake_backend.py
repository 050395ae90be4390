"""The PEP 517 backend that `pip install` uses. It runs CMake and packs the result, and so needs nothing downloaded."""

import base64
import hashlib
import os
import re
import subprocess
import sysconfig
import tarfile
import tempfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VERSION = re.findall(r"project\(ridgeline VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text(encoding="utf-8"))[0]
NAME = f"ridgeline-{VERSION}"
METADATA = f"""Metadata-Version: 2.1
Name: ridgeline
Version: {VERSION}
Summary: An endless land from one seed, as NumPy arrays
Requires-Python: >=3.10
Requires-Dist: numpy>=1.21
"""
SOURCES = "CMakeLists.txt LICENSE assets cmake pyproject.toml python shaders src third_party".split()


def built_package(build: Path) -> Path:
    """CMAKE_ARGS may hold more arguments, as it does for other packages that CMake builds."""
    configure = ["cmake", "-S", str(ROOT), "-B", str(build), "-DRIDGELINE_GAME=OFF"]
    more = os.environ.get("CMAKE_ARGS", "").split()
    # Opening worlds takes several more libraries, and the rest of the package is of use without them.
    if subprocess.run([*configure, "-DRIDGELINE_WORLD=ON", *more], check=False).returncode != 0:
        subprocess.run([*configure, "-DRIDGELINE_WORLD=OFF", *more], check=True)
    subprocess.run(["cmake", "--build", str(build), "--config", "Release", "--target", "ridgeline_python",
                    "--parallel", str(os.cpu_count() or 1)], check=True)
    return build / "python" / "ridgeline"


def record_line(name: str, content: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
    return f"{name},sha256={digest},{len(content)}\n"


def write_wheel(wheel_directory: str, files: dict[str, bytes]) -> str:
    tag = "py3-none-" + re.sub(r"[-.]", "_", sysconfig.get_platform())
    info = f"{NAME}.dist-info"
    files[f"{info}/LICENSE"] = (ROOT / "LICENSE").read_bytes()
    files[f"{info}/METADATA"] = METADATA.encode()
    files[f"{info}/WHEEL"] = f"Wheel-Version: 1.0\nGenerator: ridgeline\nRoot-Is-Purelib: false\nTag: {tag}\n".encode()
    files[f"{info}/RECORD"] = ("".join(record_line(*file) for file in files.items()) + f"{info}/RECORD,,\n").encode()
    wheel = f"{NAME}-{tag}.whl"
    with zipfile.ZipFile(Path(wheel_directory) / wheel, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return wheel


def build_wheel(wheel_directory: str, config_settings: object = None, metadata_directory: object = None) -> str:
    with tempfile.TemporaryDirectory() as build:
        files = {f"ridgeline/{file.name}": file.read_bytes() for file in sorted(built_package(Path(build)).iterdir())}
    return write_wheel(wheel_directory, files)


def build_editable(wheel_directory: str, config_settings: object = None, metadata_directory: object = None) -> str:
    """For `pip install -e`. The package stays in build-python, where each Python file is a link to its source."""
    package = built_package(ROOT / "build-python")
    for source in (ROOT / "python" / "ridgeline").glob("*.py"):
        (package / source.name).unlink()
        (package / source.name).symlink_to(source)
    return write_wheel(wheel_directory, {"ridgeline.pth": os.fsencode(package.parent) + b"\n"})


def build_sdist(sdist_directory: str, config_settings: object = None) -> str:
    with tempfile.TemporaryDirectory() as scratch, tarfile.open(f"{sdist_directory}/{NAME}.tar.gz", "w:gz") as archive:
        info = Path(scratch) / "PKG-INFO"
        info.write_text(METADATA, encoding="utf-8")
        for source in [info, *(ROOT / name for name in SOURCES)]:
            archive.add(source, f"{NAME}/{source.name}")
    return f"{NAME}.tar.gz"
