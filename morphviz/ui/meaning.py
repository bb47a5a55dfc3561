"""The Meaning page's views of the vectors themselves: two maps, and a word's nearest neighbours."""

from html import escape

import numpy as np
import pandas as pd
import streamlit as st

from morphviz.corpus import Corpus
from morphviz.corpus.memo import per_corpus
from morphviz.errors import InputError
from morphviz.figures.meaning import COLOURS, colours_for, map_figure
from morphviz.measures.meaning import FEATURES, Space, mean_cosines, nearest, shift_space, word_space
from morphviz.measures.projection import Projection, Projector, share_nearest_own_centre
from morphviz.ui import components, selection, text
from morphviz.ui.widgets import REMEMBERED

FITTED, PRINCIPAL = "Fitted to the colours", "Most spread"
NEIGHBOURS = 8  # as many as fit a projector
TERMS = {
    "case": "*Case* marks a noun's role, as English ‘of’ and ‘in’ do.",
    "number": "*Number* is singular or plural.",
    "class": "A *class* is a group of nouns that inflect alike.",
}
VECTOR = "A *word vector* is a list of numbers learned from text, alike for words that are used alike."
SHIFT = "A *shift* is a plural's word vector minus its singular's: the step from ‘in a house’ to ‘in houses’."
COSINE = "*Similarity* is the cosine: 1 for vectors that point the same way, 0 for unrelated ones."
MAP_METHOD = """
Each point is a vector's shadow on a plane. Drag to zoom in, double-click to zoom out, and click a point to ring its
noun's forms.

- **Most spread** is the plane of the first two principal components. It knows nothing of the colours.
- **Fitted to the colours** is the plane of Fisher's first two discriminants: the directions *w* with the most variance
  between the colours, grey among them, for the variance within them, *wᵀBw / wᵀWw*. It was chosen to part these very
  points, so it shows what the vectors hold, not what dominates them. The probes test it on new words.
"""


def word_map(corpus: Corpus) -> None:
    _map(corpus, shifts=False)
    with st.expander("How it is drawn"):
        st.markdown(MAP_METHOD)


def shift_map(corpus: Corpus) -> None:
    if not len(shift_space(corpus).rows):
        raise InputError("Plural shifts need nouns with a vector for both a singular (sg) and its plural (pl).")
    _map(corpus, shifts=True)
    with st.expander("How it is drawn"):
        st.markdown(f"A pair is two forms of one noun that differ in number alone. {COSINE}\n{MAP_METHOD}")


@per_corpus
def _projector(corpus: Corpus, shifts: bool) -> Projector:
    return Projector(shift_space(corpus) if shifts else word_space(corpus))


def _map(corpus: Corpus, shifts: bool) -> None:
    space, projector = shift_space(corpus) if shifts else word_space(corpus), _projector(corpus, shifts)
    summary = st.container()
    feature, values, fitted = _map_settings(corpus, space, shifts, projector.can_fit)
    groups = space.rows[feature].where(space.rows[feature].isin(values), "")
    projection = projector.discriminant(groups) if fitted else projector.principal()

    summary.markdown(_finding(space, projection, feature, groups, shifts))

    things = "shifts" if shifts else "forms"
    title = (
        f"{len(space.rows):,} {things}: {space.vectors.shape[1]:,} dimensions flattened to 2, "
        f"which keep {projection.variance_shown:.1%} of the spread"
    )
    colours = colours_for(values, word_space(corpus).commonest(feature))
    coloured = {value: (_value_name(corpus, feature, value), colour) for value, colour in colours.items()}
    drawn = map_figure(title, space.rows, projection, feature, coloured, selection.word())
    components.chart("plural-shifts" if shifts else "word-vectors", drawn, 430, selection.select_word)
    missing = 0 if shifts else len(corpus.attested) - len(space.rows)
    left_out = f" Left out for want of a vector: {missing:,} of the forms." if missing else ""
    st.caption(f"{SHIFT if shifts else VECTOR} {TERMS[feature]}{left_out}")


def _finding(space: Space, projection: Projection, feature: str, groups: pd.Series, shifts: bool) -> str:
    if shifts and not np.isnan(cosines := mean_cosines(space, feature)).any():
        return (
            f"Two shifts have a mean similarity of **{cosines[0]:z.2f} in the same {feature}** and "
            f"**{cosines[1]:z.2f} otherwise** (1 is the same direction, 0 is unrelated)."
        )
    coloured = groups[groups != ""]
    if coloured.nunique() < 2:
        return "Each point stands for one vector. Hover over it to read the word."
    share = share_nearest_own_centre(projection.points[coloured.index], coloured)
    finding = f"**{share:.0%} of the coloured points** lie nearest to the middle of their own {feature}"
    if projection.fitted_axes:
        return f"Seen from the angle that best parts the colours, {finding}."
    return f"{finding}; by chance, about {1 / coloured.nunique():.0%} would."


def _map_settings(corpus: Corpus, space: Space, shifts: bool, can_fit: bool) -> tuple[str, list[str], bool]:
    """The feature, its values that get a colour, and whether to fit the axes to them."""
    # Case dominates the shifts, which so need no fitting to show it. It does not dominate the forms.
    key, axes = ("shift", [PRINCIPAL, FITTED]) if shifts else ("map", [FITTED, PRINCIPAL])
    features = [feature for feature in FEATURES if space.varies_in(feature)]
    if not features:
        st.caption("Colours need forms that differ in case, number or class.")
        return "class", [], False
    with st.container(horizontal=True, vertical_alignment="center"):
        feature = _choice("Colour by", features, f"{key}_colour")
        if can_fit:
            fitted = _choice("Axes", axes, f"{key}_axes") == FITTED
        else:
            fitted = False
            st.caption("Too few forms to fit axes to the colours.", width="content")
        values = space.commonest(feature)
        if len(values) > len(COLOURS):
            with st.popover("Which to colour"):
                chosen = st.multiselect(
                    f"Up to {len(COLOURS)}",
                    values,
                    format_func=lambda value: _value_name(corpus, feature, value),
                    max_selections=len(COLOURS),
                    select_all=False,
                    placeholder="The commonest",
                    key=f"{key}_{feature}",
                    **REMEMBERED,
                    width=380,
                )
            values = chosen or values
    return feature, values[: len(COLOURS)], fitted


def _choice(label: str, options: list[str], key: str) -> str:
    st.markdown(label, width="content")
    chosen = st.segmented_control(
        label,
        options,
        default=options[0],
        required=True,
        label_visibility="collapsed",
        key=key,
        **REMEMBERED,
    )
    return chosen or options[0]


def _value_name(corpus: Corpus, feature: str, value: str) -> str:
    language = corpus.language
    if feature == "class":
        return f"{value}, as {model}" if (model := _class_models(corpus).get(value)) else value
    note = language.value_notes.get(value)
    return f"{language.cell_name(value)}: {note}" if note else language.cell_name(value)


@per_corpus
def _class_models(corpus: Corpus) -> dict[str, str]:
    """The commonest noun of each class, with its meaning."""
    return {
        str(name): f"{lemma} ‘{text.first_meaning(gloss)}’" if gloss else str(lemma)
        for lemma, name, gloss in corpus.fit_to_show.drop_duplicates("class")[["class", "gloss"]].itertuples(name=None)
    }


def neighbours(corpus: Corpus) -> None:
    space = word_space(corpus)
    selection.word_picker()
    word = selection.word()
    own = space.rows[space.rows["lemma"] == word].drop_duplicates("cell")
    if own.empty:
        raise InputError(f"No form of {word} has a vector. Choose another noun.")
    picker, summary = st.columns([2, 5], vertical_alignment="center")
    # The options are cells, so that the choice carries over to the next noun.
    cell = picker.selectbox(
        "Form",
        own["cell"].tolist(),
        format_func=corpus.language.cell_name,
        label_visibility="collapsed",
        key="neighbours_of",
        **REMEMBERED,
    )
    row = int(own.index[own["cell"] == cell][0])
    form = str(space.rows.at[row, "form"])
    forms, nouns = nearest(space, row, NEIGHBOURS), nearest(space, row, NEIGHBOURS, other_nouns=True)
    if forms.empty:
        raise InputError("Neighbours need other forms with vectors.")
    summary.markdown(
        f"**{(forms['lemma'] == word).sum()} of the {len(forms)}** forms nearest to *{text.as_markdown(form)}* belong "
        f"to the same noun. Among the nearest other nouns, **{(nouns['cell'] == cell).sum()} of {len(nouns)}** are in "
        "the same *cell*: they have the same grammatical role."
    )
    tables = {"Nearest forms": forms, "Nearest other nouns": nouns}
    for column, (caption, table) in zip(st.columns(2, gap="medium"), tables.items(), strict=True):
        with column:
            components.words(caption, _neighbour_table(corpus, caption, table), selection.select_word)
    st.caption(f"{VECTOR} {COSINE} Forms with one spelling share a vector, and are listed once.")


def _neighbour_table(corpus: Corpus, caption: str, found: pd.DataFrame) -> str:
    rows = [
        [
            text.link(lemma, form),
            escape(text.first_meaning(str(corpus.lemmas.at[lemma, "gloss"]))),
            text.note(corpus.language.cell_name(cell)),
            f"{cosine:z.2f}",
        ]
        for lemma, form, cell, cosine in found[["lemma", "form", "cell", "cosine"]].itertuples(index=False)
    ]
    return text.table(["form", "meaning", "cell", "similarity"], rows, caption, wrap=True)
