"""The corpus against answers that had no part in building it."""

import pytest

from benchmarks import finnish_agreement as agreement
from morphviz.corpus import load_corpus
from morphviz.languages.finnish.cells import BARE_CELLS


@pytest.fixture(scope="module")
def corpus():
    return load_corpus("finnish")


def test_case_and_number_agree_with_the_treebank(reference, corpus):
    tokens = agreement.treebank_nouns(reference, corpus)
    covered = agreement.treebank_agreement(tokens, corpus)
    assert len(covered) > 0.9 * len(tokens) > 1000
    assert covered["agrees"].mean() >= 0.97


def test_every_cell_agrees_with_unimorph(reference, corpus):
    by_cell = agreement.unimorph_agreement(reference, corpus).groupby("cell")["agrees"].mean()
    assert set(by_cell.index) == set(BARE_CELLS)
    assert by_cell[by_cell < 0.98].to_dict() == {}


@pytest.mark.parametrize(
    "neighbourhoods_of",
    [
        pytest.param(lambda corpus: corpus.lemmas["neighbourhood"], id="stored"),
        pytest.param(agreement.derived_neighbourhoods, id="derived"),
        pytest.param(lambda corpus: corpus.lexicon.query("not compound")["neighbourhood"], id="lexicon"),
    ],
)
def test_classes_and_gradation_agree_with_kotus(reference, corpus, neighbourhoods_of):
    compared = agreement.kotus_agreement(reference, neighbourhoods_of(corpus))
    assert len(compared) > 1900
    assert compared["agrees"].mean() >= 0.99


def test_nouns_that_the_packaged_list_misclasses_are_right(reference, corpus):
    lemmas = ["juuri", "laki", "tv", "kansi", "kynsi", "länsi", "varsi", "poliitikko", "tekstiili", "venttiili"]
    compared = agreement.kotus_agreement(reference, corpus.lexicon.loc[lemmas, "neighbourhood"])
    assert compared["agrees"].to_dict() == dict.fromkeys(lemmas, True)
