"""The neighbourhoods of a corpus: their sizes, their places in the system and their members."""

import pandas as pd

from morphviz.corpus import Corpus
from morphviz.corpus.memo import per_corpus
from morphviz.languages.generic.induction import LIKE


def genders(corpus: Corpus) -> "pd.Series[str]":
    """Of each lemma; "" throughout a corpus without them."""
    lemmas = corpus.lemmas
    return lemmas["gender"] if "gender" in lemmas else pd.Series("", index=lemmas.index, name="gender", dtype="str")


@per_corpus
def ranked_nouns(corpus: Corpus) -> pd.DataFrame:
    """`lemmas` with a gender and `uncertain` for each: the sure ones first, and among them the commonest."""
    nouns = corpus.lemmas.assign(gender=genders(corpus), uncertain=corpus.lemmas.get("uncertain", False))
    return nouns.sort_values(["uncertain", "frequency"], ascending=[True, False], kind="stable")


@per_corpus
def neighbourhood_sizes(corpus: Corpus) -> pd.DataFrame:
    """A row for each neighbourhood of each gender, the largest first.

    `nouns` and `uses` count types and tokens. `share` is of the gender's nouns in this corpus, `size` is the same in
    the corpus that it samples, and `published` is a paper's figure. `model` is a noun to show it by, or "".
    """
    nouns, language = ranked_nouns(corpus), corpus.language
    sizes = (
        nouns.groupby(["gender", "neighbourhood"])
        .agg(
            nouns=("frequency", "size"),
            uses=("frequency", "sum"),
            uncertain=("uncertain", "sum"),
            size=("neighbourhood_size", "first"),
        )
        .reset_index()
    )
    of_gender = sizes.groupby("gender")["nouns"].transform("sum")
    sizes = sizes.assign(
        share=sizes["nouns"] / of_gender,
        published=[language.published_sizes.get(name, float("nan")) for name in sizes["neighbourhood"]],
        model=_models(corpus, list(zip(sizes["gender"], sizes["neighbourhood"], strict=True))),
        of_gender=of_gender,
    )
    ordered = sizes.sort_values(["of_gender", "gender", "nouns"], ascending=[False, True, False], ignore_index=True)
    return ordered.drop(columns="of_gender")


def members(corpus: Corpus, lemma: str) -> pd.DataFrame:
    """The nouns of the lemma's gender and neighbourhood that are fit to show."""
    nouns = ranked_nouns(corpus)
    alike = (nouns["gender"] == nouns.at[lemma, "gender"]) & (
        nouns["neighbourhood"] == nouns.at[lemma, "neighbourhood"]
    )
    return nouns[alike & (~nouns["offensive"] | (nouns.index == lemma))]


def _models(corpus: Corpus, groups: list[tuple[str, str]]) -> list[str]:
    """The grammars' example or the group's namesake if it is a member, and otherwise the group's first noun."""
    decent = ranked_nouns(corpus).query("not offensive")
    group_of = dict(zip(decent.index, zip(decent["gender"], decent["neighbourhood"], strict=True), strict=True))
    first = {group: lemma for lemma, group in reversed(group_of.items())}
    known = [corpus.language.place(name).model or name.removeprefix(LIKE) for _, name in groups]
    return [
        model if group_of.get(model) == group else first.get(group, "")
        for model, group in zip(known, groups, strict=True)
    ]
