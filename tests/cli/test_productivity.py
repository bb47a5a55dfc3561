import json

import pytest

from morphviz.cli import main
from morphviz.corpus import load_corpus


def as_json(capfd, *arguments):
    assert main(["productivity", *arguments, "--json"]) == 0
    return json.loads(capfd.readouterr().out, parse_constant=pytest.fail)


def test_json_has_the_measures_of_each_class_and_null_for_the_unknown(capfd):
    result = as_json(capfd, "finnish", "--size", "1000000", "--compounds")
    classes = {row["class"]: row for row in result["classes"]}
    assert (result["basis"], result["size"], classes["42"]["V"]) == ("estimated", 1_000_000, 276)
    assert classes["5"]["P"] == classes["5"]["V1"] / classes["5"]["N"]
    assert sum(row["P_star"] or 0 for row in classes.values()) == pytest.approx(1)
    assert [classes["31"][name] for name in ("N", "V1", "median", "P", "P_star")] == [None] * 5


def test_a_files_own_counts(capfd, tmp_path):
    rows = ["lemma,form,cell,frequency,class", "rosa,rosa,nom.sg,1,a", "rosa,rosae,gen.sg,1,a", "via,via,nom.sg,1,a"]
    (tmp_path / "Latin.csv").write_text("\n".join([*rows, "rex,rex,nom.sg,7,b"]))
    result = as_json(capfd, str(tmp_path / "Latin.csv"))
    measures = [[row[name] for name in ("class", "V", "N", "V1", "median", "P", "P_star")] for row in result["classes"]]
    assert measures == [["a", 2, 3, 1, 1.5, 1 / 3, 1], ["b", 1, 7, 0, 7, 0, 0]]


def test_the_table_comes_with_its_caveats(capfd):
    assert main(["productivity", "serbian-407"]) == 0
    table, note = capfd.readouterr()
    assert table.split()[:10] == ["class", "V", "N", "median", "V1", "P", "P_star", "feminine,", "simple", "96"]
    assert "estimates" in note
    assert "use serbian." in note


def test_a_size_that_the_floor_forbids_is_refused(capfd):
    assert main(["productivity", "serbian-407", "--size", "500001"]) == 2
    assert "from 1 to 500,000 tokens" in capfd.readouterr().err


def test_an_exported_list_shows_no_hapaxes_that_are_only_its_floor(tmp_path, capsys):
    path = tmp_path / "serbian.csv"
    load_corpus("serbian").table().to_csv(path, index=False)
    assert main(["productivity", str(path), "--language", "serbian", "--json"]) == 0
    largest = json.loads(capsys.readouterr().out)["classes"][:5]
    assert all(0.05 * row["V"] < row["V1"] < 0.5 * row["V"] for row in largest)
