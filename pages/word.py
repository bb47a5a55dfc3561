"""One noun's paradigm beside what the network says for it."""

import streamlit as st

from morphviz.analysis.categories import Category
from morphviz.runs.spec import RunView
from morphviz.ui import components, paradigm, playback, selection, training
from morphviz.ui.network_settings import chosen_spec, control_row, settings_changed

corpus = selection.corpus()
player = selection.player()

st.title("What does the network say for this noun?", anchor=False)
selection.word_picker()
word = selection.word()
components.words("heading", paradigm.heading(corpus, word))
timeline_place = control_row(player)


def train_with_word() -> None:
    st.session_state["include"] = word
    playback.attempt(player.play, chosen_spec)


def draw(view: RunView, moment: int) -> None:
    with timeline_place:
        playback.moment_slider(player, view, moment)
    with st.container():
        playback.problems(view)
    task = view.spec.data
    rows = task.rows(word)
    if not len(rows) or not view.snapshots:
        with st.container(horizontal=True, vertical_alignment="center"):
            if word in task.sample.lemmas.index:
                st.markdown("Starting the run…" if len(rows) else "This noun does not fit the network's syllables.")
            else:
                st.markdown(f"This noun is not among the {task.nouns:,} that the network knows.", width="content")
                st.button("Train with this noun", icon=":material/play_arrow:", on_click=train_with_word)
        components.words("paradigm", paradigm.with_frequencies(corpus, word))
        return
    answers = training.answers(view, moment, rows)
    seen = [answer.category is Category.RIGHT for answer in answers if answer.role == "training"]
    unseen = [answer.category is Category.RIGHT for answer in answers if answer.role != "training"]
    sentence = f"At this moment it says <b>{sum(seen)} of {len(seen)}</b> training forms correctly"
    sentence += f", and <b>{sum(unseen)} of {len(unseen)}</b> that it has never seen." if unseen else "."
    sentence = training.OTHER_SETTINGS if settings_changed(player) else sentence
    components.words("answers", f"<p>{sentence}</p>{paradigm.with_answers(corpus, word, answers)}")


playback.follow(player, draw)
