"""What the forms of a noun tell of each other: entropy, principal parts and syncretism."""

from collections.abc import Sequence
from html import escape

import pandas as pd
import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from morphviz.corpus import Corpus
from morphviz.figures.predictability import entropy_figure, percentage, principal_parts_figure, syncretism_figure
from morphviz.languages.generic.alternations import Division
from morphviz.measures.neighbourhoods import genders, ranked_nouns
from morphviz.measures.paradigms import cell_order, form_table
from morphviz.measures.predictability import conditional_entropy, divisions, outcomes, syncretism
from morphviz.measures.principal_parts import principal_parts
from morphviz.ui import components, selection, text
from morphviz.ui.widgets import REMEMBERED

TOO_FEW_FORMS = "This needs several nouns with the same two forms each, and too few here have that."
ROUGH = " Many forms are missing, so these are rough estimates."
MARKS = (
    "A form's *mark* (its exponent) is all but the letters that every form of the noun shares, so it takes in "
    "changes of the stem as well as the ending. A real learner has it both harder and easier: one form does not show "
    "where its mark begins, but gender and the sounds of the stem give clues that are not counted here."
)
HEAT_MAP_HEIGHT = 500
MARKS_SHOWN, OUTCOMES_SHOWN, PAIRS_SHOWN = 2, 4, 9


def show_entropy(corpus: Corpus) -> None:
    summary, gender = _summary_and_gender(corpus)
    left, right = st.columns([3, 2], gap="medium")
    panel = right.container()
    with st.expander("Formula, source and settings"):
        classes_equal = st.toggle(
            "Count each neighbourhood equally, however many nouns it has",
            key="classes_equal",
            **REMEMBERED,
        )
        st.latex(r"H(B \mid A) = -\sum_{a,\,b} P(a, b) \log_2 P(b \mid a)")
        st.markdown(
            "The conditional entropy of Ackerman and Malouf (2013): *a* is the mark of the known form and *b* that of "
            f"the form to guess, among the nouns that have both. {MARKS}"
        )
    entropy = conditional_entropy(corpus, gender, classes_equal)
    pairs = entropy.table("known", "guessed", "bits")
    if pairs.empty:
        summary.info(TOO_FEW_FORMS)
        return
    summary.markdown(
        "Doubt is measured in **bits**: 0 is certainty, and 1 is a coin toss. One form leaves on average "
        f"**{pairs['bits'].mean():.2f} bits** of doubt about another. {_best_clue(corpus, pairs)}{_gaps(corpus)}"
    )
    with panel:
        known, guessed = _pair_picker(corpus)
        bits = entropy.values[guessed][known]
        if pd.isna(bits):
            st.markdown("Choose two different forms." if known == guessed else "Too few nouns have both these forms.")
        else:
            st.markdown(f"**{bits:.2f} bits** of doubt. Click a square for another pair.")
            table = _outcome_table(corpus, known, guessed, outcomes(corpus, known, guessed, gender, classes_equal))
            components.words("outcomes", table, selection.open_word)
    with left:
        drawn = entropy_figure(entropy, corpus.language.cell_name, (known, guessed))
        components.chart("conditional-entropy", drawn, HEAT_MAP_HEIGHT, _select_pair)


def show_principal_parts(corpus: Corpus) -> None:
    summary, gender = _summary_and_gender(corpus)
    parts = principal_parts(corpus, gender)
    if not parts.nouns:
        summary.info(TOO_FEW_FORMS)
        return
    best, name, word = parts.best, corpus.language.cell_name, selection.word()
    meaning = "**Principal parts** are the few forms from which the others can be worked out."
    every = len(cell_order(corpus))
    extent = f"all {every} forms" if len(parts.cells) == every else f"{len(parts.cells)} of the {every:,} forms"
    if len(best) == 1:
        summary.markdown(f"{meaning} None is needed: the {parts.nouns:,} nouns that have {extent} are alike in them.")
        return
    first, *larger = (percentage(share) for share in best["right"][1:])
    summary.markdown(
        f"{meaning} The best single one, the **{text.as_markdown(name(best['cells'].iloc[1][0]))}**, gives {extent} "
        f"for **{first}** of the {parts.nouns:,} nouns that have them"
        + (f"; the best two do so for **{larger[0]}**." if larger else ".")
        + (ROUGH if _gaps_abound(corpus) else "")
    )
    left, right = st.columns([2, 3], gap="medium")
    with left:
        components.chart("principal-parts", principal_parts_figure(best), 420)
    example = word if gender in (None, genders(corpus)[word]) else next(iter(_examples(corpus, gender).index), word)
    forms = form_table(corpus).reindex([example]).fillna("–").iloc[0]
    rows = [
        [
            str(len(cells)),
            escape(", ".join(map(name, cells))),
            f"<i>{escape(', '.join(forms[cells]))}</i>",
            percentage(share),
        ]
        for cells, share in best[1:].to_numpy()
    ]
    with right:
        headers = ["forms", "the best to learn", f"for {text.link(example, example)}", "nouns right"]
        components.words("parts", text.table(headers, rows, wrap=True), selection.open_word)
    with st.expander("Method"):
        st.markdown(
            "A noun is guessed to inflect in the commonest way among the nouns with the same marks in the known forms, "
            "itself included. Every single form and every pair is tried; larger sets grow from the best smaller ones. "
            + MARKS
        )


def show_syncretism(corpus: Corpus) -> None:
    summary, gender = _summary_and_gender(corpus)
    shares, name = syncretism(corpus, gender), corpus.language.cell_name
    pairs = shares.table("one", "other", "share")
    if pairs.empty:
        summary.info(TOO_FEW_FORMS)
        return
    place = shares.values.index.tolist().index
    pairs = pairs[pairs["one"].map(place) < pairs["other"].map(place)]
    alike = pairs[pairs["share"] > 0].sort_values("share", ascending=False, kind="stable")
    most, top = (alike["share"] > 0.5).sum(), percentage(pairs["share"].max())
    common = (
        f"**{most}** look the same in most nouns" if most else f"none looks the same in over **{top}** of the nouns"
    )
    rest = f"{common}, and **{len(pairs) - len(alike):,}** never do" if len(alike) else "**none** ever looks the same"
    summary.markdown(
        "**Syncretism** is one spelling doing two jobs, like English *sheep* for one and for many. Of the "
        f"{len(pairs):,} pairs of forms, {rest}.{_gaps(corpus)}"
    )
    left, right = st.columns([3, 2], gap="medium")
    with left:
        components.chart("syncretism", syncretism_figure(shares, name), HEAT_MAP_HEIGHT)
    forms = _examples(corpus, gender)
    rows = []
    for one, other, share, _ in alike[:PAIRS_SHOWN].to_numpy():
        examples = forms[one][forms[one] == forms[other]][:1]
        shown = "".join(text.link(str(lemma), form) for lemma, form in examples.items())
        rows.append([text.note(name(one)) + " = " + text.note(name(other)), percentage(share), shown])
    if rows:
        with right:
            table = text.table(["forms", "nouns", "example"], rows, "Most often alike", wrap=True)
            components.words("alike", table, selection.open_word)
    with st.expander("Formula"):
        st.latex(r"\frac{\text{nouns that spell both forms alike}}{\text{nouns that have both forms}}")
        st.markdown("Only usual forms count, and only their spelling: speech may part them by stress or vowel length.")


def _summary_and_gender(corpus: Corpus) -> tuple[DeltaGenerator, str | None]:
    """A place for the view's sentence, and the gender chosen beside it, if any."""
    present = [gender for gender in genders(corpus).value_counts().index if gender]
    if len(present) < 2:
        return st.container(), None
    summary, control = st.columns([4, 1], vertical_alignment="center")
    gender = control.selectbox(
        "Nouns to count",
        ["", *present],
        format_func=lambda gender: f"{corpus.language.cell_name(gender)} nouns" if gender else "all nouns",
        label_visibility="collapsed",
        key="among",
        **REMEMBERED,
    )
    return summary, gender or None


def _best_clue(corpus: Corpus, pairs: pd.DataFrame) -> str:
    doubt = pairs.groupby("known", sort=False)["bits"].mean()
    if doubt.max() - doubt.min() < 0.005 or _gaps_abound(corpus):
        return ""
    return f"The best clue is the **{text.as_markdown(corpus.language.cell_name(str(doubt.idxmin())))}**."


def _gaps_abound(corpus: Corpus) -> bool:
    return bool(form_table(corpus).isna().to_numpy().mean() > 0.25)


def _gaps(corpus: Corpus) -> str:
    shown, cells = form_table(corpus).shape[1], len(cell_order(corpus))
    cut = f" These are the {shown} best filled of {cells:,} forms." if shown < cells else ""
    return cut + (f"{ROUGH} Blank squares have too few nouns." if _gaps_abound(corpus) else "")


def _pair_picker(corpus: Corpus) -> tuple[str, str]:
    """At first, the first cell that tells anything, and the one about which it tells least."""
    entropy = conditional_entropy(corpus, None, False)
    pairs = entropy.table("known", "guessed", "bits")
    first = pairs[pairs["known"].isin(pairs["known"][:1])].nlargest(1, "bits")
    cells = entropy.values.index.tolist()
    known, guessed = (
        column.selectbox(
            label,
            cells,
            index=next(map(cells.index, first[side]), 0),
            format_func=corpus.language.cell_name,
            key=f"{side}_form",
            **REMEMBERED,
        )
        for column, side, label in zip(
            st.columns(2), ("known", "guessed"), ("Known form", "Form to guess"), strict=True
        )
    )
    return known, guessed


def _select_pair(cells: Sequence[str] | None) -> None:
    if cells:
        st.session_state["known_form"], st.session_state["guessed_form"] = cells


def _outcome_table(corpus: Corpus, known: str, guessed: str, found: pd.DataFrame) -> str:
    """For the marks that leave most doubt, a noun for each way of going on."""
    forms, tables = form_table(corpus), []
    for mark, ways in list(found.dropna(subset="example").groupby("known", sort=False))[:MARKS_SHOWN]:
        shown = [
            (noun, [divisions(corpus, noun)[str(forms.at[noun, cell])] for cell in (known, guessed)], share)
            for noun, share in ways[["example", "share"]][:OUTCOMES_SHOWN].to_numpy()
        ]
        rows = [
            [f'<button data-lemma="{escape(noun)}">{" → ".join(map(_marked, pair))}</button>', percentage(share)]
            for noun, pair, share in shown
        ]
        count = (found["known"] == mark).sum()
        caption = f"Nouns with {_name_of_mark(shown[0][1][0])} go {'one way' if count == 1 else f'{count} ways'}"
        tables.append(f'<div style="margin-bottom: 0.6rem">{text.table([], rows, caption)}</div>')
    key = "<small>A form's <mark class=\"suffix\">mark</mark> is what its noun's forms do not all share.</small>"
    return f"{''.join(tables)}<p>{key}</p>"


def _marked(form: Division) -> str:
    return "".join(
        f'<mark class="suffix">{escape(part)}</mark>' if part and place % 2 == 0 else escape(part)
        for place, part in enumerate(form)
    )


def _name_of_mark(form: Division) -> str:
    parts = [shape.format(part) for shape, part in zip(("{}-", "-{}-", "-{}"), form.exponent, strict=True) if part]
    return f"the mark <i>{escape(' '.join(parts))}</i>" if parts else "no mark"


def _examples(corpus: Corpus, gender: str | None) -> pd.DataFrame:
    """The forms of the gender's nouns that are fit to show, the commonest first."""
    nouns = ranked_nouns(corpus)
    fit = ~nouns["offensive"] & (True if gender is None else nouns["gender"] == gender)
    return form_table(corpus).loc[nouns.index[fit]]
