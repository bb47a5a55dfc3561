"""Commands on a user's own file."""

import argparse

import pytest

from morphviz.cli import main
from morphviz.cli.common import add_corpus, corpus_of
from morphviz.corpus import load_corpus


@pytest.fixture
def nouns(tmp_path):
    path = tmp_path / "My Nouns.csv"
    path.write_text("lemma;Beleg;tags\nкућа;куће;GEN.SG\nдом;до̏му;ESS.SG\nпас;;GEN.SG\n", "utf-8")
    return path


def test_export_of_a_file_says_what_it_left_out(nouns, capfd):
    assert main(["export", str(nouns), "--language", "Serbian", "--column", "form=beleg"]) == 0
    printed = capfd.readouterr()
    assert [line.split(",")[:3] for line in printed.out.splitlines()] == [
        ["lemma", "form", "cell"],
        ["kuća", "kuće", "gen.sg"],
        ["dom", "domu", "loc.sg"],
    ]
    assert printed.err.splitlines()[1:] == ["left out 1 row (line 4): no form"]


def test_an_export_exports_as_itself(tmp_path, capfd):
    assert main(["export", "Serbian-407"]) == 0
    first = capfd.readouterr().out
    (tmp_path / "a.csv").write_bytes(first.encode())
    assert main(["export", str(tmp_path / "a.csv"), "--language", "serbian"]) == 0
    assert capfd.readouterr() == (first, "")


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ([], "recognises as the form"),
        (["--column", "form"], "ROLE=NAME"),
        (["--column", "shape=Beleg"], "'shape'"),
        (["--column", "form=Wort"], "'Wort'"),
        (["--language", "latin"], "'latin'"),
        (["--pos", "verb"], "'verb'"),
        (["--vectors", "absent.vec"], "absent.vec"),
    ],
)
def test_bad_options_exit_with_2_and_one_message(nouns, capfd, options, named):
    assert main(["export", str(nouns), *options]) == 2
    printed = capfd.readouterr()
    assert (printed.out, printed.err.count("\n")) == ("", 1)
    assert named in printed.err


def test_a_bundled_corpus_takes_vectors_but_no_other_option(tmp_path, capfd):
    (tmp_path / "a.vec").write_text("pisac 1 2\n")
    parser = argparse.ArgumentParser()
    add_corpus(parser)
    corpus = corpus_of(parser.parse_args(["serbian-407", "--vectors", str(tmp_path / "a.vec")]))
    assert corpus.vectors[(corpus.attested["form"] == "pisac").to_numpy()].tolist() == [[1, 2]]
    assert load_corpus("serbian-407").vectors is None
    assert main(["export", "serbian-407", "--language", "finnish"]) == 2
    assert "for files" in capfd.readouterr().err


def test_a_file_is_read_anew_and_a_bundled_corpus_once(tmp_path):
    path = tmp_path / "a.csv"
    for form in ("cats", "kats"):
        path.write_text(f"lemma,form,cell\ncat,{form},pl\n")
        assert load_corpus(str(path)).forms["form"].tolist() == [form]
    assert load_corpus("SERBIAN-407") is load_corpus("serbian-407")
