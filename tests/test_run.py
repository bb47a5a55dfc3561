"""run.py, with venv and pip replaced by a stand-in that notes what it is asked to do."""

import importlib.util
import runpy
import shutil
import subprocess
import sys
from types import SimpleNamespace

import pytest

from morphviz.paths import ROOT


@pytest.fixture
def launcher(tmp_path, monkeypatch):
    (tmp_path / "morphviz").mkdir()
    for name in ("morphviz/launcher.py", "requirements.txt", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path / name)
    spec = importlib.util.spec_from_file_location("launcher", tmp_path / "morphviz/launcher.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    state = SimpleNamespace(failing=None)

    def call(command, **options):
        state.calls.append(command[2])
        if command[2] == "venv":
            shutil.rmtree(module.VENV, ignore_errors=True)
            module.PYTHON.parent.mkdir(parents=True)
            module.PYTHON.touch()
        return int(command[2] == state.failing)

    def start(*arguments, failing=None):
        state.calls, state.failing = [], failing
        module.main(list(arguments))
        return state.calls

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(subprocess, "call", call)
    monkeypatch.setattr(module.os, "execv", lambda *_: None)
    state.start = start
    return state


def test_a_second_start_installs_nothing(launcher, capsys):
    assert launcher.start() == ["venv", "pip", "morphviz"]
    assert launcher.start("export", "finnish") == ["morphviz"]
    assert launcher.start("test") == ["pip", "pytest"]
    assert launcher.start("test") == ["pytest"]
    assert not capsys.readouterr().out


@pytest.mark.parametrize(("step", "resumed"), [("venv", ["venv", "pip", "morphviz"]), ("pip", ["pip", "morphviz"])])
def test_an_unfinished_set_up_is_resumed(launcher, step, resumed):
    with pytest.raises(SystemExit, match="Setting up failed"):
        launcher.start(failing=step)
    assert launcher.start() == resumed


def test_changed_requirements_are_installed(launcher, tmp_path):
    launcher.start()
    (tmp_path / "requirements.txt").write_text("-e .\n")
    assert launcher.start() == ["pip", "morphviz"]


def test_too_old_a_python_gets_a_plain_message(monkeypatch):
    monkeypatch.setattr(sys, "version_info", (3, 8, 18))
    with pytest.raises(SystemExit, match=r"needs Python 3\.11 or newer"):
        runpy.run_path(str(ROOT / "run.py"), run_name="__main__")


def test_the_launcher_needs_no_package():
    subprocess.run([sys.executable, "-S", "-c", "import morphviz.launcher"], cwd=ROOT, check=True)
