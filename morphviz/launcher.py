"""Sets up a checkout's `.venv` and runs morphviz in it. It needs the standard library alone."""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
APP = ["-r", "requirements.txt"]
TEST_TOOLS = ["-e", ".[test]"]


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def set_up(command: list[str], advice: str) -> None:
    # Standard output belongs to morphviz's results.
    if subprocess.call(command, cwd=str(ROOT), stdout=sys.stderr):
        sys.exit(f"Setting up failed, for the reason above. {advice}")


def make_environment() -> None:
    """Make `.venv`, unless it was made to the end and its Python is still there."""
    made = VENV / "made.stamp"
    if not (made.exists() and PYTHON.exists()):
        say("Making .venv")
        set_up(
            [sys.executable, "-m", "venv", "--clear", str(VENV)],
            "On Debian and Ubuntu, install the package python3-venv.",
        )
        made.touch()


def install(name: str, packages: list[str]) -> None:
    """Run pip, unless a stamp shows that it finished for these requirements in this folder."""
    wanted = hashlib.sha256(os.fsencode(str(ROOT)))
    for file in ("requirements.txt", "pyproject.toml"):
        wanted.update((ROOT / file).read_bytes())
    stamp = VENV / f"{name}.stamp"
    if stamp.exists() and stamp.read_text() == wanted.hexdigest():
        return
    say(f"Installing the {name} packages into .venv. This happens once and takes a few minutes.")
    set_up([str(PYTHON), "-m", "pip", "install", *packages], "Run the same command again to go on.")
    stamp.write_text(wanted.hexdigest())


def main(arguments: list[str]) -> int:
    make_environment()
    install("app", APP)
    command = [str(PYTHON), "-m", "morphviz", *arguments]
    if arguments[:1] == ["test"]:
        install("test", TEST_TOOLS)
        os.chdir(ROOT)
        command = [str(PYTHON), "-m", "pytest", *arguments[1:]]
    if os.name != "nt":  # Windows has no true exec
        os.execv(command[0], command)
    return subprocess.call(command)
