"""Which classes take in new words, and which live on old ones."""

import streamlit as st

from morphviz.ui import productivity, selection

corpus = selection.corpus()

st.title("Which classes of nouns take in new words?", anchor=False)
views = list(productivity.VIEWS)
view = st.segmented_control(
    "View",
    views,
    default=views[0],
    required=True,
    label_visibility="collapsed",
    key="productivity_view",
    bind="query-params",
    persist_state="session",
)
productivity.show(corpus, view)
