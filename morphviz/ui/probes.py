"""The Meaning page's probes: what a classifier can read from the vectors."""

from html import escape

import pandas as pd
import streamlit as st

from morphviz.corpus import Corpus
from morphviz.corpus.memo import per_corpus
from morphviz.errors import InputError
from morphviz.figures.meaning import probes_figure
from morphviz.measures.meaning import word_space
from morphviz.measures.probes import NO_CLASSES, Probe, class_probes_by_cell, probe_table, probe_work, probes
from morphviz.measures.published_probes import PAPER, QUOTED, follows_the_paper, published
from morphviz.ui import components, text
from morphviz.ui.downloads import table_downloads

UNASKED_WORK = 2e10  # multiplications; about three seconds
KEY_TO_PROBES = (
    "A *probe* is a simple classifier that sees only a word's vector. For a *new form* it has learned from all other "
    "spellings, that noun's among them; for a *new noun*, from other nouns alone. A *class* is a group of nouns that "
    "inflect alike. Vectors may carry spelling as well as meaning."
)
METHOD = """
A probe is a linear discriminant analysis (LDA). It gives a vector *x* the label *k* with the highest
*xᵀΣ⁻¹μₖ − ½ μₖᵀΣ⁻¹μₖ + log πₖ*, where *μₖ* is the label's mean vector, *πₖ* its share of the forms and *Σ* the
covariance within labels. Every spelling is left out in turn, and then every noun, so nothing is random. Forms with one
spelling share a vector, and are always left out together. *Seen* is the accuracy with nothing left out.
Vectors that are built from letter sequences, as fastText's are, carry spelling as well as meaning.
"""
COLUMNS = {
    "labels": "answers",
    "nouns": "nouns",
    "rows": "vectors",
    "baseline": "commonest",
    "by_lemma": "new noun",
    "by_form": "new form",
    "fitted": "seen",
    "paper_baseline": "paper: commonest",
    "paper_by_form": "paper: new form",
    "paper_fitted": "paper: seen",
}


def overview(corpus: Corpus) -> None:
    if not _may_start(corpus):
        return
    with st.spinner("Leaving out each form and each noun in turn…", show_time=True):
        of_words, of_shifts = probes(corpus), probes(corpus, shifts=True)
    if not of_words:
        raise InputError("Probes need forms with vectors that differ in class, case or number.")
    from_shifts = "{}, from a plural shift".format
    words = _table(corpus, of_words, "words")
    if words.empty:
        raise InputError(str(next(iter(of_words.values()))))
    shifts = _table(corpus, of_shifts, "shifts").rename(index=from_shifts)
    table = pd.concat([words, shifts]) if len(shifts) else words
    new_noun, guessing = words["by_lemma"].to_dict(), words["baseline"].to_dict()
    scores = "; ".join(
        f"**{target} {new_noun[target]:.0%}** against {guessing[target]:.0%}"
        for target in ("case", "number", "class")
        if target in words.index
    )
    st.markdown(f"Right answers for a new noun, against guessing: {scores}.")
    drawn = probes_figure("What a vector tells", "What is asked", table, as_bars=True)
    components.chart("probes", drawn, 450)
    st.caption(f"{KEY_TO_PROBES} A *plural shift* is a plural's vector minus its singular's.")
    _details(corpus, "probes", table, of_words | {from_shifts(name): probe for name, probe in of_shifts.items()})


def by_cell(corpus: Corpus) -> None:
    if not word_space(corpus).varies_in("class"):
        raise InputError(NO_CLASSES)
    if not _may_start(corpus):
        return
    with st.spinner("Fitting a probe for each cell…", show_time=True):
        results = class_probes_by_cell(corpus)
    name = corpus.language.cell_name
    table = _table(corpus, results, "cells").rename(index=name)
    if table.empty:
        raise InputError(f"No cell can be probed. In the first: {next(iter(results.values()))}")
    st.markdown(
        f"Within one *cell* (a case in one number), a probe tells the class of a new noun "
        f"**{table['by_lemma'].min():.0%} to {table['by_lemma'].max():.0%}** of the time; "
        f"guessing gives at most {table['baseline'].max():.0%}."
    )
    drawn = probes_figure("Class, cell by cell", "Cell", table)
    components.chart("probes-by-cell", drawn, 100 + 17 * max(len(table), 21))
    st.caption(KEY_TO_PROBES)
    _details(corpus, "probes-by-cell", table, {name(cell): probe for cell, probe in results.items()})


@per_corpus
def _may_run(corpus: Corpus) -> dict[str, bool]:
    """Kept with the corpus, so that consent for one file does not start work on the next."""
    return {"probes": probe_work(word_space(corpus)) < UNASKED_WORK}


def _may_start(corpus: Corpus) -> bool:
    consent = _may_run(corpus)
    if not consent["probes"]:
        st.markdown(f"Probing {len(word_space(corpus).rows):,} vectors will take more than a few seconds.")
        st.button("Run the probes", type="primary", on_click=lambda: consent.update(probes=True))
    return consent["probes"]


def _table(corpus: Corpus, results: dict[str, Probe | str], probed: str) -> pd.DataFrame:
    ours = probe_table(results)
    return ours.join(published(probed).add_prefix("paper_")) if follows_the_paper(corpus) else ours


def _details(corpus: Corpus, name: str, table: pd.DataFrame, results: dict[str, Probe | str]) -> None:
    unprobed = {label: reason for label, reason in results.items() if isinstance(reason, str)}
    with st.expander("All figures and the method" + (f" ({len(unprobed)} could not be probed)" if unprobed else "")):
        columns = [column for column in COLUMNS if column in table]
        rows = [
            [escape(str(label)), *(_shown(column, row[column]) for column in columns)]
            for label, row in table.iterrows()
        ]
        components.words(f"{name}-table", text.table(["", *(COLUMNS[column] for column in columns)], rows))
        for label, reason in unprobed.items():
            st.caption(text.as_markdown(f"{label}: {reason}"))
        st.markdown(METHOD)
        if follows_the_paper(corpus):
            quoted = ", ".join(f"{share:.0%} for {target}" for target, share in QUOTED.items())
            st.markdown(
                f"The paper is *{PAPER}*, section 3.2.1. It has other nouns and fastText's vectors, and does not test "
                f"on new nouns. From an earlier study it quotes about {quoted}."
            )
        table_downloads("The figures", name, lambda: table.reset_index(names="probe"))


def _shown(column: str, value: float) -> str:
    if pd.isna(value):
        return "–"
    if column.startswith("paper_"):
        return f"{100 * value:g}%"  # no more digits than the paper gives
    return f"{value:,.0f}" if column in ("labels", "nouns", "rows") else f"{value:.1%}"
