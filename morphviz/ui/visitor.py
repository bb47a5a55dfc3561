"""What belongs to the person at the browser. It lives outside the session, which a reload ends."""

import secrets

import streamlit as st

from morphviz.runs.player import Player
from morphviz.runs.syllable import recorded_run
from morphviz.ui import server

OPENING_ACCURACY = 0.75  # the moment at which the paper looks at its network's errors


def visitor() -> str:
    """The cookie; for a browser that refuses cookies, a name that lasts as long as the session."""
    return str(
        st.context.cookies.get(server.COOKIE) or st.session_state.setdefault("visitor", secrets.token_urlsafe(24))
    )


def player(corpus: str) -> Player:
    return _player(visitor(), corpus)


@st.cache_resource(max_entries=2000, show_spinner=False)
def _player(visitor: str, corpus: str) -> Player:
    recording = recorded_run(corpus)
    opening = int((recording.history()["train_accuracy"] >= OPENING_ACCURACY).argmax())
    return Player(server.scheduler(), visitor, recording, opening)
