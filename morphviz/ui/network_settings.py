"""The syllable network's settings. They are in the URL, so a link names a run."""

from dataclasses import asdict
from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from morphviz.corpus.sampling import FEWEST_NOUNS, SAMPLE_NOUNS
from morphviz.models.syllable_network import Settings
from morphviz.models.syllable_network.presets import PRESET_CLASSES
from morphviz.models.syllable_network.settings import LARGEST_SEED, LAYER_LIMITS, PRESETS, WEIGHTINGS
from morphviz.runs.player import Player
from morphviz.runs.spec import RunSpec
from morphviz.runs.syllable import syllable_spec
from morphviz.ui import components, playback, selection, visitor
from morphviz.ui.text import as_markdown
from morphviz.ui.widgets import REMEMBERED

# Tighter than the library's limits, since a run's snapshots stay in the server's memory.
MOST_NOUNS, MOST_UNITS = 2000, 500
RATES = (0, 0.001, 0.005, 0.01, 0.02, 0.05, 0.1, 0.3, 1.0, 10.0)
DEFAULTS = {**asdict(Settings()), "learning_rate": 0, "nouns": SAMPLE_NOUNS, "include": ""}


def chosen_spec() -> RunSpec:
    values = _chosen_values()
    nouns, include = values.pop("nouns"), values.pop("include")
    values["learning_rate"] = values["learning_rate"] or None
    owner = visitor.current().owner(st.session_state["corpus"])
    return syllable_spec(selection.corpus(), Settings(**values), nouns, include, owner)


def settings_changed(player: Player) -> bool:
    """Whether the run on show has other settings than those chosen. No sample is drawn to find out."""
    return _chosen_values() != _values(player.live or player.recording.spec)


def _chosen_values() -> dict[str, Any]:
    values = {name: st.session_state.get(name, default) for name, default in DEFAULTS.items()}
    corpus = selection.corpus()
    include = corpus.language.normalise(values["include"])
    return values | {"include": include if include in corpus.lemmas.index else ""}


def _settings_popover(player: Player) -> None:
    corpus = selection.corpus()
    # Each corpus has its own run, and the settings follow it, unless a link has brought others.
    if DEFAULTS.keys() & st.query_params:
        st.session_state.setdefault("settings_of", st.session_state["corpus"])
    if st.session_state.get("settings_of") != st.session_state["corpus"]:
        adopt(player.live or player.recording.spec)

    def field(name: str) -> dict[str, Any]:
        return {"key": name, "on_change": player.pause, **REMEMBERED}

    with st.popover("Settings", icon=":material/tune:"):
        left, middle, right = st.columns(3)
        left.selectbox(
            "Recipe",
            PRESETS,
            help="*fast* learns in seconds. *paper* is the published recipe, and takes minutes.",
            **field("preset"),
        )
        middle.number_input(
            "Nouns in the sample",
            FEWEST_NOUNS,
            MOST_NOUNS,
            SAMPLE_NOUNS,
            50,
            help=f"This corpus has {len(corpus.lemmas):,}.",
            **field("nouns"),
        )
        right.number_input("Seed", 0, LARGEST_SEED, 0, help="The same seed gives the same run.", **field("seed"))
        layers = {
            "first_hidden": "Units in hidden 1",
            "second_hidden": "Units in hidden 2",
            "recurrent": "Recurrent units",
        }
        for column, (name, label) in zip(st.columns(3), layers.items(), strict=True):
            column.number_input(label, LAYER_LIMITS[0], MOST_UNITS, DEFAULTS[name], 10, **field(name))
        left, middle, right = st.columns(3)
        own_rates = ", and ".join(f"{preset.default_rate} for *{name}*" for name, preset in PRESET_CLASSES.items())
        left.selectbox(
            "Learning rate",
            RATES,
            format_func=lambda rate: f"{rate or 'default'}",
            help=f"The size of each change to the weights. The default is {own_rates}.",
            **field("learning_rate"),
        )
        middle.selectbox(
            "Frequency weighting",
            WEIGHTINGS,
            help="How often a form is shown: by the *log* of its frequency, as in the paper; "
            "by its *raw* frequency; or all *equal*.",
            **field("weighting"),
        )
        include = right.text_input(
            "Noun to include", max_chars=60, help="One more noun for the sample.", **field("include")
        )
        if include.strip() and corpus.language.normalise(include) not in corpus.lemmas.index:
            st.caption("This corpus has no such noun, so it is left out.")
        _earlier_runs(player)
    # Streamlit leaves out of the URL what was set before a widget was first drawn.
    values = {name: "" if value == DEFAULTS[name] else str(value) for name, value in _chosen_values().items()}
    components.keep_in_url("settings", values)


def _earlier_runs(player: Player) -> None:
    def show(spec: RunSpec) -> None:
        adopt(spec)
        player.recall(spec)

    if player.runs:
        with st.container(horizontal=True, vertical_alignment="center"):
            st.caption("Your runs", width="content")
            for key, spec in player.runs.items():
                changed = [
                    f"{name.replace('_', ' ')} {value}"
                    for name, value in _values(spec).items()
                    if value != DEFAULTS[name]
                ]
                st.button(
                    as_markdown(", ".join(changed)) or "default settings",
                    key=key,
                    type="primary" if spec is player.live else "secondary",
                    on_click=show,
                    args=(spec,),
                )


def _values(spec: RunSpec) -> dict[str, Any]:
    return {**asdict(spec.settings), "learning_rate": spec.settings.learning_rate or 0, **spec.data.request}


def adopt(spec: RunSpec) -> None:
    """Make a run's settings the chosen ones."""
    st.session_state.update(_values(spec), settings_of=st.session_state["corpus"])


def control_row(player: Player) -> DeltaGenerator:
    """The buttons and settings of a page that follows a run. Returns the place for its slider."""
    buttons, timeline = st.columns([2, 1], vertical_alignment="center")
    with buttons.container(horizontal=True):
        playback.transport(player, chosen_spec)
        _settings_popover(player)
    return timeline.container()
