"""The map of the neighbourhoods, and the one that the selected word belongs to."""

from html import escape
from typing import Any

import pandas as pd
import streamlit as st

from morphviz.corpus import Corpus
from morphviz.figures.neighbourhoods import system_map
from morphviz.languages import OTHER
from morphviz.languages.cells import NUMBERS
from morphviz.measures.neighbourhoods import genders, members, neighbourhood_sizes
from morphviz.ui import components, selection, text
from morphviz.ui.downloads import table_downloads
from morphviz.ui.widgets import REMEMBERED

ROWS_OF_A_MODEL = 7
MEMBERS_AT_A_GLANCE = 5
LONGEST_LIST = 200


def show_map(corpus: Corpus) -> None:
    word, sizes = selection.word(), neighbourhood_sizes(corpus)
    selected = (genders(corpus)[word], str(corpus.lemmas.at[word, "neighbourhood"]))
    own = sizes[(sizes["gender"] == selected[0]) & (sizes["neighbourhood"] == selected[1])].iloc[0]
    nouns = members(corpus, word)

    summary, control = st.columns([4, 1], vertical_alignment="center")
    measure = "nouns"
    if corpus.about.has_frequencies:
        measure = control.radio(
            "Size tiles by",
            ["nouns", "uses"],
            horizontal=True,
            help="Count each noun once (types), or each time that it is used in text (tokens).",
            key="tile_size",
            **REMEMBERED,
        )
    summary.markdown(_summary(sizes, measure))
    left, right = st.columns([5, 4], gap="medium")
    with left:
        components.chart(
            "neighbourhood-map", system_map(sizes, corpus.language, measure, selected), 490, selection.select_word
        )
    with right:
        panel = _heading(corpus, own) + _model_paradigm(corpus, word) + noun_chips(nouns[:MEMBERS_AT_A_GLANCE], word)
        components.words("neighbourhood", panel, selection.select_word)
    notes = [corpus.language.system_note, _uncertainty(sizes)]
    notes.append("" if corpus.about.has_frequencies else "This corpus has no frequencies, so tiles count nouns only.")
    st.caption(text.as_markdown(" ".join(notes)))

    with st.expander(f"Members of this neighbourhood ({len(nouns):,})"):
        components.words("members", noun_chips(nouns[:LONGEST_LIST], word) + _cut_short(nouns), selection.select_word)
        table_downloads("Members", "members", lambda: nouns[["gloss", "frequency", "uncertain"]].reset_index())
    beside = f", beside {corpus.language.published_in}" if sizes["published"].notna().any() else ""
    with st.expander(f"All the neighbourhoods{beside}"):
        components.words("sizes", _size_table(corpus, sizes) + _cut_short(sizes), selection.select_word)
        table_downloads("Sizes", "neighbourhoods", lambda: sizes)
    with st.expander("Formula and source"):
        st.latex(r"\text{size} = \frac{\text{nouns in the neighbourhood}}{\text{nouns of the same gender}}")
        st.markdown(
            "This is the *inflectional neighbourhood size* of Mirković, Seidenberg and Joanisse (2011). Without "
            "genders it is a share of all nouns. A file in an unknown language that names no classes gets them from "
            "its forms: nouns with the same changes in the same forms go together."
        )


def noun_chips(nouns: pd.DataFrame, selected: str) -> str:
    rows = [(str(lemma), str(lemma), gloss) for lemma, gloss in nouns["gloss"].items()]
    return text.chips(rows, selected) if rows else ""


def _summary(sizes: pd.DataFrame, measure: str) -> str:
    amounts = sizes[sizes["neighbourhood"] != OTHER].groupby("neighbourhood")[measure].sum()
    meaning = "A **neighbourhood** is a group of nouns that change in the same way from form to form."
    if len(amounts) < 2 or not amounts.sum():
        return f"{meaning} This corpus has {'only one' if len(amounts) == 1 else 'none to compare'}."
    top = min(3, len(amounts) // 2)
    largest = "the largest holds" if top == 1 else f"the {top} largest hold"
    share = amounts.nlargest(top).sum() / sizes[measure].sum()
    return f"{meaning} Of the **{len(amounts):,}** here, {largest} **{share:.0%}** of all {measure}. Click a tile."


def _uncertainty(sizes: pd.DataFrame) -> str:
    if not (count := sizes["uncertain"].sum()):
        return ""
    which = "All the nouns" if count == sizes["nouns"].sum() else f"{count:,} of the nouns"
    return f"{which} have too few forms here for their place to be certain."


def _heading(corpus: Corpus, own: "pd.Series[Any]") -> str:
    language, name = corpus.language, own["neighbourhood"]
    peers = f"the {language.cell_name(own['gender'])} ones" if own["gender"] else "all those"
    count = text.count(own["nouns"], "noun")
    facts = [f"{count}, <b>{own['share']:.1%}</b> of {escape(peers)} here"]
    if _is_a_sample(neighbourhood_sizes(corpus)):
        facts.append(f"<b>{own['size']:.1%}</b> in the full corpus")
    if pd.notna(own["published"]):
        facts.append(f'<b>{own["published"]:.1%}</b> in <span title="{escape(language.published_in)}">the paper</span>')
    return (
        f'<p><b style="font-size: 1.2rem">{escape(name)}</b>: {escape(language.describe(name))}.</p>'
        f'<p style="margin-bottom: 0.4rem">{"; ".join(facts)}.</p>'
    )


def _is_a_sample(sizes: pd.DataFrame) -> bool:
    """A sample keeps the sizes of the corpus that it was drawn from."""
    return bool(((sizes["size"] - sizes["share"]).abs() > 0.001).any())


def _model_paradigm(corpus: Corpus, lemma: str) -> str:
    """The first few rows of the noun's paradigm, with what alternates marked."""
    language, noun = corpus.language, corpus.lemmas.loc[lemma]
    splits = language.splits(corpus.noun(lemma))
    alternates = any(split.alternation for split in splits.values())
    own = corpus.bare[corpus.bare["lemma"] == lemma]
    has_stem = all(split.stem for split in splits.values())  # not where the forms begin differently
    marked = {
        cell: text.parts(splits[cell, form], alternates) if has_stem else escape(form)
        for cell, form in own[["cell", "form"]].to_numpy()
    }

    if all(cell.partition(".")[2] in NUMBERS for cell in marked):
        headers = list(NUMBERS.values())
        cases = dict.fromkeys(cell.partition(".")[0] for cell in marked)
        grid = {case: [marked.get(f"{case}.{number}", "") for number in NUMBERS] for case in cases}
    else:
        headers, grid = [""], {cell: [form] for cell, form in marked.items()}
    rows = [
        [f'<span title="{escape(language.value_notes.get(name, ""))}">{escape(language.cell_name(name))}</span>', *row]
        for name, row in list(grid.items())[:ROWS_OF_A_MODEL]
    ]
    doubt = " (uncertain)" if noun.get("uncertain") else ""
    title = f"<b>{escape(lemma)}</b> {escape(text.first_meaning(str(noun['gloss'])))}{doubt}"
    more = text.note(f"The first {len(rows)} of {len(grid)} rows.") if len(rows) < len(grid) else ""
    key = text.KEY_TO_PARTS if alternates else '<small>The <mark class="suffix">suffix</mark> is marked.</small>'
    key = key if has_stem else ""
    return (
        text.table([title, *headers], rows) + f'<p style="line-height: 1.2; margin: 0.2rem 0 0.5rem">{key} {more}</p>'
    )


def _size_table(corpus: Corpus, sizes: pd.DataFrame) -> str:
    language, has_genders = corpus.language, (sizes["gender"] != "").any()
    shown = sizes[sizes.index.isin(sizes["nouns"].nlargest(LONGEST_LIST).index)]

    def shares(column: str) -> list[str]:
        return ["" if pd.isna(share) else f"{share:.2%}" for share in shown[column]]

    columns = {
        "gender": [text.note(language.cell_name(gender)) for gender in shown["gender"]] if has_genders else None,
        "neighbourhood": [escape(name) for name in shown["neighbourhood"]],
        "nouns": [f"{count:,}" for count in shown["nouns"]],
        "share of gender" if has_genders else "share": shares("share"),
        "full corpus": shares("size") if _is_a_sample(sizes) else None,
        "the paper": shares("published") if shown["published"].notna().any() else None,
        "example": [text.link(model, model) if model else "" for model in shown["model"]],
        "pattern": [text.note(language.describe(name)) for name in shown["neighbourhood"]],
    }
    filled = {header: cells for header, cells in columns.items() if cells}
    return text.table(list(filled), zip(*filled.values(), strict=True), wrap=True)


def _cut_short(rows: pd.DataFrame) -> str:
    return text.note(f"{LONGEST_LIST} of {len(rows):,}. The download has all.") if len(rows) > LONGEST_LIST else ""
