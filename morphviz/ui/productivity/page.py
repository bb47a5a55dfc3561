"""The Productivity page: what stands around each of its views."""

from collections.abc import Callable

import streamlit as st

from morphviz.corpus import Corpus
from morphviz.corpus.folder import read_about
from morphviz.languages import OTHER
from morphviz.measures import productivity as measures
from morphviz.measures.productivity import Basis, productivity
from morphviz.ui import text
from morphviz.ui.productivity.classes import correlations, frequency_spectrum, growth, ranking, sample_size, table
from morphviz.ui.productivity.rules import tolerance_of_rules
from morphviz.ui.productivity.screen import (
    Screen,
    class_labels,
    sample_size_picker,
)
from morphviz.ui.widgets import REMEMBERED

FORMULAS = rf"""
A **class** is a group of nouns that inflect alike, and it is **productive** if it takes in new words. A **token** is
one word of running text, and a **hapax** is a noun that occurs once, all its forms taken together.

| Measure | Formula |
|---|---|
| $V$, $N$, $V(1)$ | a class’s nouns, their tokens, and its hapaxes |
| $P$, $P^*$ | $V(1) / N$, and $V(1)$ divided by the hapaxes of all classes |
| Logs | $\ln V$, $\ln \text{{median}}$, $\ln(V(1) + 1)$, $\ln(P + 0.01)$, $\ln(P^* + 0.01)$ |
| Estimated $V(1)$ | $\sum \lambda e^{{-\lambda}}$, where $\lambda$ is a noun’s expected count in the sample |
| Tolerance threshold | $n / \ln n$ exceptions to a rule that covers $n$ nouns |

A frequency list stops at a **floor**, so it has no hapaxes to count, and they are estimated for a sample in which a
word at the floor is expected at most 0.5 times. Nouns below the floor count towards $V$ alone, so the estimate errs low
and the median high. An estimate’s interval holds 95% of such samples; a count’s is a 95% confidence interval.
Classes with at most {measures.HANDFUL} nouns, compounds aside, are not ranked or correlated, and nor is “{OTHER}”.

Source: “Analyzing Finnish Inflectional Classes through Discriminative Lexicon and Deep Learning Models”,
sections 1 and 2.2. It takes $P$ and $P^*$ from Baayen, and the tolerance principle from Yang.
"""


VIEWS: dict[str, Callable[[Screen], None]] = {
    "Growth": growth,
    "Spectrum": frequency_spectrum,
    "Ranking": ranking,
    "Correlations": correlations,
    "Sample size": sample_size,
    "Tolerance": tolerance_of_rules,
    "Table": table,
}


def show(corpus: Corpus, view: str) -> None:
    finding = st.container()
    with st.container(horizontal=True, vertical_alignment="bottom"):
        controls = st.container(horizontal=True, width="content")
        size = sample_size_picker(corpus) if view not in ("Sample size", "Tolerance") else None
        compounds = "compound" in corpus.lexicon and st.toggle(
            "Compounds",
            key="productivity_compounds",
            help="A compound inflects like its last part, so it adds a noun to a class without being a new case of it.",
            **REMEMBERED,
        )
    result = productivity(corpus, size, compounds)
    screen = Screen(corpus, result, measures.nouns_of(corpus, compounds), class_labels(corpus), finding, controls)
    if result.basis is Basis.TYPES_ONLY and view not in ("Ranking", "Tolerance", "Table"):
        finding.info("This view needs the nouns’ frequencies, which this corpus lacks. Here are the classes by size.")
        view = "Ranking"
    VIEWS[view](screen)
    if whole := measures.sampled_from(corpus):
        title = text.as_markdown(read_about(whole).title)
        st.caption(f"This sample favours common nouns and small classes. For the language itself, choose **{title}**.")
    if doubt := measures.doubt(corpus):
        st.caption(doubt)
    with st.expander("Formulas and source"):
        st.markdown(FORMULAS)
        st.caption(text.as_markdown(corpus.about.frequency_note))
        if "only_noun" in corpus.lexicon:
            st.caption("Where a noun is also an adjective, its frequency includes the adjective’s uses.")
