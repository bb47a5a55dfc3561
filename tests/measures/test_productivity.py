"""The measures, against counting by hand, simulation and scipy."""

from collections import Counter
from dataclasses import replace
from statistics import median

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from morphviz.corpus import Corpus, load_corpus
from morphviz.errors import InputError
from morphviz.measures.productivity import Basis, correlations, doubt, median_interval, nouns_of, productivity
from morphviz.measures.vocabulary_growth import Sampler, count_distribution, growth_curves, ranks_by_size, spectrum

# An open class with a long tail of rare nouns, a middling one, and a closed one with few and common nouns.
CLASSES = np.repeat(["open", "middling", "closed"], [600, 120, 12])
RATES = np.concatenate([3000 / np.arange(1, 601), 2000 / np.arange(1, 121), 4000 / np.arange(1, 13) ** 2])


def corpus_with(classes, frequencies, **about):
    lemmas = pd.DataFrame({"class": classes, "frequency": frequencies})
    about = {"floor": 0, "tokens": round(sum(frequencies))} | about
    return Corpus("test", replace(load_corpus("serbian-407").about, **about), pd.DataFrame(), lemmas)


def assert_equals_brute_force(classes, counts, class_of):
    hapaxes = sum(count == 1 for count in counts.values())
    assert set(classes.index) == {class_of[lemma] for lemma in counts}
    for name, row in classes.iterrows():
        own = [count for lemma, count in counts.items() if class_of[lemma] == name]
        assert row[["V", "N", "median", "V1"]].tolist() == [len(own), sum(own), median(own), own.count(1)]
        assert row["P"] == own.count(1) / sum(own)
        assert row["P_star"] == own.count(1) / hapaxes if hapaxes else np.isnan(row["P_star"])


@settings(max_examples=30)
@given(st.lists(st.tuples(st.sampled_from("abc"), st.integers(0, 4)), min_size=1).filter(lambda rows: rows[0][1]))
def test_exact_counts_are_used_exactly(rows):
    classes, counts = zip(*rows, strict=True)
    result = productivity(corpus_with(classes, counts))
    assert result.basis is Basis.EXACT
    assert_equals_brute_force(result.classes, {lemma: n for lemma, n in enumerate(counts) if n}, classes)


def test_a_treebank_equals_a_brute_force_count(reference):
    path = reference / "serbian" / "sr_set-ud-dev.conllu"
    words = [line.split("\t") for line in path.read_text(encoding="utf-8").splitlines() if "\tNOUN\t" in line]
    counts = Counter(word[2].lower() for word in words if word[3] == "NOUN" and word[5] != "_")
    corpus = load_corpus(str(path))
    assert len(counts) > 900
    assert f" {len(counts)} nouns the class is a guess" in doubt(corpus)
    assert_equals_brute_force(productivity(corpus).classes, counts, corpus.lemmas["class"].to_dict())


def test_intervals_of_counts_are_scipys():
    row = productivity(corpus_with(["a"] * 5 + ["b"] * 4, [1, 1, 1, 7, 30, 1, 1, 2, 2])).classes.loc["a"]
    assert row[["V1_low", "V1_high"]].tolist() == pytest.approx(stats.chi2.ppf([0.025, 0.975], [6, 8]) / 2)
    assert row[["P_low", "P_high"]].tolist() == pytest.approx(stats.binomtest(3, 40).proportion_ci())
    assert row[["P_star_low", "P_star_high"]].tolist() == pytest.approx(stats.binomtest(3, 5).proportion_ci())
    logs = row[["log_V", "log_median", "log_V1", "log_P", "log_P_star"]].tolist()
    assert logs == pytest.approx(np.log([5, 1, 3 + 1, 3 / 40 + 0.01, 3 / 5 + 0.01]))


def test_confidence_intervals_cover_the_truth():
    expected, random = RATES / 20, np.random.default_rng(0)
    hapaxes = pd.Series(expected * np.exp(-expected)).groupby(CLASSES).sum()
    truths = {
        "V1": hapaxes,
        "P": hapaxes / pd.Series(expected).groupby(CLASSES).sum(),
        "P_star": hapaxes / sum(hapaxes),
    }
    texts = pd.concat(productivity(corpus_with(CLASSES, random.poisson(expected))).classes for _ in range(120))
    for name, truth in truths.items():
        true = truth[texts.index]
        covered = (texts[f"{name}_low"] <= true) & (true <= texts[f"{name}_high"])
        assert covered.groupby(level=0).mean().min() >= 0.93


def test_estimates_and_their_ranges_match_simulated_samples():
    result = productivity(corpus_with(CLASSES, RATES, tokens=100_000, floor=5), 8000)
    samples = np.random.default_rng(0).poisson(RATES * 0.08, (4000, len(RATES)))
    assert result.basis is Basis.ESTIMATED
    for name, row in result.classes.iterrows():
        own = samples[:, name == CLASSES]
        hapaxes = (own == 1).sum(axis=1)
        drawn = {"V1": hapaxes, "P": hapaxes / own.sum(axis=1), "P_star": hapaxes / (samples == 1).sum(axis=1)}
        assert row["N"] == pytest.approx(own.sum(axis=1).mean(), rel=0.01)
        assert row[["V1_low", "V1_high"]].tolist() == pytest.approx(np.quantile(hapaxes, [0.025, 0.975]), abs=1)
        for measure, values in drawn.items():
            assert row[measure] == pytest.approx(values.mean(), rel=0.04)
            assert np.mean((row[f"{measure}_low"] <= values) & (values <= row[f"{measure}_high"])) > 0.9


@given(st.lists(st.floats(0, 1), max_size=20))
def test_the_distribution_of_a_count_is_the_product_of_its_polynomials(chances):
    product = np.ones(1)
    for chance in chances:
        product = np.convolve(product, [1 - chance, chance])
    assert count_distribution(np.array(chances)) == pytest.approx(product, abs=1e-12)


@pytest.mark.parametrize("count", [6, 7, 18, 101])
def test_the_medians_interval_is_scipys(count):
    values = np.random.default_rng(count).lognormal(size=count)
    assert median_interval(values) == pytest.approx(
        (np.median(values), *stats.quantile_test(values).confidence_interval())
    )


@pytest.mark.parametrize("floor", [0, 5])
def test_growth_and_spectrum_match_simulated_samples(floor):
    counts, random = RATES.round().astype(int), np.random.default_rng(0)
    nouns, sampler = pd.DataFrame({"class": CLASSES, "frequency": counts}), Sampler(100_000, floor)
    own = np.tile(counts[CLASSES == "open"], (1000, 1))
    samples = random.poisson(own * 0.1) if floor else random.binomial(own, 0.1)
    end = growth_curves(nouns, sampler, 10_000, ["open"]).iloc[-1]
    assert [end["uses"], end["nouns"]] == pytest.approx([samples.sum() / 1000, (samples > 0).sum() / 1000], rel=0.005)
    drawn = np.bincount(samples.clip(max=11).ravel())[1:] / 1000
    assert spectrum(nouns, sampler, 10_000, ["open"])["nouns"].tolist() == pytest.approx(drawn, rel=0.06)


def test_the_whole_text_has_its_own_spectrum_and_ranks():
    corpus = corpus_with(list("aaaabbb"), [1, 1, 2, 40, 1, 3, 3])
    nouns, sampler = nouns_of(corpus, False), Sampler.of(corpus)
    assert spectrum(nouns, sampler, 51, ["a"])["nouns"].tolist() == [2, 1, *[0] * 8, 1]
    assert growth_curves(nouns, sampler, 51, ["a"]).iloc[-1].tolist() == pytest.approx(["a", 51, 44, 4])
    assert ranks_by_size(nouns, sampler, per_use=False)[51].to_dict() == {"a": 1, "b": 2}
    assert ranks_by_size(nouns, sampler, per_use=True)[51].to_dict() == {"a": 2, "b": 1}


@pytest.mark.parametrize(("name", "largest"), [("finnish", 6_000_000), ("serbian", 500_000), ("serbian-407", 500_000)])
def test_only_sizes_that_the_floor_allows(name, largest):
    corpus = load_corpus(name)
    assert productivity(corpus).size == largest
    for size in (0, round(largest * 1.1)):
        with pytest.raises(InputError, match="from 1 to"):
            productivity(corpus, size)


def test_what_a_floor_hides_is_unknown_and_not_zero():
    classes = productivity(corpus_with(list("aabbcd"), [9000, 0, 10, 0, 0, 9000], floor=10)).classes
    assert classes["V1"].isna().to_dict() == {"a": True, "b": False, "c": True, "d": False}
    assert classes["V"].tolist() == [2, 2, 1, 1]


def test_without_frequencies_only_the_types_are_known():
    result = productivity(corpus_with(list("aab"), [1, 1, 1], has_frequencies=False))
    assert result.basis is Basis.TYPES_ONLY
    assert result.classes["V"].tolist() == [2, 1]
    assert result.classes[["N", "median", "V1", "P", "P_star"]].isna().all(axis=None)
    assert correlations(result.classes).empty


@pytest.mark.parametrize(("compounds", "like_mies"), [(False, 1), (True, 276)])
def test_finnish_leaves_out_the_papers_small_classes(compounds, like_mies):
    classes = productivity(load_corpus("finnish"), compounds=compounds).classes
    the_papers = {"19", "29", "30", "31", "35", "37", "42", "44", "46"}
    mostly_adjectives = {"16", "36", "47"}
    assert set(classes.index[~classes["compared"]]) == (the_papers | mostly_adjectives) & set(classes.index)
    assert classes.loc["42", "V"] == like_mies


def test_correlations_are_scipys_and_leave_out_other():
    classes = productivity(load_corpus("serbian")).classes
    named, rhos = classes.drop("other"), correlations(classes)
    assert len(rhos) == 10
    for row in rhos.itertuples():
        assert row.rho == pytest.approx(stats.spearmanr(named[f"log_{row.first}"], named[f"log_{row.second}"])[0])
        if row.rho < 0.999:
            reach = 1.96 * np.sqrt((1 + row.rho**2 / 2) / (18 - 3))
            assert [row.low, row.high] == pytest.approx(np.tanh(np.arctanh(row.rho) + np.array([-reach, reach])))
