"""Which nouns inflect alike, and how much one form tells of the others."""

import streamlit as st

from morphviz.ui import friends, neighbourhoods, predictability, selection
from morphviz.ui.widgets import view_picker

VIEWS = {
    "Map": ("Which nouns inflect alike?", neighbourhoods.show_map),
    "Friends and enemies": ("Do nouns that look alike inflect alike?", friends.show_friends),
    "Predictability": ("If you know one form of a noun, can you guess another?", predictability.show_entropy),
    "Principal parts": ("How many forms must you learn to know them all?", predictability.show_principal_parts),
    "Syncretism": ("Which forms of a noun look the same?", predictability.show_syncretism),
}

corpus = selection.corpus()
title = st.empty()
view = view_picker(VIEWS, "neighbourhood_view")
question, show = VIEWS[view]
title.title(question, anchor=False)
show(corpus)
