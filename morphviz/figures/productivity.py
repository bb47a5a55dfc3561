"""Which classes take in new words. A class's `labels` entry is its name with an example, and `pair` is in colour."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

import pandas as pd
import plotly.graph_objects as go

from morphviz.figures.theme import BLUE, GREY, VERMILION, axis, figure, plain, with_table
from morphviz.measures.productivity import BACK_OFFS, as_text

SYMBOLS = {"V": "V", "N": "N", "median": "median", "V1": "V(1)", "P": "P", "P_star": "P*"}
TITLES = {
    "P": "P: chance of a new noun",
    "P_star": "P*: share of all nouns met once",
    "V1": "V(1): nouns met once",
    "V": "V: different nouns",
    "N": "N: uses",
    "median": "Median frequency of a noun",
}
PAIR_COLOURS = (BLUE, VERMILION)
FAINT = "rgba(138, 143, 152, 0.5)"
SHORT_NAME = 3  # letters; such names fit side by side under an axis
LEGEND = {"x": 0, "xanchor": "left"}


def shorten(text: str, length: int = 60) -> str:
    """Cut in the middle, since long class names often differ only at the end."""
    return text if len(text) <= length else f"{text[: length // 2]}…{text[1 - length // 2 :]}"


def room_for(names: Sequence[str]) -> int:
    """How many classes a ranking can show."""
    return 45 if _are_short(names) else 20


def growth_figure(curves: pd.DataFrame, pair: Sequence[str], labels: Mapping[str, str], estimated: bool) -> go.Figure:
    lines = {str(name): (curve["uses"], curve["nouns"]) for name, curve in curves.groupby("class")}
    ends = curves.loc[curves["class"].isin(pair), ["uses", "nouns"]].max().clip(lower=1)
    drawn = _with_legend(
        _title("Vocabulary growth", estimated),
        _lines(lines, pair, labels, "%{y:,.0f} nouns in %{x:,.0f} uses"),
        xaxis=_axis("Uses of the class met while reading", range=[0, 1.03 * ends["uses"]], tickformat=",~r"),
        yaxis=_axis("Different nouns among them", range=[0, 1.15 * ends["nouns"]], tickformat=",~r"),
    )
    return with_table(drawn, curves)


def spectrum_figure(spectrum: pd.DataFrame, labels: Mapping[str, str], estimated: bool) -> go.Figure:
    traces = [
        {
            "type": "bar",
            "name": plain(shorten(labels[str(name)])),
            "x": rows["times"].tolist(),
            "y": rows["share"].fillna(0).tolist(),
            "customdata": [as_text(count) for count in rows["nouns"].round(2)],
            "texttemplate": "%{y:.0%}",
            "textposition": "outside",
            "cliponaxis": False,
            "marker": {"color": colour},
            "hovertemplate": "%{customdata} nouns<extra></extra>",
        }
        for (name, rows), colour in zip(spectrum.groupby("class", sort=False), PAIR_COLOURS, strict=False)
    ]
    drawn = _with_legend(
        _title("Frequency spectrum", estimated),
        traces,
        xaxis=_axis("Times that a noun is met", type="category"),
        yaxis=_axis("Share of the class’s nouns met", tickformat=".0%"),
    )
    return with_table(drawn, spectrum)


def ranking_figure(classes: pd.DataFrame, measure: str, labels: Mapping[str, str], estimated: bool) -> go.Figure:
    """A point for each class, in the table's order, with its interval if the measure has one."""
    names, values = classes.index.tolist(), classes[measure]
    low, high = (classes.get(f"{measure}_{end}", values).fillna(values) for end in ("low", "high"))
    class_axis, value_axis = ("x", "y") if _are_short(names) else ("y", "x")
    places = list(range(len(names)))
    trace = {
        "type": "scatter",
        "mode": "markers",
        class_axis: places,
        value_axis: values.tolist(),
        f"error_{value_axis}": {
            "array": (high - values).tolist(),
            "arrayminus": (values - low).tolist(),
            "color": GREY,
            "width": 0,
        },
        "marker": {"color": BLUE, "size": 10},
        "cliponaxis": False,
        "text": [plain(f"{labels[name]}: {as_text(value)}") for name, value in zip(names, values, strict=True)],
        "hovertemplate": "%{text}<extra></extra>",
    }
    ticks = {"tickvals": places, "ticktext": [plain(shorten(name, 48)) for name in names], "tickangle": 0}
    ends = [-0.7, len(names) - 0.3]
    axes = {
        f"{class_axis}axis": _axis("Class", **ticks, range=ends if class_axis == "x" else ends[::-1]),
        f"{value_axis}axis": _axis(TITLES[measure], tickformat=",~r", **_scale(values, high)),
    }
    axes[f"{class_axis}axis"]["tickfont"] = {"size": 13}
    drawn = figure(_title(f"Classes by {SYMBOLS[measure]}", estimated), [trace], margin={"t": 36}, **axes)
    return with_table(drawn, classes.reset_index())


def pairs_figure(classes: pd.DataFrame, rhos: pd.DataFrame, labels: Mapping[str, str], estimated: bool) -> go.Figure:
    """The lower triangle of the paper's Figure 1: a panel for each row of `rhos`, on the logs."""
    order, side = list(BACK_OFFS), len(BACK_OFFS) - 1
    traces, notes, axes = [], [], {}
    for panel, pair in enumerate(rhos.to_dict("records"), start=1):
        first, second, number = pair["first"], pair["second"], panel if panel > 1 else ""
        column, row = order.index(first), side - order.index(second)  # rows count from the bottom
        x, y = f"x{number}", f"y{number}"
        traces.append(
            {
                "type": "scatter",
                "mode": "markers",
                "x": classes[f"log_{first}"].tolist(),
                "y": classes[f"log_{second}"].tolist(),
                "xaxis": x,
                "yaxis": y,
                "marker": {"color": VERMILION if pair["rho"] < 0 else BLUE, "size": 6, "opacity": 0.75},
                "text": [plain(labels[name]) for name in classes.index],
                "hovertemplate": "%{text}<extra></extra>",
            }
        )
        axes[f"xaxis{number}"] = _panel_axis(first, y, [column / side, (column + 0.93) / side], outer=row == 0)
        axes[f"yaxis{number}"] = _panel_axis(second, x, [row / side, (row + 0.74) / side], outer=column == 0)
        rho, low, high = (f"{pair[name]:.2f}".replace("-", "−") for name in ("rho", "low", "high"))
        text = "ρ is undefined" if math.isnan(pair["rho"]) else f"<b>ρ = {rho}</b> ({low} to {high})"
        place = {"xref": f"{x} domain", "yref": f"{y} domain", "x": 0.5, "y": 1, "yanchor": "bottom"}
        notes.append({"text": text, "showarrow": False, "borderpad": 0} | place)
    key = "<br>".join(TITLES[name] for name in order)
    corner = {"xref": "paper", "yref": "paper", "x": 1, "y": 1, "align": "left"}
    notes.append({"text": key, "showarrow": False} | corner)
    title = _title("Each measure against each other, a point a class", estimated)
    drawn = figure(title, traces, annotations=notes, showlegend=False, margin={"t": 50}, **axes)
    return with_table(drawn, classes[[f"log_{name}" for name in order]].reset_index())


def ranks_figure(ranks: pd.DataFrame, measure: str, pair: Sequence[str], labels: Mapping[str, str]) -> go.Figure:
    sizes = ranks.columns.to_series()
    lines = {str(name): (sizes, row) for name, row in ranks.iterrows()}
    last = ranks.max().max()
    steps = [1, *range(5, int(last) + 1, 5 * math.ceil(last / 50))] if last > 9 else list(range(1, int(last) + 1))
    drawn = _with_legend(
        _title(f"Rank by {SYMBOLS[measure]} as the sample grows", estimated=True),
        _lines(lines, pair, labels, "rank %{y} in %{x:,} tokens"),
        xaxis=_axis("Tokens in the sample", type="log", tickvals=sizes.tolist(), tickformat=".3~s"),
        yaxis=_axis("Rank, highest first", range=[last + 0.7, 0.3], tickvals=steps, showgrid=False),
    )
    return with_table(drawn, ranks.reset_index().melt("class", var_name="tokens", value_name="rank"))


def tolerance_figure(rules: pd.DataFrame) -> go.Figure:
    """Each `rule`'s exceptions and its threshold, as shares of the nouns that it could apply to."""
    counts = "%{customdata[0]:,} exceptions in %{customdata[1]:,} nouns<extra></extra>"
    traces: list[dict[str, Any]] = [
        {
            "type": "bar",
            "orientation": "h",
            "name": name,
            "y": rows.index.tolist(),
            "x": (rows["exceptions"] / rows["nouns"]).tolist(),
            "customdata": rows[["exceptions", "nouns"]].to_numpy().tolist(),
            "marker": {"color": colour},
            "width": 0.7,
            "hovertemplate": counts,
        }
        for name, rows, colour in (
            ("few enough exceptions", rules[rules["tolerated"]], BLUE),
            ("too many", rules[~rules["tolerated"]], VERMILION),
        )
    ]
    traces.append(
        {
            "type": "scatter",
            "mode": "markers",
            "name": "threshold",
            "y": rules.index.tolist(),
            "x": (rules["threshold"] / rules["nouns"]).tolist(),
            "marker": {"symbol": "diamond", "size": 11, "color": "white", "line": {"color": "black", "width": 1.5}},
            "hovertemplate": "threshold: %{x:.1%}<extra></extra>",
        }
    )
    ticks = {"tickvals": rules.index.tolist(), "ticktext": [plain(shorten(rule)) for rule in rules["rule"]]}
    drawn = figure(
        "The widest rules and their exceptions",
        traces,
        xaxis=_axis("Exceptions, as a share of the nouns that the rule covers", tickformat=".0%", rangemode="tozero"),
        yaxis=_axis("Rule: nouns → class", **ticks, range=[len(rules) - 0.4, -0.6], showgrid=False),
        barmode="overlay",
        showlegend=True,
    )
    return with_table(drawn, rules)


def _lines(
    lines: Mapping[str, tuple["pd.Series[Any]", "pd.Series[Any]"]],
    pair: Sequence[str],
    labels: Mapping[str, str],
    hover: str,
) -> list[dict[str, Any]]:
    """The pair comes last, so that it is drawn over the rest."""
    colours = dict(zip(pair, PAIR_COLOURS, strict=False))
    rest = [name for name in lines if name not in colours]
    return [
        {
            "type": "scatter",
            "mode": "lines",
            "name": plain(shorten(labels[name])) if name in colours else "the rest",
            "meta": plain(labels[name]),
            "x": lines[name][0].tolist(),
            "y": lines[name][1].tolist(),
            "line": {"color": colours.get(name, FAINT), "width": 4 if name in colours else 1},
            "legendgroup": colours.get(name, FAINT),
            "legendrank": 1 if name in colours else 2,
            "showlegend": name in colours or name == rest[0],
            "hovertemplate": f"%{{meta}}<br>{hover}<extra></extra>",
        }
        for name in [*rest, *(name for name in colours if name in lines)]
    ]


def _scale(values: "pd.Series[Any]", high: "pd.Series[Any]") -> dict[str, Any]:
    """Logarithmic for values that span powers of ten. One small class's interval must not flatten all the points."""
    least, top = values.min(), 1.1 * min(high.max(), 2 * values.max())
    if least > 1e-6 and values.max() > 100 * least:
        return {"type": "log", "dtick": 1, "range": [math.log10(least / 2), math.log10(top)]}
    return {"range": [0, top or 1]}


def _with_legend(title: str, traces: list[dict[str, Any]], **axes: Any) -> go.Figure:
    """Class names can be long, so the legend has a line of its own under the title."""
    return figure(title, traces, legend=LEGEND, showlegend=True, margin={"t": 62, "r": 20}, **axes)


def _panel_axis(measure: str, anchor: str, domain: list[float], outer: bool) -> dict[str, Any]:
    look = {"showgrid": False, "showline": True, "mirror": True, "linecolor": FAINT, "tickfont": {"size": 12}}
    title = f"log {SYMBOLS[measure]}" if outer else ""
    return _axis(title, anchor=anchor, domain=domain, showticklabels=outer, nticks=4, **look)


def _axis(title: str, **options: Any) -> dict[str, Any]:
    return axis(title, fixedrange=True, **options)


def _title(title: str, estimated: bool) -> str:
    return f"{title} (an estimate)" if estimated else title


def _are_short(names: Sequence[str]) -> bool:
    return all(len(name) <= SHORT_NAME for name in names)
