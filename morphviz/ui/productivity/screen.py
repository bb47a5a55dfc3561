"""What the Productivity page's views share: their controls, and the names of classes."""

from collections.abc import Mapping
from dataclasses import dataclass

import pandas as pd
import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from morphviz.corpus import Corpus
from morphviz.corpus.memo import per_corpus
from morphviz.figures.productivity import shorten
from morphviz.languages import OTHER
from morphviz.measures.productivity import Basis, Productivity, productivity
from morphviz.measures.vocabulary_growth import Sampler
from morphviz.ui import text
from morphviz.ui.widgets import Value, select

HEIGHT = 385
MOST_LINES = 40
MOST_LISTED = 200


@dataclass(frozen=True)
class Screen:
    """What a view draws on. Its own controls stand before the shared ones, and its finding above them all."""

    corpus: Corpus
    result: Productivity
    nouns: pd.DataFrame
    labels: dict[str, str]
    finding: DeltaGenerator
    controls: DeltaGenerator

    @property
    def estimated(self) -> bool:
        return self.result.basis is Basis.ESTIMATED

    def say(self, markdown: str) -> None:
        self.finding.markdown(markdown)

    def name(self, of_class: str) -> str:
        label = shorten(self.labels[of_class])
        lead = "the class " if label.startswith("like ") else "class " if label[0].isdigit() else ""
        return f"**{text.as_markdown(lead + label.strip())}**"

    def choose(self, label: str, options: Mapping[str, Value], key: str, width: int, index: int = 0) -> Value:
        with self.controls:
            return select(label, options, f"productivity_{key}", index, width=width)

    def explain(self, terms: str, with_basis: bool = True) -> None:
        st.caption(text.as_markdown(f"{terms} {self.result.note}" if with_basis else terms))


def sample_size_picker(corpus: Corpus) -> int | None:
    """The sample size that the user has set; None for the default, and where there is nothing to set."""
    sizes = Sampler.of(corpus).sizes
    if not (corpus.about.has_frequencies and corpus.about.floor and sizes):
        return None
    options = {f"{sizes[-1]:,} (most)": None} | {f"{size:,}": size for size in sizes[-2::-1]}
    why = "The source omits the rarest words, so hapaxes (nouns met once) are estimated for a text of this many words."
    return select("Tokens of text", options, "productivity_size", width=175, help=why)


def class_pair(screen: Screen) -> list[str]:
    """The two classes to compare. At first: of the more used half, the one with the highest P and the lowest."""
    usual = ranked_classes(productivity(screen.corpus, None, False), "P")
    busy = usual.nlargest(max(2, len(usual) // 2), "N").sort_values("P", ascending=False, kind="stable")
    names = screen.result.classes.dropna(subset="N").index.tolist()
    if len(names) == 1:
        return names
    options = {brief(screen, name, 38): name for name in names}
    defaults = [*busy.index[:1], *busy.index[1:][-1:], *(name for name in names if name not in busy.index)]
    first = screen.choose("Class", options, "class", 300, names.index(defaults[0]))
    second = screen.choose("Compared with", options, "other", 300, names.index(defaults[1]))
    return list(dict.fromkeys([first, second]))


def ranked_classes(result: Productivity, measure: str) -> pd.DataFrame:
    """The classes whose measure is known: only those large enough to compare, if there are two such."""
    known = result.classes.dropna(subset=measure)
    return known[known["compared"]] if known["compared"].sum() > 1 else known


@per_corpus
def class_labels(corpus: Corpus) -> dict[str, str]:
    """Each class's name with its commonest noun, or with the language's phrase if its nouns are only in the lexicon."""
    labels = {OTHER: OTHER} | {name: name for name in corpus.lexicon["class"].unique()}
    for name in labels.keys() - {OTHER, "", *corpus.lemmas["class"].unique()}:
        labels[name] = f"{name} ({corpus.language.describe(name)})"
    commonest = corpus.fit_to_show.drop_duplicates("class")
    for lemma, name, gloss in zip(commonest.index, commonest["class"], commonest["gloss"], strict=True):
        if name != OTHER and not name.startswith("like "):  # an induced class is named after an example already
            labels[name] = f"{name} (like {lemma}{f' ‘{text.first_meaning(gloss)}’' if gloss else ''})"
    return labels


def growth_rate(chance: float) -> str:
    if pd.isna(chance):
        return "has no rare noun with a known frequency"
    if chance < 1e-6:
        return "brings **no more new nouns**"
    if chance > 0.1:
        return f"brings a new noun in **{chance:.0%} of its uses**"
    return f"brings a new noun about **once in {float(f'{1 / chance:.2g}'):,.0f} uses**"


def brief(screen: Screen, name: str, room: int) -> str:
    """The class with its example, if there is room for both."""
    return screen.labels[name] if len(screen.labels[name]) <= room else name
