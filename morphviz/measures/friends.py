"""A noun's friends, which inflect like it, and its enemies, which end like it and inflect otherwise."""

from collections import defaultdict
from dataclasses import dataclass

import pandas as pd

from morphviz.corpus import Corpus
from morphviz.corpus.memo import per_corpus
from morphviz.languages import OTHER
from morphviz.languages.generic.alternations import shared_stretch
from morphviz.languages.generic.letters import letters
from morphviz.measures.neighbourhoods import ranked_nouns
from morphviz.measures.paradigms import headwords


@dataclass(frozen=True)
class Company:
    """`friends` and `enemies` are rows of `lemmas` with `shared`, the number of final letters that they have in common
    with the noun; those with most come first. An enemy also has `parting`: the cells in which it goes its own way.

    `by_ending` counts the `friends` and `enemies` that have each of the noun's endings, the shortest first.
    """

    friends: pd.DataFrame
    enemies: pd.DataFrame
    by_ending: pd.DataFrame


@dataclass(frozen=True)
class Change:
    """How one form becomes another: what goes and what comes, on either side of the stretch that they share.

    >>> Change.between("pisac", "pisca").apply("lovac"), Change.between("pisac", "pisca").apply("stric")
    ('lovca', None)
    """

    old_head: str
    old_tail: str
    new_head: str
    new_tail: str

    @classmethod
    def between(cls, old: str, new: str) -> "Change":
        if not (stem := shared_stretch([old, new])):
            return cls("", old, "", new)
        return cls(*old.split(stem, 1), *new.split(stem, 1))

    def apply(self, word: str) -> str | None:
        rest = word.removeprefix(self.old_head)
        if not (word.startswith(self.old_head) and rest.endswith(self.old_tail)):
            return None
        return self.new_head + rest.removesuffix(self.old_tail) + self.new_tail


@per_corpus
def company(corpus: Corpus, lemma: str) -> Company:
    """Friends share the noun's neighbourhood. Enemies are of another, share at least its last letter, and have a cell
    in which the noun's own change would give the wrong form."""
    corpus.paradigm(lemma)  # refuses an unknown noun
    cited = headwords(corpus)
    sounds = letters(cited[lemma])
    endings = ["".join(sounds[-length:]) for length in range(1, len(sounds) + 1)]
    shared = sum((cited.str.endswith(ending) for ending in endings), pd.Series(0, index=cited.index))
    others = ranked_nouns(corpus).assign(shared=shared).drop(index=lemma)
    others = others.sort_values("shared", ascending=False, kind="stable")

    own = str(corpus.lemmas.at[lemma, "neighbourhood"])
    is_friend = (others["neighbourhood"] == own) & (own != OTHER)
    friends, look_alikes = others[is_friend], others[~is_friend & (others["shared"] > 0)]
    parting = _parting_cells(corpus, lemma, look_alikes.index)
    enemies = look_alikes[look_alikes.index.isin(list(parting))]
    enemies = enemies.assign(parting=pd.Series(parting, dtype=object).reindex(enemies.index))

    counts = {
        ending: [(nouns["shared"] >= length).sum() for nouns in (friends, enemies)]
        for length, ending in enumerate(endings, 1)
    }
    by_ending = pd.DataFrame(list(counts.values()), index=list(counts), columns=["friends", "enemies"])
    return Company(friends, enemies, by_ending[by_ending.sum(axis=1) > 0])


def _parting_cells(corpus: Corpus, lemma: str, others: pd.Index) -> dict[str, list[str]]:
    bare, cited = corpus.bare, headwords(corpus)
    own = bare[bare["lemma"] == lemma]
    changes = {cell: Change.between(cited[lemma], form) for cell, form in zip(own["cell"], own["form"], strict=True)}
    rows = bare[bare["lemma"].isin(others) & bare["cell"].isin(changes)]
    headword_of = cited.to_dict()
    parting = defaultdict(list)
    for other, cell, form in zip(*(rows[name].tolist() for name in ("lemma", "cell", "form")), strict=True):
        if changes[cell].apply(headword_of[other]) != form:
            parting[other].append(cell)
    return parting
