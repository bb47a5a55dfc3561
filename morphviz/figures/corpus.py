"""What a corpus is made of."""

import pandas as pd
import plotly.graph_objects as go

from morphviz.figures.theme import BLUE, GREEN, VERMILION, axis, figure, plain


def shares_figure(title: str, shares: pd.DataFrame) -> go.Figure:
    """A bar for each row of `shares` and each of its one or two columns."""
    traces = [
        {
            "type": "bar",
            "orientation": "h",
            "name": column,
            "y": [plain(str(value)) for value in shares.index],
            "x": shares[column].tolist(),
            "marker": {"color": colour},
            "hovertemplate": f"%{{y}}: %{{x:.1%}} of {column}<extra></extra>",
        }
        for column, colour in zip(shares, (BLUE, GREEN), strict=False)
    ]
    return figure(
        plain(title),
        traces,
        xaxis=axis("Share", tickformat=".0%", fixedrange=True),
        yaxis=axis(plain(title), autorange="reversed", type="category", dtick=1, fixedrange=True, ticksuffix=" "),
        showlegend=True,
    )


def rank_frequency_figure(lemmas: pd.DataFrame, selected: str) -> go.Figure:
    """Each attested noun's frequency against its rank. A point's custom data is its lemma."""
    ranked = lemmas[lemmas["frequency"] > 0].sort_values("frequency", ascending=False, kind="stable")
    # An offensive noun keeps its place in the curve, but hovering does not name it.
    ranked = ranked.assign(
        rank=range(1, len(ranked) + 1), name=ranked.index.where(~ranked["offensive"] | (ranked.index == selected), "")
    )
    looks = (
        ("nouns", ranked, {"mode": "lines", "line": {"color": BLUE, "width": 3}}),
        (
            "selected",
            ranked[ranked.index == selected],
            {
                "mode": "markers+text",
                "textposition": "top right",
                "marker": {"color": VERMILION, "size": 11},
                "cliponaxis": False,
            },
        ),
    )
    traces = [
        {
            "type": "scatter",
            "name": name,
            "x": nouns["rank"].tolist(),
            "y": nouns["frequency"].tolist(),
            "text": [plain(lemma) for lemma in nouns["name"].tolist()],
            "customdata": nouns["name"].tolist(),
            "hovertemplate": "%{text}<br>rank %{x:,}, frequency %{y:,.3~r}<extra></extra>",
        }
        | look
        for name, nouns, look in looks
    ]
    return figure(
        "Frequency by rank",
        traces,
        xaxis=axis("Rank of the noun, commonest first", type="log", dtick=1, fixedrange=True),
        yaxis=axis("Frequency", type="log", dtick=1, fixedrange=True),
        showlegend=False,
        margin={"t": 36},
    )
