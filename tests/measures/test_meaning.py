"""Neighbours, shifts and projections against brute force and scikit-learn."""

from dataclasses import replace
from itertools import combinations

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.decomposition import PCA
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.metrics.pairwise import cosine_similarity
from sklearn.neighbors import NearestCentroid

from morphviz.corpus import load_corpus
from morphviz.errors import InputError
from morphviz.measures.meaning import Space, mean_cosines, nearest, shift_space, word_space
from morphviz.measures.projection import Projector, share_nearest_own_centre

seeds = st.integers(0, 10**6)


@pytest.fixture(scope="module")
def finnish():
    return load_corpus("finnish")


def random_space(seed, cases=4):
    random = np.random.default_rng(seed)
    codes = np.r_[np.arange(cases), random.integers(cases, size=80 - cases)]
    vectors = (random.normal(size=(80, 6)) + random.normal(size=(cases, 6))[codes]) * 1.6 ** np.arange(6) + 3
    return Space(pd.DataFrame({"form": np.arange(80), "case": codes.astype(str)}), vectors.astype(np.float32))


def correlations(ours, theirs):
    return [abs(np.corrcoef(one, other)[0, 1]) for one, other in zip(ours.T, theirs.T, strict=False)]


@settings(max_examples=20)
@given(seeds)
def test_principal_components(seed):
    space = random_space(seed)
    projection, expected = Projector(space).principal(), PCA(2).fit(space.vectors.astype(float))
    assert np.abs(projection.points) == pytest.approx(np.abs(expected.transform(space.vectors)), abs=0.01)
    assert projection.variance_shown == pytest.approx(expected.explained_variance_ratio_.sum(), abs=1e-4)


@settings(max_examples=20)
@given(seeds, st.integers(2, 9))
def test_discriminant_axes(seed, cases):
    space = random_space(seed, cases)
    groups = space.rows["case"]
    projection = Projector(space).discriminant(groups)
    expected = LinearDiscriminantAnalysis().fit_transform(space.vectors.astype(float), groups)
    assert correlations(projection.points, expected) == pytest.approx([1] * projection.fitted_axes, abs=1e-4)
    assert np.cov(projection.points.T, bias=True) == pytest.approx(np.eye(2), abs=1e-3)


def test_share_nearest_own_centre():
    space = random_space(0)
    points, groups = space.vectors[:, :2], space.rows["case"]
    assert share_nearest_own_centre(points, groups) == NearestCentroid().fit(points, groups).score(points, groups)


@settings(max_examples=10)
@given(seeds)
def test_mean_cosines(seed):
    space = random_space(seed)
    cosines, cases = cosine_similarity(space.vectors), space.rows["case"].tolist()
    pairs = list(combinations(range(80), 2))
    expected = [np.mean([cosines[i, j] for i, j in pairs if (cases[i] == cases[j]) == same]) for same in (True, False)]
    assert mean_cosines(space, "case") == pytest.approx(expected, abs=1e-5)


@pytest.mark.parametrize("other_nouns", [False, True])
def test_neighbours_of_a_shared_spelling_and_of_an_offensive_noun(finnish, other_nouns):
    space = word_space(finnish)
    forms, lemmas = space.rows["form"].tolist(), space.rows["lemma"].tolist()
    offensive = set(finnish.lemmas.index[finnish.lemmas["offensive"]])
    for row in (forms.index("teillä"), lemmas.index(min(offensive))):
        barred = offensive | {lemmas[row]} if other_nouns else offensive
        seen = {forms[row]} | {form for form, lemma in zip(forms, lemmas, strict=True) if lemma in barred}
        expected = {}
        for other in np.argsort(-cosine_similarity(space.vectors[[row]], space.vectors)[0], kind="stable")[:500]:
            if forms[other] not in seen:
                seen.add(forms[other])
                expected.setdefault(lemmas[other] if other_nouns else forms[other], forms[other])
        assert nearest(space, row, 10, other_nouns)["form"].tolist() == list(expected.values())[:10]


def test_shifts_pair_cells_that_differ_in_number_alone(finnish):
    first = {}
    for row, (lemma, cell, form) in enumerate(finnish.attested[["lemma", "cell", "form"]].itertuples(index=False)):
        first.setdefault((lemma, cell), (form, row))
    expected = {}
    for (lemma, cell), (plural, row) in first.items():
        singular, singular_row = first.get((lemma, cell.replace(".pl", ".sg")), (plural, row))
        if singular != plural:
            expected[lemma, cell, f"{singular} → {plural}"] = finnish.vectors[row] - finnish.vectors[singular_row]
    shifts = shift_space(finnish)
    keys = list(shifts.rows[["lemma", "cell", "form"]].itertuples(index=False, name=None))
    assert sorted(keys) == sorted(expected)
    assert np.array_equal(shifts.vectors, [expected[key] for key in keys])


def test_forms_without_a_vector_are_left_out(finnish):
    vectors = finnish.vectors[:, :4].copy()
    vectors[0], vectors[1], vectors[2, 1] = np.nan, 0, np.inf
    space = word_space(replace(finnish, read_vectors=lambda: vectors))
    assert space.rows["form"].tolist() == finnish.attested["form"].tolist()[3:]
    assert np.array_equal(space.vectors, vectors[3:])
    with pytest.raises(InputError, match="no word vectors"):
        word_space(replace(finnish, read_vectors=None))
