from collections import Counter
from dataclasses import replace
from itertools import combinations, permutations
from math import log2

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from morphviz.corpus import Corpus
from morphviz.corpus.folder import read_about
from morphviz.measures.predictability import conditional_entropy, outcomes, syncretism
from morphviz.measures.principal_parts import principal_parts

ABOUT = replace(read_about("serbian"), language="generic", noun_features=(), cell_features=())
CELLS = "ABCD"


def corpus_of(endings):
    """A noun for each string of one-letter endings, in which - is a gap. The endings are then the exponents."""
    lemmas = [f"noun{number}" for number in range(len(endings))]
    rows = [
        (lemma, f"st{lemma}{ending}", cell)
        for lemma, row in zip(lemmas, endings, strict=True)
        for cell, ending in zip(CELLS, row, strict=False)
        if ending != "-"
    ]
    forms = pd.DataFrame(rows, columns=["lemma", "form", "cell"]).assign(frequency=1, variant=False)
    nouns = pd.DataFrame({"neighbourhood": endings, "frequency": 1, "offensive": False}, pd.Index(lemmas, name="lemma"))
    return Corpus("made up", ABOUT, forms, nouns)


def systems(letters):
    """The first two cells are filled and differ, so that the stem is never in doubt."""
    rows = st.tuples(st.sampled_from("ae"), st.sampled_from("iu"), st.sampled_from(letters), st.sampled_from(letters))
    return st.lists(rows.map("".join), min_size=2, max_size=12)


def test_a_worked_example():
    # A in -a leaves an even choice of B for half the nouns, and B settles A.
    bits = conditional_entropy(corpus_of(["ai", "au", "eo", "eo"])).values
    assert (bits.at["A", "B"], bits.at["B", "A"]) == pytest.approx((0.5, 0))
    # With three equal classes, the choice falls to two of them.
    equal = conditional_entropy(corpus_of(["ai", "au", "eo", "eo"]), classes_equal=True).values
    assert equal.at["A", "B"] == pytest.approx(2 / 3)


@settings(max_examples=30)
@given(systems("aio-"))
def test_entropy_and_syncretism_equal_their_definitions(endings):
    corpus = corpus_of(endings)
    bits = conditional_entropy(corpus).table("one", "other", "value").set_index(["one", "other"])["value"]
    same = syncretism(corpus).table("one", "other", "value").set_index(["one", "other"])["value"]
    expected_bits, expected_same = {}, {}
    for one, other in permutations(range(4), 2):
        pairs = [(row[one], row[other]) for row in endings if "-" not in (row[one], row[other])]
        if len(pairs) >= max(2, len(endings) // 2):
            known, key = Counter(first for first, _ in pairs), (CELLS[one], CELLS[other])
            expected_bits[key] = sum(-log2(pairs.count(pair) / known[pair[0]]) for pair in pairs) / len(pairs)
            expected_same[key] = sum(first == second for first, second in pairs) / len(pairs)
    assert bits.to_dict() == pytest.approx(expected_bits, abs=1e-9)
    assert same.to_dict() == pytest.approx(expected_same)


@settings(max_examples=30)
@given(systems("aio"))
def test_principal_parts_equal_an_exhaustive_search(endings):
    def right(cells):
        commonest = Counter()
        for row, count in Counter(endings).items():
            shown = tuple(row[CELLS.index(cell)] for cell in cells)
            commonest[shown] = max(commonest[shown], count)
        return commonest.total() / len(endings)

    best = principal_parts(corpus_of(endings)).best
    for size, (cells, share) in enumerate(best.to_numpy()):
        assert share == right(cells) == max(map(right, combinations(CELLS, size)))
    assert best["right"].iloc[-1] == 1


def test_the_outcomes_add_up_to_the_entropy(serbian):
    ways = outcomes(serbian, "nom.sg", "gen.pl", "f")
    bits = conditional_entropy(serbian, "f").values.at["nom.sg", "gen.pl"]
    assert ways.groupby("known")["bits"].first().sum() == pytest.approx(bits)
    assert bits > 0


def test_what_every_serbian_grammar_says(serbian):
    assert syncretism(serbian).values.at["dat.sg", "loc.sg"] == 1
    assert syncretism(serbian, "n").values.at["nom.sg", "acc.sg"] == 1
    assert 0 < syncretism(serbian, "m").values.at["nom.sg", "acc.sg"] < 1  # only for things
    assert conditional_entropy(serbian).values.at["dat.pl", "loc.pl"] == pytest.approx(0)


def test_one_form_a_noun_gives_no_figures():
    corpus = corpus_of(["a-", "-i", "e-", "-u"])
    assert conditional_entropy(corpus).values.isna().all(axis=None)
    assert syncretism(corpus).values.isna().all(axis=None)
    assert principal_parts(corpus).nouns == 0
