"""Makes the two tables of the whole corpus from the sources."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import pandas as pd

from data.build.serbian import apertium, hunspell, lexicon, lists, shares
from data.build.serbian.apertium import Entry, Headword
from data.build.serbian.evidence import Paradigm
from morphviz.corpus.serbian import string_frequencies
from morphviz.languages import Noun, get_language

MAX_GLOSSES = 2
_OWN_STRING_SHARE = 0.5


@dataclass(frozen=True)
class Sources:
    frequencies: Mapping[str, float]
    spellings: lexicon.Spellings
    nouns: Mapping[Headword, Entry]
    other_words: list[apertium.Reading]
    function_words: set[str]


def read_sources() -> Sources:
    frequencies = string_frequencies()
    return Sources(
        frequencies,
        hunspell.read_spellings(),
        apertium.read_nouns(),
        apertium.read_other_words(frequencies),
        apertium.read_function_words(frequencies),
    )


def make_tables(sources: Sources) -> tuple[pd.DataFrame, pd.DataFrame]:
    """`forms` and `lemmas`, as they are stored."""
    entries = lexicon.relabel(sources.nouns)
    paradigms = lexicon.decline_all(entries, sources.spellings, sources.frequencies)
    readings = pd.DataFrame(
        _readings(entries, paradigms, sources.frequencies), columns=["word", "animacy", "cell", "string"]
    )
    readings["share"] = shares.estimate(readings, sources.other_words, sources.function_words, sources.frequencies)
    headwords = _choose(readings, paradigms, sources.frequencies)
    share_of = {(word, cell, string): share for word, _, cell, string, share in readings.itertuples(index=False)}
    forms = pd.DataFrame(
        {
            "lemma": headword.lemma,
            "cell": cell,
            "form": form,
            "share": _rounded(share_of.get((headword, cell, form), 0)),
            "twin": twin,
            "twin_share": _rounded(share_of.get((headword, cell, twin), 0)),
        }
        for headword in headwords
        for cell, form, twin in _with_twins(paradigms[headword], entries[headword], sources.frequencies)
    )
    return forms, _lemma_table(headwords, entries, paradigms)


def _readings(
    entries: Mapping[Headword, Entry], paradigms: Mapping[Headword, Paradigm], frequencies: Mapping[str, float]
) -> Iterator[tuple[Headword, str, str, str]]:
    """Every reading of a known string as a noun. Nouns that we do not keep still claim their part."""
    kept = {headword.lemma for headword in paradigms}
    for headword, entry in entries.items():
        if headword in paradigms:
            rows = _with_twins(paradigms[headword], entry, frequencies)
            pairs = {(cell, string) for cell, form, twin in rows for string in (form, twin)}
        elif kept.isdisjoint({_without_yat(headword.lemma), *entry.forms.get("nom.pl", ())}):
            # Otherwise it is a kept noun again, under another gender, spelling or number: novina for novine.
            pairs = {(cell, form) for cell, forms in entry.forms.items() for form in forms}
        else:
            continue
        yield from (
            (headword, headword.animacy, cell, string) for cell, string in sorted(pairs) if string in frequencies
        )


def _with_twins(paradigm: Paradigm, entry: Entry, frequencies: Mapping[str, float]) -> Iterator[tuple[str, str, str]]:
    """Cell, form and its ijekavian twin, if any. wordfreq counts mleko and mlijeko apart."""
    own = {form for forms in paradigm.values() for form in forms}
    rarest_first = sorted((frequencies[twin], twin) for twin in entry.ijekavian - own if twin in frequencies)
    twins = {_without_yat(twin): twin for _, twin in rarest_first}
    for cell, forms in paradigm.items():
        for form in forms:
            yield cell, form, twins.get(_without_yat(form), "")


def _without_yat(word: str) -> str:
    return re.sub("i?je|i(?=o$)", "e", word)


def _choose(
    readings: pd.DataFrame, paradigms: Mapping[Headword, Paradigm], frequencies: Mapping[str, float]
) -> list[Headword]:
    """Nouns that are the main reading of some string, and those that the lists name; of homonyms, the commonest."""
    strings = readings.groupby(["word", "string"], sort=False)["share"].sum().reset_index()
    in_use = set(strings.loc[strings["share"] >= _OWN_STRING_SHARE, "word"])
    strings["frequency"] = strings["share"] * strings["string"].map(frequencies)
    frequency = dict(strings.groupby("word", sort=False)["frequency"].sum().items())
    listed = lists.read_pairs("paper_nouns").keys() | lists.read_headwords().keys()
    wanted = [headword for headword in paradigms if headword in in_use or headword.lemma in listed]
    rarest_first = sorted(wanted, key=lambda headword: round(frequency.get(headword, 0), 6))
    return sorted({headword.lemma: headword for headword in rarest_first}.values())


def _lemma_table(
    headwords: list[Headword], entries: Mapping[Headword, Entry], paradigms: Mapping[Headword, Paradigm]
) -> pd.DataFrame:
    serbian = get_language("serbian")
    labelled, offensive = lists.read_pairs("glosses"), lists.read_words("offensive")
    lemmas = pd.DataFrame(headwords)
    lemmas["neighbourhood"] = [
        serbian.neighbourhood(Noun(headword.lemma, paradigms[headword], {"gender": headword.gender}))
        for headword in headwords
    ]
    alike = lemmas.groupby(["gender", "neighbourhood"])["lemma"].transform("size")
    lemmas["neighbourhood_size"] = (alike / lemmas.groupby("gender")["lemma"].transform("size")).round(5)
    lemmas[["gloss", "gloss_source"]] = [_gloss(labelled.get(word.lemma, ""), entries[word]) for word in headwords]
    lemmas["offensive"] = lemmas["lemma"].isin(offensive)
    return lemmas


def _gloss(labelled: str, entry: Entry) -> tuple[str, str]:
    if labelled:
        return labelled, "model-labelled"
    return (", ".join(entry.glosses[:MAX_GLOSSES]), "Apertium") if entry.glosses else ("", "")


def _rounded(share: float) -> str:
    """Three digits are more than the estimate deserves, and hide the last bits in which machines differ."""
    return f"{round(share, 6):.3g}"
