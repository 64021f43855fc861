"""Both promises, against an earlier release that is installed in its own checkout's `.venv`.

Run: python tests/benchmarks/promises.py THAT_CHECKOUT
"""

import doctest
import os
import re
import subprocess
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

OLD = Path(sys.argv[1]).resolve()
THEN, NOW = OLD / ".venv/bin/python", sys.executable
HOST = "host --headless --listen 127.0.0.1 --ssh-port 0 --web-port 0"
MOVES = "1\n" * 2000


def uno(python, arguments, typed=""):
    command = [python, "-m", "uno_tui", *arguments.split()]
    return subprocess.run(command, input=typed, capture_output=True, text=True)


def newest(home):
    return max((home / "saves").glob("*.jsonl"), key=lambda path: path.stat().st_mtime_ns)


def codes(python, arguments):
    command = [python, "-m", "uno_tui", *f"{HOST} {arguments}".split()]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as host:
        lines = []
        while "ssh -p" in (line := host.stdout.readline()):
            lines.append((line.partition("  ")[0], line.rpartition("/")[2]))
        host.kill()
    return lines


def checks(home):
    examples = doctest.testfile(str(OLD / "docs/api.md"), module_relative=False)
    yield f"its API page's {examples.attempted} examples", not examples.failed
    commands = re.findall(r"^  (\w+) ", uno(THEN, "--help").stdout.partition("Commands:")[2], re.M)
    for command in commands:
        then, now = (
            {*re.findall(r"--[\w-]+", uno(p, f"{command} -h").stdout)} for p in (THEN, NOW)
        )
        yield f"uno {command}, with {len(then)} flags", then <= now
    for maker, reader, way in ((THEN, NOW, "its"), (NOW, THEN, "our")):
        for edition in ("angry-birds", "moo", "classic"):
            uno(maker, f"play --plain --seed 3 --edition {edition} --target 1", MOVES)
            save = newest(home)
            is_sound = uno(reader, f"verify {save}").stdout.startswith("Sound")
            exports = {uno(p, f"export {save} --format csv").stdout for p in (THEN, NOW)}
            yield f"{way} save of {edition} is sound in the other", is_sound and len(exports) == 1
    for flags in ("--rule stack-up", "--extra wild-swap=1", "--hands 7,7,4"):
        uno(NOW, f"play --plain --seed 3 {flags}", "1\n")
        refusal = uno(THEN, f"verify {newest(home)}").stderr
        yield f"it refuses {flags} in one line", refusal.count("\n") == 1 and "newer" in refusal
    if "pad" in commands:
        uno(THEN, "pad --plain --player Ann --player Bo", "Ann\n30\n")
        yield "its pad", uno(NOW, f"verify {newest(home)}").stdout.startswith("Sound: a score pad")
    if "host" in commands:
        invited = codes(THEN, "--guest Ann --guest Bo")
        yield (
            "its invitations",
            len(invited) == 3 and codes(NOW, f"--resume {newest(home)}") == invited,
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        os.environ["UNO_TUI_HOME"] = folder
        found = dict(checks(Path(folder)))
    for what, holds in found.items():
        print(f"{'kept' if holds else 'BROKEN':6}  {what}")
    sys.exit(not all(found.values()))
