import io
import json
import os
import socket
import subprocess
import sys

import pandas as pd
import pytest

from morphviz.cli import main


def morphviz(*arguments, **environment):
    command = [sys.executable, "-m", "morphviz", *arguments]
    return subprocess.run(command, capture_output=True, check=True, env=os.environ | environment).stdout


def test_export_is_utf8_csv_whatever_the_console_speaks():
    table = pd.read_csv(io.BytesIO(morphviz("export", "serbian-407", PYTHONIOENCODING="cp1252")), na_filter=False)
    assert list(table) == ["lemma", "form", "cell", "frequency", "class", "gender", "animacy", "number", "case"]
    row = table[table["form"] == "pišče"].iloc[0]
    assert row[["lemma", "cell", "gender", "number", "case"]].tolist() == ["pisac", "voc.sg", "m", "sg", "voc"]
    assert table["lemma"].nunique() == 407


def test_export_of_the_attested_finnish_forms(capfd):
    assert main(["export", "Finnish", "--attested"]) == 0
    table = pd.read_csv(io.StringIO(capfd.readouterr().out), na_filter=False)
    assert len(table) > 37_000
    assert table["frequency"].min() > 0
    assert table.set_index("form").loc["madon", ["lemma", "class", "gradation"]].tolist() == ["mato", 1, "F"]


def test_train_prints_one_json_object_and_the_same_with_any_number_of_threads():
    first, second = (
        json.loads(morphviz("train", "finnish", "--nouns", "30", "--threads", n, "--json", PYTHONHASHSEED=n))
        for n in "12"
    )
    assert first.pop("seconds") > 0 < second.pop("seconds")
    assert first == second
    assert first["train_accuracy"] == 1
    assert first["held_out_forms"] == first["forms"] // 36 > 0
    assert 0 <= first["held_out_accuracy"] <= 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("export latin", "latin"),
        ("export", "CORPUS"),
        ("dance", "dance"),
        ("train serbian-407 --preset slow", "slow"),
        ("train serbian-407 --seed x", "--seed"),
        ("train serbian-407 --threads 0", "thread"),
        ("train serbian-407 --nouns 2", "20 nouns"),
        ("train serbian-407 --learning-rate 10", "diverged"),
        ("app --port 70000", "70000"),
    ],
)
def test_bad_input_exits_with_2_and_one_message(capsys, arguments, cause):
    assert main(arguments.split()) == 2
    printed = capsys.readouterr()
    (message,) = [line for line in printed.err.splitlines() if "words seen" not in line]
    assert cause in message
    assert not printed.out


def test_a_port_in_use_is_named(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert main(["--port", port]) == 2
    assert port in capsys.readouterr().err


def test_the_command_line_loads_no_heavy_library_before_it_is_needed():
    check = "import sys, morphviz.cli; print({'numpy', 'pandas', 'streamlit', 'torch'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", check], text=True).strip() == "set()"
