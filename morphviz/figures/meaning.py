"""Maps of word vectors, and how well probes read them."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd
import plotly.graph_objects as go
from numpy.typing import NDArray

from morphviz.figures.theme import BLUE, GREEN, GREY, ORANGE, PINK, SKY, VERMILION, axis, figure, plain, with_table
from morphviz.measures.projection import Projection

COLOURS = (BLUE, ORANGE, GREEN, PINK, SKY, VERMILION)  # more would not be told apart
MOST_POINTS = 100_000  # more would stall a browser
LAYERS = 8  # the colours take turns, or the last one drawn would hide the rest
PROBE_SERIES = {
    "baseline": ("guessing the commonest", GREY, "line-ns-open"),
    "by_lemma": ("new noun", ORANGE, "square"),
    "by_form": ("new form", BLUE, "circle"),
    "paper_by_form": ("new form, in the paper", GREEN, "diamond-open"),
}
_LEGEND_AT_THE_SIDE = {
    "orientation": "v",
    "x": 1.01,
    "xanchor": "left",
    "y": 1,
    "yanchor": "top",
    "maxheight": 1,
    "tracegroupgap": 0,
    "itemsizing": "constant",
    "font": {"size": 14},
}


def colours_for(values: Sequence[str], commonest: Sequence[str]) -> dict[str, str]:
    """The commonest values keep their colours from map to map, and the others take what is left."""
    usual = {value: colour for value, colour in zip(commonest, COLOURS, strict=False) if value in values}
    free = (colour for colour in COLOURS if colour not in usual.values())
    return usual | {value: next(free) for value in values if value not in usual}


def map_figure(
    title: str,
    rows: pd.DataFrame,
    projection: Projection,
    feature: str,
    coloured: Mapping[str, tuple[str, str]],
    selected: str,
) -> go.Figure:
    """A point for each row, whose custom data is its lemma. `coloured` gives some values a name and a colour."""
    drawn = np.ones(len(rows), dtype=bool)
    if len(rows) > MOST_POINTS:
        drawn = (np.random.default_rng(0).permutation(len(rows)) < MOST_POINTS) | (rows["lemma"] == selected).to_numpy()
        title += f" (a sample of {MOST_POINTS:,} is drawn)"
    rows = rows[drawn]
    decimals = 4 - int(np.ceil(np.log10(np.abs(projection.points).max())))  # four digits, whatever the vectors' scale
    x, y = projection.points[drawn].astype(float).round(decimals).T
    is_selected = (rows["lemma"] == selected).to_numpy()
    # An offensive noun keeps its points, but hovering does not name it and clicking does not select it.
    named = ~rows["offensive"].to_numpy(dtype=bool) | is_selected
    forms = np.where(named, [plain(form) for form in rows["form"].tolist()], "")
    lemmas = np.where(named, rows["lemma"].to_numpy(), "")

    def points(name: str, shown: NDArray[np.intp], marker: dict[str, Any], in_legend: bool = True) -> dict[str, Any]:
        return {
            "type": "scattergl",
            "mode": "markers",
            "name": name,
            "legendgroup": name,
            "showlegend": in_legend,
            "x": x[shown].tolist(),
            "y": y[shown].tolist(),
            "text": forms[shown].tolist(),
            "customdata": lemmas[shown].tolist(),
            "marker": marker,
            "hovertemplate": "<b>%{text}</b><br>%{fullData.name}<extra></extra>",
        }

    size = 3 if len(rows) > 5000 else 5 if len(rows) > 500 else 8
    others = np.flatnonzero(~rows[feature].isin(list(coloured)))
    other_name = "all others" if coloured else "all"
    traces = [points(other_name, others, {"color": GREY, "size": size, "opacity": 0.35}) | {"legendrank": 1001}]
    members = {value: np.flatnonzero(rows[feature] == value) for value in coloured}
    traces += [
        points(plain(name), members[value][layer::LAYERS], {"color": colour, "size": size, "opacity": 0.7}, layer == 0)
        for layer in range(LAYERS)
        for value, (name, colour) in coloured.items()
    ]
    ring = {"color": "white", "size": size + 3, "line": {"color": "black", "width": 1.5}}
    traces.append(points(f"forms of {plain(selected)}", np.flatnonzero(is_selected), ring) | {"legendrank": 1002})
    first, second = _axis_titles(projection.fitted_axes, feature)
    return figure(
        title,
        [trace for trace in traces if trace["x"]],
        xaxis=axis(first),
        yaxis=axis(second),
        showlegend=True,
        legend=_LEGEND_AT_THE_SIDE,
        margin={"t": 32},
        hovermode="closest",
        uirevision=str(projection.points[0]),  # a zoom outlasts a click, but not a change of axes
    )


def _axis_titles(fitted_axes: int, feature: str) -> tuple[str, str]:
    if not fitted_axes:
        return "Direction of most spread (principal component 1)", "Next most spread (component 2)"
    second = f"Axis 2, fitted to {feature}" if fitted_axes == 2 else "Direction of most remaining spread"
    return f"Axis 1, fitted to {feature}", second


def probes_figure(title: str, row_title: str, table: pd.DataFrame, as_bars: bool = False) -> go.Figure:
    """For each row of a `probe_table`, a mark or a bar for each of `PROBE_SERIES` that is among its columns."""
    names = [plain(str(name)) for name in table.index]
    traces = [
        {
            "name": name,
            "x": table[column].dropna().tolist(),
            "y": [label for label, share in zip(names, table[column], strict=True) if pd.notna(share)],
            "cliponaxis": False,
            "hovertemplate": f"%{{y}}<br>{name}: %{{x:.1%}}<extra></extra>",
        }
        | (_bars(colour) if as_bars else _marks(colour, symbol))
        for column, (name, colour, symbol) in PROBE_SERIES.items()
        if column in table
    ]
    rows = {"type": "category", "categoryorder": "array", "categoryarray": names, "range": [len(names) - 0.5, -0.5]}
    drawn = figure(
        title,
        traces,
        xaxis=axis("Right answers", tickformat=".0%", range=[0, 1.05], fixedrange=True),
        yaxis=axis(row_title, dtick=1, ticksuffix=" ", fixedrange=True, **rows),
        showlegend=True,
        hovermode="closest",
        bargap=0.16,
    )
    return with_table(drawn, table.reset_index(names=row_title))


def _bars(colour: str) -> dict[str, Any]:
    labels = {"texttemplate": "%{x:.0%}", "textposition": "outside", "textfont": {"size": 13}, "constraintext": "none"}
    return {"type": "bar", "orientation": "h", "marker": {"color": colour}, **labels}


def _marks(colour: str, symbol: str) -> dict[str, Any]:
    outline = {"color": colour, "width": 2}
    return {
        "type": "scatter",
        "mode": "markers",
        "marker": {"color": colour, "symbol": symbol, "size": 9, "line": outline},
    }
