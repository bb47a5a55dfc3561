"""Controls whose values stay in the URL, and outlast a change of page."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

import streamlit as st

Value = TypeVar("Value")

REMEMBERED: dict[str, Any] = {"bind": "query-params", "persist_state": "session"}


def view_picker(views: Iterable[str], key: str) -> str:
    """A page's views, one idea each. It opens on the first."""
    names = list(views)
    return str(
        st.segmented_control(
            "View", names, default=names[0], required=True, label_visibility="collapsed", key=key, **REMEMBERED
        )
    )


def select(label: str, options: Mapping[str, Value], key: str, index: int = 0, **looks: Any) -> Value:
    """For options that change with the corpus. Only a choice that the user made, and that is still offered, stays."""
    state, default = st.session_state, list(options)[index]
    old_default, state[f"{key}_default"] = state.get(f"{key}_default", default), default
    if key in state and (state[key] not in options or state[key] == old_default != default):
        state[key] = default  # Streamlit's own reset would leave the old choice in the URL
    return options[st.selectbox(label, list(options), index, key=key, **looks, **REMEMBERED)]
