"""Runs clang-tidy on the given .cpp files, a folder at a time as the build compiles them.

Most of clang-tidy's time goes on the standard library's headers, which a folder reads once.
See scripts/lint.
"""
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

ROOT = Path(__file__).resolve().parent.parent


@dataclass
class Unit:
    """Files that are compiled together, and how."""

    files: list[Path]
    flags: list[str]


def units_of_build() -> list[Unit]:
    units = []
    for entry in json.loads((ROOT / "build/compile_commands.json").read_text()):
        source = Path(entry["file"])
        names = [str(source)]
        if source.parent.name == "Unity":
            names = re.findall(r'^#include "(.+)"', source.read_text(), re.M)
        words = shlex.split(entry["command"])
        units.append(Unit([Path(name).resolve() for name in names], words[1:words.index("-o")]))
    return units


def tidy(source: str | Path, flags: list[str]) -> str:
    """The complaints, or nothing."""
    command = ["clang-tidy", "--quiet", f"--config-file={ROOT}/.clang-tidy", str(source), "--"]
    run = subprocess.run(command + flags, text=True, check=False, cwd=ROOT / "build",
                         stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    return (run.stdout or "clang-tidy failed\n") if run.returncode else ""


def has_idle_using(file: Path) -> bool:
    """misc-unused-using-decls looks at no included file, so it needs these alone."""
    text = file.read_text()
    code = re.sub(r'//.*|"[^"\n]*"|^ *using [\w:]+;', "", text, flags=re.M)
    return any(not re.search(rf"(?<![\w:.]){name}\b", code)
               for name in re.findall(r"^ *using [\w:]+::(\w+);", text, re.M))


def judge(unit: Unit) -> str:
    if len(unit.files) == 1:
        return tidy(unit.files[0], unit.flags)
    with tempfile.NamedTemporaryFile("w", suffix=".cpp") as source:
        source.writelines(f'#include "{file}"  // NOLINT(bugprone-suspicious-include)\n'
                          for file in unit.files)
        source.flush()
        complaints = tidy(source.name, unit.flags)
    return complaints + "".join(tidy(file, unit.flags)
                                for file in unit.files if has_idle_using(file))


def main() -> int:
    wanted = {Path(name).resolve() for name in sys.argv[1:] if name.endswith(".cpp")}
    units = [Unit([file for file in unit.files if file in wanted], unit.flags)
             for unit in units_of_build() if wanted.intersection(unit.files)]
    unbuilt = wanted.difference(file for unit in units for file in unit.files)
    for file in sorted(unbuilt):
        print(f"{file}: error: no target compiles it, so it cannot be linted")
    failed = bool(unbuilt)
    units.sort(key=lambda unit: len(unit.files), reverse=True)
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        for complaints in pool.map(judge, units):
            print(complaints, end="", flush=True)
            failed = failed or bool(complaints)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
