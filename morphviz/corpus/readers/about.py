"""What a loaded corpus says of itself."""

import pandas as pd

from morphviz.corpus.corpus import About
from morphviz.corpus.readers.nouns import NOUN_FEATURES
from morphviz.corpus.readers.sheet import Sheet
from morphviz.languages import OTHER

EXAMPLES = 6


def about_of(
    sheet: Sheet, language: str, forms: pd.DataFrame, lemmas: pd.DataFrame, cell_features: tuple[str, ...]
) -> About:
    counts = forms["frequency"]
    lowest = float(counts[counts > 0].min())
    has_frequencies = bool((counts != 1).any()) or sheet.rows_are_tokens
    are_whole = bool((counts % 1 == 0).all())
    is_exact = are_whole and (lowest == 1 or sheet.rows_are_tokens)
    if not has_frequencies:
        unit, note = "1 for every form", "The file has no counts, so every form has the frequency 1."
    elif is_exact:
        unit, note = "count in the file", "The frequencies are taken to be a text's exact counts."
    elif are_whole:
        unit, note = "count in the file", f"No form is rarer than {lowest:,.0f}, so the list is taken to stop there."
    else:
        unit, note = "as given in the file", "The frequencies are not whole counts, so they show no hapaxes."
    return About(
        title=sheet.name,
        language=language,
        summary=f"{len(forms):,} forms of {len(lemmas):,} words, read from {sheet.name} ({sheet.format}).",
        licence="",
        tokens=max(1, round(float(counts.sum()))),
        frequency_unit=unit,
        frequency_note=note,
        noun_features=tuple(name for name in NOUN_FEATURES if name in lemmas),
        cell_features=cell_features,
        examples=_examples(forms, lemmas),
        sources=(),
        floor=0 if is_exact else _floor(lemmas),
        has_frequencies=has_frequencies,
    )


def _floor(lemmas: pd.DataFrame) -> float:
    """Where the list of nouns stops. Not at its very lowest figure, which may be a sliver of a divided count."""
    return float(lemmas.loc[lemmas["frequency"] > 0, "frequency"].quantile(0.05, interpolation="lower"))


def _examples(forms: pd.DataFrame, lemmas: pd.DataFrame) -> tuple[str, ...]:
    """The fullest paradigm of each neighbourhood, the fullest first."""
    ranked = lemmas.assign(
        is_attested=lemmas["frequency"] > 0,
        has_class=lemmas["neighbourhood"] != OTHER,
        cells=forms[~forms["variant"]].groupby("lemma").size(),
    ).sort_values(["is_attested", "has_class", "cells", "frequency"], ascending=False, kind="stable")
    return tuple(ranked[ranked["is_attested"]].drop_duplicates("neighbourhood").index[:EXAMPLES])
