#!/usr/bin/env python3
"""Runs clang-tidy on the given sources, and skips those that passed before as they are now.

Sources that the build compiles as one unit are checked as one text, so that their headers are read once.
A pass is remembered under a hash of all that could change it: the tool, its settings, the compiler's options,
and the content of the source and of every header that it includes.
"""
import concurrent.futures
import functools
import hashlib
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "bellwether"
PASSES = CACHE / "tidy"


@functools.cache
def clang_tidy() -> str:
    """Version 22 passes over system headers, and so takes a sixth of the time of Debian's, which also works."""
    prefix = CACHE / "clang-22"
    program = prefix / "bin" / "clang-tidy"
    if not program.exists() and shutil.which("micromamba"):
        print(f"Installing clang-tidy 22 from conda-forge in {prefix}", file=sys.stderr)
        packages = ["clang-tools=22.1", "clang-22"]
        subprocess.run(["micromamba", "create", "-y", "-q", "-p", prefix, "-c", "conda-forge", *packages])
    return str(program) if program.exists() else "clang-tidy"


@dataclass
class Unit:
    sources: list[Path]
    compiler: str
    options: list[str]


def units_of_the_build() -> list[Unit]:
    units = []
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        file = Path(entry["file"])
        names = re.findall(r'#include "(.*)"', file.read_text()) if file.parent.name == "Unity" else [str(file)]
        # Without the precompiled headers, which another compiler cannot read.
        compiler, *options = shlex.split(re.sub(r" -include \S+| -o \S+ -c \S+$", "", entry["command"]))
        units.append(Unit([Path(name).resolve() for name in names], compiler, options))
    return units


@functools.cache
def content_hash(path: Path) -> bytes:
    return hashlib.sha256(path.read_bytes()).digest()


def fingerprint(source: Path, unit: Unit, tool: bytes) -> str:
    rule = subprocess.run([unit.compiler, *unit.options, "-M", source], capture_output=True, text=True)
    # Without the checkout's place, so that clones share their results.
    digest = hashlib.sha256(tool + " ".join(unit.options).replace(str(ROOT), "").encode() + source.read_bytes())
    for name in shlex.split(rule.stdout.replace("\\\n", " "))[2:]:
        digest.update(content_hash(Path(name)))
    return digest.hexdigest()


def complaints_about(source: Path, unit: Unit, tool: bytes) -> str:
    passed = PASSES / fingerprint(source, unit, tool)
    if passed.exists():
        return ""
    # Warnings are the real compiler's business; this one also finds some inside the standard library.
    command = [clang_tidy(), "--quiet", f"--config-file={ROOT / '.clang-tidy'}", str(source), "--"]
    run = subprocess.run([*command, *unit.options, "-Wno-error"], capture_output=True, text=True)
    if run.returncode != 0:
        return f"{source}:\n{run.stdout}{run.stderr}"
    passed.touch()
    return ""


def complaints(unit: Unit, tool: bytes) -> str:
    if len(unit.sources) < 2:
        return "".join(complaints_about(source, unit, tool) for source in unit.sources)
    origins = [f"{source}:{number}" for source in unit.sources
               for number in range(1, source.read_bytes().count(b"\n") + 1)]
    # Joined rather than included, as some checks look at the main file alone.
    with tempfile.TemporaryDirectory() as folder:
        joined = Path(folder, "unit.cpp")
        joined.write_bytes(b"".join(source.read_bytes() for source in unit.sources))
        text = complaints_about(joined, unit, tool)
    return re.sub(rf"{re.escape(str(joined))}:(\d+)", lambda place: origins[int(place[1]) - 1], text)


def main() -> int:
    PASSES.mkdir(parents=True, exist_ok=True)
    left = {Path(name).resolve() for name in sys.argv[1:]}
    # The largest first, so that no core is left alone with one at the end.
    units = sorted(units_of_the_build(), key=lambda unit: -len(unit.sources))
    for unit in units:
        unit.sources = [source for source in unit.sources if source in left]
        left.difference_update(unit.sources)
    for source in sorted(left):
        print(f"{source} is in no CMake target.")
    tool = subprocess.check_output([clang_tidy(), "--version"]) + content_hash(ROOT / ".clang-tidy")
    failed = bool(left)
    with concurrent.futures.ThreadPoolExecutor(max_workers=int(os.environ.get("JOBS") or os.cpu_count() or 1)) as pool:
        for text in pool.map(lambda unit: complaints(unit, tool), units):
            print(text, end="", flush=True)
            failed = failed or bool(text)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
