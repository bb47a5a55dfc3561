"""Cells against cells: entropy, syncretism and principal parts."""

from collections.abc import Callable, Sequence

import pandas as pd
import plotly.graph_objects as go

from morphviz.figures.theme import BLUE, axis, figure, plain, with_table
from morphviz.measures.predictability import CellPairs

# Translucent, so that "nothing" is faint on the light and on the dark background.
DOUBT = [[0, "rgba(213, 94, 0, 0.05)"], [1, "rgba(213, 94, 0, 1)"]]
SAMENESS = [[0, "rgba(0, 114, 178, 0.07)"], [1, "rgba(0, 134, 209, 1)"]]
LONGEST_LABEL = 26


def entropy_figure(pairs: CellPairs, name: Callable[[str], str], selected: tuple[str, str]) -> go.Figure:
    """A square's custom data is its known and its guessed cell."""
    row, column = (pairs.values.index.tolist().index(cell) for cell in selected)
    drawn = _heat_map(
        pairs,
        name,
        "Doubt that one form leaves about another",
        ("Known form", "Form to guess"),
        "{} → {}<br>{:.2f} bits, from {:,} nouns",
        {"colorscale": DOUBT, "zmax": max(1, pairs.values.max().max()), "colorbar": _key("Bits", ".1f")},
        [{"x0": column - 0.5, "x1": column + 0.5, "y0": row - 0.5, "y1": row + 0.5, "line": {"width": 2.5}}],
    )
    return with_table(drawn, pairs.table("known", "guessed", "bits"))


def syncretism_figure(pairs: CellPairs, name: Callable[[str], str]) -> go.Figure:
    drawn = _heat_map(
        pairs,
        name,
        "Forms that are spelled alike",
        ("One form", "Another form"),
        "{} = {}<br>in {:.1%} of {:,} nouns",
        {"colorscale": SAMENESS, "zmax": pairs.values.max().max() or 1, "colorbar": _key("Nouns", ".2~%")},
    )
    return with_table(drawn, pairs.table("cell", "other cell", "share"))


def principal_parts_figure(best: pd.DataFrame) -> go.Figure:
    bars = {
        "type": "bar",
        "x": best.index.tolist(),
        "y": best["right"].tolist(),
        "text": [percentage(share) for share in best["right"]],
        "textposition": "outside",
        "cliponaxis": False,
        "marker": {"color": BLUE},
        "hovertemplate": "%{x} known: %{y:.2%}<extra></extra>",
    }
    drawn = figure(
        "What each further form is worth",
        [bars],
        xaxis=axis("Number of known forms", dtick=1, fixedrange=True),
        yaxis=axis("Nouns with every form guessed right", tickformat=".0%", range=[0, 1.06], fixedrange=True),
    )
    return with_table(drawn, best.assign(cells=best["cells"].map(" + ".join)).rename_axis("known").reset_index())


def percentage(share: float) -> str:
    """Rounding never turns nearly all into all, nor a few into none.

    >>> percentage(0.5), percentage(0.9999), percentage(1), percentage(0.002)
    ('50%', '99.9%', '100%', '0.2%')
    """
    return f"{min(max(share, 0.001), 0.999):.1%}" if 0 < share < 0.01 or 0.99 < share < 1 else f"{share:.0%}"


def _key(title: str, number_format: str) -> dict[str, object]:
    return {"title": {"text": title}, "tickformat": number_format, "thickness": 12, "outlinewidth": 0}


def _heat_map(
    pairs: CellPairs,
    name: Callable[[str], str],
    title: str,
    axes: tuple[str, str],
    hover: str,
    look: dict[str, object],
    shapes: Sequence[dict[str, object]] = (),
) -> go.Figure:
    cells = pairs.values.index.tolist()
    names, places = [name(cell) for cell in cells], list(range(len(cells)))
    values, nouns = pairs.values.to_numpy(), pairs.nouns.to_numpy()
    squares = {
        "type": "heatmap",
        "z": [[None if pd.isna(value) else round(value, 4) for value in row] for row in values.tolist()],
        "text": [
            [hover.format(plain(names[y]), plain(names[x]), values[y, x], nouns[y, x]) for x in places] for y in places
        ],
        "customdata": [[[row, column] for column in cells] for row in cells],
        "hoverinfo": "text",
        "hoverongaps": False,
        "zmin": 0,
        "xgap": 1,
        "ygap": 1,
    }
    ticks = {
        "tickvals": places,
        "ticktext": [plain(text if len(text) <= LONGEST_LABEL else f"{text[:12]}…{text[-13:]}") for text in names],
        "tickfont": {"size": 13 if len(cells) <= 16 else 11},
        "showgrid": False,
        "fixedrange": True,
    }
    return figure(
        title,
        [squares | look],
        xaxis=axis(axes[1], tickangle=-45, **ticks),
        yaxis=axis(axes[0], autorange="reversed", **ticks),
        shapes=list(shapes),
        margin={"t": 32},
    )
