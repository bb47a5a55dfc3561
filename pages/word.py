"""One noun's paradigm beside what the network says for it."""

import streamlit as st

from morphviz.analysis.categories import Category
from morphviz.runs.spec import RunView
from morphviz.ui import components, paradigm, playback, selection, training
from morphviz.ui.network_settings import chosen_spec, settings_changed, settings_popover

corpus = selection.corpus()
player = selection.player()

st.title("What does the network say for this noun?", anchor=False)
selection.word_picker()
word = selection.word()
components.words("heading", paradigm.heading(corpus, word))
timeline, settings = st.columns([6, 1], vertical_alignment="center")
timeline_place = timeline.container()
with settings:
    settings_popover()


def train(include: str) -> None:
    st.session_state["include"] = include
    playback.attempt(player.play, chosen_spec)
    selection.go_to("train")


def offer_training(reason: str, button: str, include: str) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        st.markdown(reason, width="content")
        st.button(button, icon=":material/play_arrow:", on_click=train, args=(include,))


def draw(view: RunView, moment: int) -> None:
    with timeline_place:
        playback.moment_slider(player, view, moment)
    playback.problems(view)
    task = view.spec.data
    rows = task.rows(word)
    if settings_changed(player):
        offer_training(
            "This run has other settings than those chosen.",
            "Train with the chosen settings",
            st.session_state["include"],
        )
    elif view.recorded and len(view.snapshots) == 1 and len(rows):
        offer_training("No network has learned this corpus yet.", "Train one", st.session_state["include"])
    if not len(rows) or not view.snapshots:
        if word in task.sample.lemmas.index:
            st.markdown(
                "The run has not begun." if len(rows) else "This noun's syllables do not fit the network's slots."
            )
        else:
            offer_training(
                f"This noun is not among the {task.nouns:,} that the network knows.", "Train with this noun", word
            )
        components.words("paradigm", paradigm.with_frequencies(corpus, word))
        return
    answers = training.answers(view, moment, rows)
    seen = [answer.category is Category.RIGHT for answer in answers if answer.role == "training"]
    unseen = [answer.category is Category.RIGHT for answer in answers if answer.role != "training"]
    sentence = f"At this moment it says <b>{sum(seen)} of {len(seen)}</b> training forms correctly"
    sentence += f", and <b>{sum(unseen)} of {len(unseen)}</b> that it has never seen." if unseen else "."
    components.words("paradigm", f"<p>{sentence}</p>{paradigm.with_answers(corpus, word, answers)}")


playback.follow(player, draw, live=False)
