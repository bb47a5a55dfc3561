"""Which classes take in new words, and which live on old ones."""

import streamlit as st

from morphviz.ui import selection
from morphviz.ui.productivity.page import VIEWS, show
from morphviz.ui.widgets import view_picker

corpus = selection.corpus()

st.title("Which classes of nouns take in new words?", anchor=False)
view = view_picker(VIEWS, "productivity_view")
show(corpus, view)
