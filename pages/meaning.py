"""What word vectors hold of case, number and class."""

import streamlit as st

from morphviz.errors import InputError
from morphviz.measures.meaning import word_space
from morphviz.ui import meaning, probes, selection, text
from morphviz.ui.widgets import view_picker

VIEWS = {
    "Map": ("Do forms with the same grammar have similar meanings?", meaning.word_map),
    "Nearest words": ("Which words are closest in meaning?", meaning.neighbours),
    "Plural shifts": ("Does the plural always mean the same?", meaning.shift_map),
    "Probes": ("What can be told of a word from its vector alone?", probes.overview),
    "Cell by cell": ("Is a noun's class easier to tell once case and number are fixed?", probes.by_cell),
}

corpus = selection.corpus()
heading = st.empty()
if corpus.vectors is None or not len(word_space(corpus).rows):
    heading.title("What does a word's meaning tell of its grammar?", anchor=False)
    st.markdown("This page needs *word vectors*, numbers that stand for each form's meaning, and this corpus has none.")
    st.markdown("For a file of your own, add a .vec file on the Your data page.")
    st.button("Show it for Finnish", type="primary", on_click=lambda: st.session_state.update(corpus="finnish"))
else:
    view = view_picker(VIEWS, "meaning_view")
    question, draw = VIEWS[view]
    heading.title(question, anchor=False)
    try:
        draw(corpus)
    except InputError as lack:
        st.info(text.as_markdown(str(lack)))
