"""One look for every figure. The colours are Okabe and Ito's, which colour-blind readers can tell apart."""

import json
from typing import Any

import pandas as pd
import plotly.graph_objects as go

from morphviz.analysis.categories import Category

BLUE, SKY, GREEN, ORANGE, VERMILION, PINK = "#0072B2", "#56B4E9", "#009E73", "#E69F00", "#D55E00", "#CC79A7"
GREY = "#8A8F98"  # readable on both the light and the dark background
GRID = "rgba(138, 143, 152, 0.22)"

# The suffix and the alternation have the same colours wherever a word is shown in parts.
CATEGORY_COLOURS = {
    Category.RIGHT: GREEN,
    Category.SUFFIX: SKY,
    Category.ALTERNATION: ORANGE,
    Category.STEM: PINK,
    Category.BOTH: GREY,
}

_AXIS = {
    "gridcolor": GRID,
    "zeroline": False,
    "automargin": True,
    "title": {"standoff": 6, "font": {"size": 14}},
    "ticklabelstandoff": 4,
}
# Always our own template: importing Streamlit turns the colours of Plotly's into placeholders.
_TEMPLATE = {
    "layout": {
        "colorway": [BLUE, GREEN, ORANGE, PINK, SKY, VERMILION],
        "font": {"family": "Source Sans, sans-serif", "size": 14},
        "title": {
            "x": 0,
            "xref": "container",
            "y": 1,
            "yanchor": "top",
            "pad": {"t": 8},
            "font": {"size": 16, "weight": 600},
        },
        "legend": {
            "orientation": "h",
            "x": 1,
            "xanchor": "right",
            "y": 1,
            "yanchor": "bottom",
            "font": {"size": 13},
            "maxheight": 50,
        },
        "margin": {"l": 8, "r": 8, "t": 46, "b": 8},
        "xaxis": _AXIS,
        "yaxis": _AXIS,
    }
}


def figure(title: str, traces: list[dict[str, Any]], **layout: Any) -> go.Figure:
    """Plotly's validation would take most of a live update's time, so the tests run it instead."""
    return go.Figure(
        {"data": traces, "layout": {"template": _TEMPLATE, "title": {"text": title}, **layout}}, _validate=False
    )


def with_table(drawn: go.Figure, table: pd.DataFrame) -> go.Figure:
    """Name the data to download, for a figure whose traces' x and y are not its data."""
    drawn.layout.meta = {"table": json.loads(table.to_json(orient="split", index=False))}
    return drawn


def axis(title: str, **options: Any) -> dict[str, Any]:
    return {"title": {"text": title}, **options}


def plain(text: str) -> str:
    """Corpus text for a label, in which Plotly would otherwise read tags."""
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
