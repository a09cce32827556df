"""Runs clang-tidy on the given .cpp files, several to a translation unit. See scripts/lint.

Most of clang-tidy's time goes on the standard library's headers, so files of one target whose
names do not collide are included into one source. That can only clear them: when a batch has any
complaint, the files that it names are judged alone.
"""
import functools
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LARGEST_BATCH = 20
# The last word before the first bracket or = of a line that starts in the first column.
DECLARATION = re.compile(r"^(?!namespace|template|TEST)[a-zA-Z][^(={\n]*?\b(?<!::)(\w+)"
                         r"(?: final)?(?: : .*| =|\(| ?\{|;)", re.M)


class Command:
    """How the build compiles one file."""

    def __init__(self, line: str) -> None:
        words = shlex.split(line)
        self.flags = words[1:words.index("-o")]
        self.target = words[words.index("-o") + 1].partition(".dir/")[0]


@functools.cache
def declared(file: Path) -> set[str]:
    return set(DECLARATION.findall(file.read_text())) - {"operator"}


@functools.cache
def imported(file: Path) -> set[str]:
    """The names that the project's own headers give it."""
    names: set[str] = set()
    for name in re.findall(r'^#include "(.+)"', file.read_text(), re.M):
        for header in (ROOT / "src" / name, ROOT / "tests" / name):
            if header.exists():
                names |= declared(header) | imported(header)
    return names


def collide(a: Path, b: Path) -> bool:
    own_a, own_b = declared(a) - imported(a), declared(b) - imported(b)
    return bool(own_a & (own_b | imported(b)) or own_b & imported(a))


def batches_of(files: list[Path], commands: dict[Path, Command]) -> list[list[Path]]:
    batches: list[list[Path]] = []
    for file in files:
        for batch in batches:
            if (len(batch) < LARGEST_BATCH and commands[batch[0]].target == commands[file].target
                    and not any(collide(file, other) for other in batch)):
                batch.append(file)
                break
        else:
            batches.append([file])
    return sorted(batches, key=len, reverse=True)


def tidy(*arguments: str | Path) -> str:
    """The complaints, or nothing."""
    run = subprocess.run(["clang-tidy", "--quiet", *arguments], text=True, check=False,
                         stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    return (run.stdout or "clang-tidy failed\n") if run.returncode else ""


def has_idle_using(file: Path) -> bool:
    """misc-unused-using-decls looks at no included file, so it needs these alone."""
    text = file.read_text()
    code = re.sub(r'//.*|"[^"\n]*"|^ *using [\w:]+;', "", text, flags=re.M)
    return any(not re.search(rf"(?<![\w:.]){name}\b", code)
               for name in re.findall(r"^ *using [\w:]+::(\w+);", text, re.M))


def stands_alone(file: Path) -> bool:
    # Xlib's macros, such as None, or an opened namespace would break the files that follow.
    leaks = re.search(r"<X11/|^using namespace (?!std::)", file.read_text(), re.M)
    return bool(leaks) or has_idle_using(file)


def judge(batch: list[Path], commands: dict[Path, Command]) -> str:
    if len(batch) <= 1:
        return "".join(tidy("-p", ROOT / "build", file) for file in batch)
    flags = commands[batch[0]].flags
    defines = {flag for file in batch for flag in commands[file].flags if flag.startswith("-D")}
    with tempfile.NamedTemporaryFile("w", suffix=".cpp") as source:
        source.writelines(f'#include "{file}"  // NOLINT(bugprone-suspicious-include)\n'
                          for file in batch)
        source.flush()
        complaints = tidy(f"--config-file={ROOT}/.clang-tidy", source.name, "--", *flags, *defines)
    if not complaints:
        return ""
    named = [file for file in batch if re.search(rf"{re.escape(str(file))}:\d+:\d+: ", complaints)]
    alone = named or batch
    cause = next((line for line in complaints.splitlines() if "error" in line), "")
    print("Linting alone:", *(file.name for file in alone), "after", cause, file=sys.stderr)
    rest = [file for file in batch if file not in alone]
    return "".join(judge([file], commands) for file in alone) + judge(rest, commands)


def main() -> int:
    entries = json.loads((ROOT / "build/compile_commands.json").read_text())
    commands = {Path(entry["file"]).resolve(): Command(entry["command"]) for entry in entries}
    files = [Path(name).resolve() for name in sys.argv[1:] if name.endswith(".cpp")]
    alone = [file for file in files if file not in commands or stands_alone(file)]
    batches = batches_of([file for file in files if file not in alone], commands)
    batches += [[file] for file in alone]
    failed = False
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        for complaints in pool.map(lambda batch: judge(batch, commands), batches):
            print(complaints, end="", flush=True)
            failed = failed or bool(complaints)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
