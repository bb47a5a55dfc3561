import pytest

from morphviz.corpus import load_corpus
from morphviz.corpus.search import search
from morphviz.corpus.summary import shares


@pytest.mark.parametrize(
    ("corpus", "query", "lemma"),
    [
        ("serbian", "kuća", "kuća"),
        ("serbian", "  KUCA ", "kuća"),
        ("serbian", "кућа", "kuća"),
        ("serbian", "kuc\u0301a", "kuća"),
        ("serbian", "vodja", "vođa"),
        ("serbian", "voda", "voda"),
        ("serbian", "vođa", "vođa"),
        ("serbian", "zemalja", "zemlja"),
        ("serbian-407", "Bear", "medved"),
        ("finnish", "kadessa", "käsi"),
        ("finnish", "worm", "mato"),
        ("finnish", "asiak", "asiakas"),
    ],
)
def test_the_best_match(corpus, query, lemma):
    assert search(load_corpus(corpus), query)["lemma"][0] == lemma


@pytest.mark.parametrize("query", ["", "   ", ".*", "(", "<b>", "a\nb"])
def test_what_is_no_word_matches_nothing(serbian, query):
    assert search(serbian, query).empty


def test_an_offensive_noun_is_found_only_by_a_whole_word():
    corpus = load_corpus("finnish")
    for lemma in corpus.lemmas.index[corpus.lemmas["offensive"]]:
        assert lemma in set(search(corpus, lemma)["lemma"])
        assert lemma not in set(search(corpus, lemma[:2], limit=3000)["lemma"])


def test_shares_equal_a_plain_count(serbian):
    rows = [row for row in serbian.table().itertuples() if row.frequency]
    plural = [row for row in rows if row.number == "pl"]
    tokens = sum(row.frequency for row in rows)
    expected = [len(plural) / len(rows), sum(row.frequency for row in plural) / tokens]
    assert shares(serbian, "number").loc["pl"].tolist() == pytest.approx(expected)
    neuter = [row for row in rows if row.gender == "n"]
    expected = [len({row.lemma for row in neuter}) / 407, sum(row.frequency for row in neuter) / tokens]
    assert shares(serbian, "gender").loc["n"].tolist() == pytest.approx(expected)
