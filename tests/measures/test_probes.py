"""The probes against scikit-learn, fitted again for everything that is left out."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from threadpoolctl import threadpool_limits

from morphviz.corpus import load_corpus
from morphviz.errors import InputError
from morphviz.measures import discriminant
from morphviz.measures.discriminant import Discriminant, Whitened
from morphviz.measures.meaning import Space, word_space
from morphviz.measures.probes import Prober, class_probes_by_cell, noun_families, probe_table, probes
from morphviz.measures.published_probes import follows_the_paper, published


@pytest.fixture(scope="module", autouse=True)
def one_thread():
    with threadpool_limits(1):
        yield


def refitted(vectors, labels, groups):
    predicted = np.empty_like(labels)
    for group in np.unique(groups):
        out = groups == group
        predicted[out] = LinearDiscriminantAnalysis().fit(vectors[~out], labels[~out]).predict(vectors[out])
    return predicted


def ours(vectors, labels, groups):
    whitened = Whitened(vectors)
    return Discriminant(whitened, labels).predict_left_out(whitened.batches(groups))


def clouds(seed, rows=60, dimensions=5, labels=4):
    """Overlapping clouds of unequal size, far from the origin. The last label has a single row."""
    random = np.random.default_rng(seed)
    codes = np.r_[np.arange(labels), np.minimum(random.geometric(0.4, rows - labels) - 1, labels - 2)]
    vectors = random.normal(size=(labels, dimensions))[codes] * 0.6 + random.normal(size=(rows, dimensions))
    return vectors * random.uniform(0.01, 100, dimensions) + 50, codes


@settings(max_examples=25)
@given(st.integers(0, 10**6), st.integers(1, 20), st.integers(3, 8), st.sampled_from([6, 20, 10**6]))
def test_leaving_groups_out_equals_fitting_again(seed, dimensions, labels, group_count):
    vectors, codes = clouds(seed, dimensions=dimensions, labels=labels)
    groups = pd.factorize(np.random.default_rng(seed + 1).integers(group_count, size=len(codes)))[0]
    assert ours(vectors, codes, groups).tolist() == refitted(vectors, codes, groups).tolist()
    seen = LinearDiscriminantAnalysis().fit(vectors, codes).predict(vectors)
    assert Discriminant(Whitened(vectors), codes).predict().tolist() == seen.tolist()


def test_constant_and_repeated_dimensions_and_one_that_a_single_row_uses():
    vectors, codes = clouds(0)
    vectors = np.c_[vectors, np.ones(60), vectors[:, 0], np.arange(60) == 17]
    groups = np.arange(60) // 2
    assert ours(vectors, codes, groups).tolist() == refitted(vectors, codes, groups).tolist()


def test_a_group_too_large_to_update(monkeypatch):
    monkeypatch.setattr(discriminant, "LARGEST_UPDATE", 4)
    vectors, codes = clouds(1)
    groups = np.maximum(np.arange(60), 9)
    assert ours(vectors, codes, groups).tolist() == refitted(vectors, codes, groups).tolist()


def test_a_spelling_is_left_out_with_all_its_readings():
    vectors, codes = clouds(2, dimensions=25)
    twice = np.repeat(np.arange(60), 2)
    rows = pd.DataFrame({"lemma": twice // 3, "form": twice})
    probe = Prober(Space(rows, vectors[twice])).probe(pd.Series(codes[twice]))

    def accuracy(groups):
        return (refitted(vectors[twice], codes[twice], groups) == codes[twice]).mean()

    assert probe.by_form == accuracy(twice) < accuracy(np.arange(120))
    assert probe.by_lemma == accuracy(twice // 3)
    assert probe.baseline == pd.Series(codes).value_counts(normalize=True).max()


def test_nouns_that_share_spellings_are_one_family():
    rows = pd.DataFrame({"lemma": list("adbbccee"), "form": list("xwyzzxuu")})
    assert pd.factorize(noun_families(rows))[0].tolist() == [0, 1, 0, 0, 0, 0, 2, 2]


@pytest.mark.parametrize(("dimensions", "nouns"), [(80, 20), (57, 20), (5, 1)])
def test_too_few_forms_or_nouns_are_refused(dimensions, nouns):
    vectors, codes = clouds(3, dimensions=dimensions)
    rows = pd.DataFrame({"lemma": np.arange(60) % nouns, "form": np.arange(60)})
    with pytest.raises(InputError, match="there are 60"):
        Prober(Space(rows, vectors)).probe(pd.Series(codes))


def test_vectors_that_spell_out_the_answer_are_refused():
    vectors, codes = clouds(4)
    with pytest.raises(InputError, match="vary too little"):
        Discriminant(Whitened(np.c_[vectors, codes]), codes)


def test_a_finnish_cell_equals_scikit_learn():
    finnish = load_corpus("finnish")
    space = word_space(finnish)
    cell = space.part(((space.rows["case"] == "abl") & (space.rows["number"] == "pl")).to_numpy())
    vectors, codes, families = cell.vectors.astype(float), pd.factorize(cell.rows["class"])[0], noun_families(cell.rows)
    predicted = ours(cell.vectors, codes, families)
    for family in np.unique(families)[::20]:
        out = families == family
        expected = LinearDiscriminantAnalysis().fit(vectors[~out], codes[~out]).predict(vectors[out])
        assert predicted[out].tolist() == expected.tolist()
    results = class_probes_by_cell(finnish)
    assert results["abl.pl"].by_lemma == (predicted == codes).mean()
    assert results["abl.pl"].fitted == LinearDiscriminantAnalysis().fit(vectors, codes).score(vectors, codes)
    assert "A probe needs" in results["abe.pl"]
    assert set(published("cells").index) <= set(results)


def test_finnish_vectors_tell_case_well_and_class_mostly_through_the_nouns_other_forms():
    finnish = load_corpus("finnish")
    table = probe_table(probes(finnish))
    assert (table["rows"] == len(finnish.attested)).all()
    assert table.at["case", "by_lemma"] > 0.9
    of_class = table.loc["class"]
    assert of_class["baseline"] + 0.1 < of_class["by_lemma"] < of_class["by_form"] - 0.1
    assert follows_the_paper(finnish)
    assert not follows_the_paper(replace(finnish))
