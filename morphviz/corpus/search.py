"""Finds nouns by lemma, form or gloss."""

import re

import pandas as pd

from morphviz.corpus.corpus import Corpus
from morphviz.corpus.memo import per_corpus


def search(corpus: Corpus, query: str, limit: int = 12) -> pd.DataFrame:
    """The best matches, whole words before beginnings and common nouns first: `lemma`, `matched` text and `gloss`.

    Script, letter case and diacritics are ignored. An offensive noun is found only by a whole word.
    """
    key, index = corpus.language.search_key(query), _index(corpus)
    whole = index["key"] == key
    begins = index["key"].str.startswith(key) & ~index["offensive"] & bool(key)
    found = index.assign(partial=~whole)[whole | begins]
    typed, spelling = corpus.language.normalise(query), found["matched"].str.lower()
    # A word with no diacritics to leave out has no reason to be typed otherwise: vodja is vođa before it is voda.
    doubt = (~spelling.str.startswith(typed)) * (1 + spelling.str.isascii())
    ranked = found.assign(doubt=doubt).sort_values(["partial", "doubt"], kind="stable").drop_duplicates("lemma")
    return ranked.head(limit)[["lemma", "matched", "gloss"]].reset_index(drop=True)


@per_corpus
def _index(corpus: Corpus) -> pd.DataFrame:
    """Lemmas, then forms, then glosses and their words; within each, the commonest nouns first."""
    lemmas = corpus.lemmas.sort_values("frequency", ascending=False, kind="stable").rename_axis("lemma")
    glosses = [
        (lemma, text)
        for lemma, gloss in zip(lemmas.index, lemmas["gloss"].tolist(), strict=True)
        for text in {*re.split(r"[,;] ", gloss), *re.findall(r"\w+", gloss)} - {""}
    ]
    forms = lemmas[[]].join(corpus.forms.set_index("lemma")["form"].rename("matched")).reset_index()
    parts = [
        pd.DataFrame({"lemma": lemmas.index, "matched": lemmas.index}),
        forms,
        pd.DataFrame(sorted(glosses, key=lambda pair: pair[1]), columns=["lemma", "matched"]),
    ]
    index = pd.concat(parts).drop_duplicates().join(lemmas[["gloss", "offensive"]], on="lemma")
    # One call for all the words: a call for each would take seconds.
    keys = corpus.language.search_key("\n".join(index["matched"].str.replace("\n", " ").tolist())).split("\n")
    return index.assign(key=keys).reset_index(drop=True)
