"""Runs clang-tidy in parallel and remembers what passed. scripts/lint calls it from the repository root.

A pass is filed under a hash of the tool, its settings, the compile command and every file that the compiler reads.
The checkout's own path is left out of the hash, so clones in other folders share the results.
"""

import argparse
import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path.cwd()
# Warnings are left to the real compiler, whose flags clang reads differently.
# Version 22 is five times as fast as 19 here, since it passes over the system headers.
TIDY = ["clang-tidy-22", "--quiet", "--extra-arg=-w"]
SCAN = ["clang-scan-deps-22", "--format=experimental-full"]


@dataclass
class Unit:
    """A source file with one way to compile it."""

    source: Path
    entry: dict[str, str]
    reads: frozenset[Path] = frozenset()  # Stays empty if the file cannot be preprocessed.


def load_units(build: Path) -> dict[Path, Unit]:
    units: dict[Path, Unit] = {}
    for entry in json.loads((build / "compile_commands.json").read_text(encoding="utf-8")):
        source = Path(entry["directory"], entry["file"]).resolve()
        # The precompiled header is in GCC's own format.
        entry["command"] = re.sub(r""" -include ("[^"]*|\S*)cmake_pch\.hxx"?""", "", entry["command"])
        units.setdefault(source, Unit(source, entry))
    return units


def write_database(folder: Path, units: list[Unit]) -> Path:
    database = folder / "compile_commands.json"
    database.write_text(json.dumps([unit.entry for unit in units], ensure_ascii=False), encoding="utf-8")
    return database


@functools.cache
def resolved(directory: str, name: str) -> Path:
    return Path(directory, name).resolve()


def find_includes(units: list[Unit], database: Path) -> None:
    scan = subprocess.run([*SCAN, f"--compilation-database={database}"], capture_output=True, check=False)
    by_name = {unit.entry["file"]: unit for unit in units}
    for scanned in json.loads(scan.stdout or "{}").get("translation-units", []):
        for command in scanned["commands"]:
            unit = by_name[command["input-file"]]
            unit.reads = frozenset(resolved(unit.entry["directory"], name) for name in command["file-deps"])


def choose_units(files: list[Path], units: dict[Path, Unit]) -> tuple[list[Unit], list[str]]:
    """Returns the units that cover the files, and a complaint for each file that none covers."""
    chosen = [units[file] for file in files if file in units]
    complaints = []
    for file in files:
        if file in units or any(file in unit.reads for unit in chosen):
            continue
        includers = [unit for unit in units.values() if file in unit.reads]
        if file.suffix == ".cpp":
            complaints.append(f"{file.relative_to(ROOT)}: not in the compile commands; add it to a target")
        elif includers:
            chosen.append(min(includers, key=lambda unit: len(unit.reads)))
        else:
            complaints.append(f"{file.relative_to(ROOT)}: no compiled file includes it, so it cannot be checked")
    return chosen, complaints


def portable(text: object) -> str:
    return str(text).replace(str(ROOT), "<root>")


def digest(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()


@functools.cache
def tool_version() -> str:
    # The other lines name the processor, which has no effect on the result.
    lines = subprocess.run([TIDY[0], "--version"], capture_output=True, text=True, check=True).stdout.splitlines()
    return next(line for line in lines if "version" in line)


def fingerprint(unit: Unit) -> str:
    settings = {folder / ".clang-tidy" for folder in unit.source.parents if folder.is_relative_to(ROOT)}
    contents = sorted(f"{portable(file)} {digest(file)}" for file in unit.reads | settings if file.is_file())
    command = map(portable, shlex.split(unit.entry["command"]))
    return hashlib.sha256("\0".join([tool_version(), *TIDY, *command, *contents]).encode()).hexdigest()


def check(unit: Unit, database: Path, cache: Path) -> bool:
    key = fingerprint(unit) if unit.reads else None
    if key and (cache / key).exists():
        return True
    command = [*TIDY, f"-p={database.parent}", unit.entry["file"]]
    result = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    passed = result.returncode == 0
    report = "" if passed else result.stdout + result.stderr
    print(f"{'ok    ' if passed else 'FAILED'} {unit.source.relative_to(ROOT)}\n{report}", end="", flush=True)
    # A file that was edited during the run has not been checked in the form that the key describes.
    if passed and key and key == fingerprint(unit):
        (cache / key).touch()
    return passed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the folder with compile_commands.json")
    parser.add_argument("cache", type=Path)
    parser.add_argument("files", type=Path, nargs="+", help="a header is checked through a file that includes it")
    args = parser.parse_args()
    args.cache.mkdir(parents=True, exist_ok=True)

    units = load_units(args.build)
    with tempfile.TemporaryDirectory() as scratch:
        database = write_database(Path(scratch), list(units.values()))
        find_includes(list(units.values()), database)
        chosen, complaints = choose_units([file.resolve() for file in args.files], units)
        chosen.sort(
            key=lambda unit: len(unit.reads), reverse=True
        )  # The slowest first, so that the cores end together.
        with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
            passes = list(pool.map(lambda unit: check(unit, database, args.cache), chosen))
    for complaint in complaints:
        print(complaint)
    return 0 if all(passes) and not complaints else 1


if __name__ == "__main__":
    sys.exit(main())
