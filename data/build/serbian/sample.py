"""Draws serbian-407 as the paper did: 300 nouns at random, and 107 more that its analyses need."""

import zlib

import numpy as np
import pandas as pd

from data.build.serbian import lists
from morphviz.corpus import Corpus
from morphviz.languages import OTHER, Language
from morphviz.languages.serbian import CELLS, TABLE_4, table4

SEED = 2011
TOKENS = 2_000_000
RANDOM_NOUNS, ALL_NOUNS = 300, 407
# A noun's chance grows as this power of its frequency. The paper's random nouns were common ones, with 8.8 forms each.
FREQUENCY_POWER = 0.8
# The small neighbourhoods that the paper's Table 16 matches with large ones. It takes 12 to 14 nouns from each.
MATCHED = (table4.M_MOVING_A, table4.F_PALATALISED, table4.N_EXTENDED)
MATCHED_NOUNS = 18


def draw_sample(corpus: Corpus) -> tuple[pd.DataFrame, pd.DataFrame]:
    """`forms` and `lemmas`, as they are stored."""
    forms = _draw_tokens(corpus.forms)
    reasons = _choose(_candidates(corpus, forms))
    forms = forms.loc[forms["lemma"].isin(reasons), ["lemma", "cell", "form", "frequency"]]
    lemmas = corpus.lemmas.loc[sorted(reasons)].drop(columns=["class", "frequency"])
    return forms, lemmas.assign(reason=pd.Series(reasons)).reset_index()


def _generator(lemma: str, purpose: str) -> np.random.Generator:
    """Each noun has random numbers of its own, so that mending one noun does not redraw the others."""
    return np.random.default_rng([SEED, zlib.crc32(f"{purpose} {lemma}".encode())])


def _draw_tokens(forms: pd.DataFrame) -> pd.DataFrame:
    """How often each cell occurs in a text of `TOKENS` words. The usual form takes the whole count."""
    chances = forms.groupby(["lemma", "cell"], sort=False)["frequency"].transform("sum") / 1e6
    counts = chances[~forms["variant"]].groupby(forms["lemma"]).transform(_draw_counts)
    drawn = forms.assign(frequency=counts.reindex(forms.index, fill_value=0).astype(int))

    # These forms occurred in the paper's corpus, but some are too rare for wordfreq to know.
    printed = {(lemma, cell) for lemma, cells in lists.read_pairs("paper_nouns").items() for cell in cells.split()}
    is_printed = pd.MultiIndex.from_frame(forms[["lemma", "cell"]]).isin(printed) & ~forms["variant"]
    drawn.loc[is_printed & (drawn["frequency"] == 0), "frequency"] = 1
    return drawn


def _draw_counts(chances: "pd.Series[float]") -> "pd.Series[int]":
    return pd.Series(_generator(str(chances.name), "tokens").binomial(TOKENS, chances), chances.index)


def _candidates(corpus: Corpus, drawn: pd.DataFrame) -> pd.DataFrame:
    """The nouns that may enter the sample, in the order of a weighted draw without replacement."""
    lemmas = corpus.lemmas
    by_lemma = drawn.assign(fits=[_fits(form, corpus.language) for form in drawn["form"]]).groupby("lemma")
    usable = by_lemma["fits"].all() & (by_lemma["cell"].nunique() == len(CELLS)) & (by_lemma["frequency"].sum() > 0)
    decent = ~lemmas["offensive"] & ~lemmas.index.isin(lists.read_words("unsuitable"))
    candidates = lemmas[usable.reindex(lemmas.index) & decent & (lemmas["neighbourhood"] != OTHER)]
    waits = [_generator(lemma, "order").exponential() for lemma in candidates.index]
    return candidates.assign(turn=waits / candidates["frequency"] ** FREQUENCY_POWER).sort_values("turn", kind="stable")


def _fits(form: str, language: Language) -> bool:
    syllables = language.syllables(form)
    return 0 < len(syllables) <= language.frame.syllables and all(map(language.frame.slots, syllables))


def _choose(candidates: pd.DataFrame) -> dict[str, str]:
    """Each chosen noun, with the reason."""
    reasons = dict.fromkeys(candidates.index[:RANDOM_NOUNS], "drawn at random")
    for lemma in candidates.index.intersection(list(lists.read_pairs("paper_nouns"))):
        reasons.setdefault(lemma, "discussed in the paper")

    members = {name: list(candidates.index[candidates["neighbourhood"] == name]) for name in TABLE_4}

    def top_up(name: str, size: int, reason: str) -> None:
        waiting = [lemma for lemma in members[name] if lemma not in reasons]
        shortfall = size - (len(members[name]) - len(waiting))
        reasons.update(dict.fromkeys(waiting[: max(0, min(shortfall, ALL_NOUNS - len(reasons)))], reason))

    for name in MATCHED:
        top_up(name, MATCHED_NOUNS, "for the matched experiment")
    for size in range(1, ALL_NOUNS):  # the smallest neighbourhoods grow first, until the sample is full
        for name in TABLE_4:
            top_up(name, size, "to fill a small neighbourhood")
    return reasons
