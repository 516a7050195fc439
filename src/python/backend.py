"""Builds the wheel and the sdist for pip (PEP 517), with CMake and the standard library alone.

Needing no other package is what lets pip install from a clone without an index.
"""

import base64
import hashlib
import os
import platform
import re
import shlex
import shutil
import stat
import subprocess
import sys
import sysconfig
import tarfile
import tempfile
import zipfile
from io import BytesIO
from pathlib import Path

try:
    import tomllib
except ImportError:
    sys.exit("sqlite-sudoku needs Python 3.11 or newer.")

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
PACKAGE = "sqlite_sudoku"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
CMAKE_LISTS = (ROOT / "CMakeLists.txt").read_text("utf-8")
VERSION = re.findall(r"project\(sudoku VERSION (\S+)", CMAKE_LISTS)[0]
STEM = f"{PACKAGE}-{VERSION}"

MODULE = {"darwin": "sudoku.dylib", "win32": "sudoku.dll"}.get(sys.platform, "sudoku.so")
COMMAND = "sudoku-audit.exe" if sys.platform == "win32" else "sudoku-audit"

SOURCE_FILES = ["CHANGELOG.md", "CMakeLists.txt", "README.md", "pyproject.toml"]
SOURCE_FOLDERS = ["docs", "sql", "src/cli", "src/core", "src/python", "src/runtime", "src/sqlite"]

NEEDS = (
    "Building sqlite-sudoku takes CMake 3.25 or newer, GCC or Clang, and SQLite's headers.\n"
    "On Debian or Ubuntu: sudo apt install build-essential cmake libsqlite3-dev"
)

Contents = dict[str, bytes]  # of an archive, by path

# Importing this file has cached it in the clone, before it could ask Python not to.
shutil.rmtree(HERE / "__pycache__", ignore_errors=True)


def build_wheel(
    wheel_directory: str, config_settings: object = None, metadata_directory: object = None
) -> str:
    tag = f"py3-none-{platform_tag()}"  # the module calls nothing of Python's
    info = f"{STEM}.dist-info"
    contents = {
        **read(HERE, files_under(HERE / PACKAGE)),
        **compile_products(),
        f"{info}/METADATA": metadata(),
        f"{info}/entry_points.txt": entry_points(),
        f"{info}/WHEEL": lines(
            "Wheel-Version: 1.0", f"Generator: {PACKAGE}", "Root-Is-Purelib: false", f"Tag: {tag}"
        ),
    }
    contents[f"{info}/RECORD"] = lines(*map(record, contents.items()), f"{info}/RECORD,,")

    name = f"{STEM}-{tag}.whl"
    with zipfile.ZipFile(Path(wheel_directory, name), "w") as wheel:
        for path, data in contents.items():
            entry = zipfile.ZipInfo(path)
            entry.external_attr = (stat.S_IFREG | (0o755 if "/scripts/" in path else 0o644)) << 16
            wheel.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return name


def build_sdist(sdist_directory: str, config_settings: object = None) -> str:
    files = source_files()
    newest = max(int(file.stat().st_mtime) for file in files)

    name = f"{STEM}.tar.gz"
    with tarfile.open(Path(sdist_directory, name), "w:gz") as sdist:
        for path, data in {"PKG-INFO": metadata(), **read(ROOT, files)}.items():
            entry = tarfile.TarInfo(f"{STEM}/{path}")
            entry.size, entry.mtime = len(data), newest
            sdist.addfile(entry, BytesIO(data))
    return name


def compile_products() -> Contents:
    """The module and the command.

    They are built in a copy of the sdist's files. That leaves a clone clean, and lets ccache know
    the files again wherever pip has put them.
    """
    with tempfile.TemporaryDirectory() as source:
        for path, data in read(ROOT, source_files()).items():
            Path(source, path).parent.mkdir(parents=True, exist_ok=True)
            Path(source, path).write_bytes(data)

        build = Path(source, "build", platform_tag())
        options = ["-DSUDOKU_BUILD_TESTS=OFF", "-DSUDOKU_INSTALL=OFF"]
        options += shlex.split(os.environ.get("CMAKE_ARGS", ""))
        jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or str(os.cpu_count() or 1)
        cmake("-S", source, "-B", str(build), *options)
        cmake("--build", str(build), "--parallel", jobs)

        if (build / COMMAND).exists():
            script = {f"{STEM}.data/scripts/{COMMAND}": (build / COMMAND).read_bytes()}
        else:  # pip hides a build's warnings, so a stand-in gives this one when it is run
            script = {f"{STEM}.data/scripts/sudoku-audit": (HERE / "no_command.py").read_bytes()}
        return {f"{PACKAGE}/{MODULE}": (build / MODULE).read_bytes(), **script}


def cmake(*arguments: str) -> None:
    if not shutil.which("cmake"):
        sys.exit(f"cmake is not on PATH. {NEEDS}")
    if subprocess.run(["cmake", *arguments]).returncode != 0:
        sys.exit(f"CMake failed, and says why above. {NEEDS}")


def platform_tag() -> str:
    """Claims only the kind of machine that built the wheel: no manylinux, no universal2."""
    if sys.platform == "darwin":
        return f"macosx_{platform.mac_ver()[0].partition('.')[0]}_0_{platform.machine()}"
    return re.sub(r"[-.]", "_", sysconfig.get_platform())


def metadata() -> bytes:
    return lines(
        "Metadata-Version: 2.2",
        f"Name: {PROJECT['name']}",
        f"Version: {VERSION}",
        f"Summary: {PROJECT['description']}",
        f"Requires-Python: {PROJECT['requires-python']}",
        "Description-Content-Type: text/markdown",
        "",
        (ROOT / PROJECT["readme"]).read_text("utf-8"),
    )


def entry_points() -> bytes:
    rows = []
    for group, entries in PROJECT["entry-points"].items():
        rows += [f"[{group}]", *(f"{name} = {target}" for name, target in entries.items())]
    return lines(*rows)


def record(entry: tuple[str, bytes]) -> str:
    path, data = entry
    digest = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
    return f"{path},sha256={digest},{len(data)}"


def source_files() -> list[Path]:
    in_folders = [file for folder in SOURCE_FOLDERS for file in files_under(ROOT / folder)]
    return [ROOT / file for file in SOURCE_FILES] + in_folders


def files_under(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc")


def read(base: Path, files: list[Path]) -> Contents:
    return {file.relative_to(base).as_posix(): file.read_bytes() for file in files}


def lines(*rows: str) -> bytes:
    return "".join(f"{row}\n" for row in rows).encode()
