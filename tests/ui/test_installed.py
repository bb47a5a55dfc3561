"""The ways in which the app is started: from a wheel, and by Streamlit's own command."""

import os
import subprocess
import sys
import zipfile

from playwright.sync_api import expect

from benchmarks.browser import serve
from morphviz.paths import ROOT


def test_the_wheel_holds_the_whole_app_and_runs_from_any_folder(page, tmp_path):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)
    site = tmp_path / "site"
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(site)
    assert "GPL-3.0-only" in next(site.glob("*.dist-info/METADATA")).read_text(encoding="utf-8")
    elsewhere = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(site)}}
    where = [sys.executable, "-c", "from morphviz.paths import ROOT; print(ROOT)"]
    assert subprocess.check_output(where, text=True, **elsewhere).startswith(str(site))

    with serve(**elsewhere) as app:
        page.goto(f"{app}/train?corpus=Finnish")  # the page fixture fails if usage statistics are sent
        expect(page.get_by_role("figure", name="Accuracy").locator("svg").first).to_be_visible()
        page.get_by_role("button", name="Play").click()
        expect(page.get_by_text("Your run:")).to_contain_text("words seen")
        expect(page.get_by_role("button", name="Deploy")).to_have_count(0)


def test_streamlit_run_serves_a_deep_link(page):
    command = [sys.executable, "-m", "streamlit", "run", "app.py", "--server.headless=true", "--server.port"]
    with serve(command, cwd=ROOT) as app:
        page.goto(f"{app}/word?word=krava")
        expect(page.get_by_role("cell", name="kravama").first).to_be_visible()
