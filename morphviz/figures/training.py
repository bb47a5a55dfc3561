"""How a run has gone so far. `history` has a row a moment."""

import math
from typing import Any

import pandas as pd
import plotly.graph_objects as go

from morphviz.analysis.categories import ERRORS
from morphviz.figures.theme import BLUE, CATEGORY_COLOURS, GREEN, axis, figure, with_table


def accuracy_figure(history: pd.DataFrame, moment: int) -> go.Figure:
    curves = (
        ("train_accuracy", "training forms", BLUE, "solid"),
        ("held_out_accuracy", "held-out forms", GREEN, "dot"),
    )
    traces = [
        _trace(history, name, history[column])
        | {
            "mode": "lines+markers",
            "line": {"color": colour, "width": 3, "dash": dash},
            "marker": {"size": [10 * (row == moment) for row in range(len(history))], "opacity": 1},
        }
        for column, name, colour, dash in curves
        if history[column].notna().all()
    ]
    forms_right = axis("Forms right", tickformat=".0%", hoverformat=".1%", range=[-0.04, 1.04], fixedrange=True)
    drawn = figure("Accuracy", traces, yaxis=forms_right, **_timeline(history, moment))
    return with_table(drawn, history[["words_seen", "train_accuracy", "held_out_accuracy"]])


def errors_figure(history: pd.DataFrame, moment: int, shares: bool = True) -> go.Figure:
    """The wrong training forms by category, as shares of all the wrong ones or as counts."""
    counts = history[[error.label for error in ERRORS]]
    table = history[["words_seen", *counts]]
    if shares:  # which a moment without errors does not have
        counts = counts[counts.any(axis=1)]
    heights = counts.div(counts.sum(axis=1), axis=0) if shares else counts
    traces = [
        _trace(history, error.label, heights[error.label])
        | {
            "mode": "lines",
            "stackgroup": "errors",
            "line": {"width": 1, "color": CATEGORY_COLOURS[error]},
            "fillcolor": CATEGORY_COLOURS[error],
            "text": counts[error.label].tolist(),
            "hovertemplate": "%{y:.0%} (%{text})" if shares else "%{y:,}",
        }
        for error in ERRORS
    ]
    height = axis("Share of errors", tickformat=".0%", range=[-0.04, 1.04]) if shares else axis("Wrong forms")
    drawn = figure("Errors by kind", traces, yaxis=height | {"fixedrange": True}, **_timeline(history, moment))
    return with_table(drawn, table)


def _trace(history: pd.DataFrame, name: str, heights: "pd.Series[float]") -> dict[str, Any]:
    moments = heights.index.tolist()
    return {
        "type": "scatter",
        "name": name,
        "x": history["words_seen"][moments].tolist(),
        "y": heights.tolist(),
        "customdata": moments,
    }


def _timeline(history: pd.DataFrame, moment: int) -> dict[str, Any]:
    """A logarithmic axis, since the errors change kind early and the last few take long. It begins at moment 1."""
    seen = history["words_seen"].tolist()
    start = math.log10(seen[1] if len(seen) > 1 else 1000)
    end = max(math.log10(seen[-1] + 1), start + 1.5)
    cursor = {"type": "line", "x0": seen[moment], "x1": seen[moment], "y0": 0, "y1": 1, "yref": "paper"}
    ticks = [digit * 10**power for power in range(9) for digit in (1, 3)]
    scale = {"type": "log", "range": [start - 0.03, end + 0.03], "tickvals": ticks, "tickformat": "~s"}
    return {
        "xaxis": axis("Words seen in training (log scale)", hoverformat=",", fixedrange=True, **scale),
        "shapes": [cursor | {"line": {"width": 1.5}}] if moment else [],
        "hovermode": "x unified",
        "legend": {"traceorder": "normal", "entrywidth": 122},
        "showlegend": True,
    }
