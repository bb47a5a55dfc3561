"""The map of a noun system, and one noun's friends and enemies."""

import textwrap
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import pandas as pd
import plotly.graph_objects as go

from morphviz.figures.theme import BLUE, GREEN, GREY, ORANGE, PINK, SKY, VERMILION, axis, figure, plain, with_table
from morphviz.figures.treemap import Box, squarify
from morphviz.languages import OTHER, Language

# The map is laid out in pixels, as on a projector, so that it is known which labels fit.
CANVAS = Box(0, 0, 520, 430)
HEADING, LINE, LETTER, GAP = 20, 17, 6.2, 1.5
SHORTEST_LINE = 7  # letters, so that nt → nn is never broken
MOST_TILES = 150
COLOURS = (BLUE, ORANGE, GREEN, PINK, SKY, VERMILION)


class Leaf(NamedTuple):
    path: tuple[str, ...]
    area: float
    colour: str
    hover: str
    model: str
    selected: bool


class Tile(NamedTuple):
    box: Box
    label: str
    colour: str
    leaf: Leaf | None  # None for the heading of a group


def system_map(sizes: pd.DataFrame, language: Language, measure: str, selected: tuple[str, str]) -> go.Figure:
    """A tile for each row of `neighbourhood_sizes`, as large as its "nouns" or "uses". `selected` is a gender and a
    neighbourhood. A tile's custom data is its model noun.

    Drawn with bars, since Plotly's own treemap zooms at every click.
    """
    tiles = list(_tiles(_leaves(sizes, language, measure, selected), CANVAS))
    chosen = [tile for tile in tiles if tile.leaf and tile.leaf.selected]
    hidden = {"showticklabels": False, "showgrid": False, "fixedrange": True}
    drawn = figure(
        "Map of the neighbourhoods",
        [_bars(tiles)],
        xaxis=axis(f"A tile's area shows its number of {measure}", range=[-2, CANVAS.width + 2], **hidden),
        yaxis={"range": [CANVAS.height + 2, -2], "visible": False, "fixedrange": True},
        annotations=[label for tile in tiles if (label := _label(tile))],
        shapes=[
            {"type": "rect", "x0": left, "x1": left + width, "y0": top, "y1": top + height, "line": {"width": 3}}
            for left, top, width, height in (tile.box for tile in chosen)
        ],
        margin={"l": 0, "r": 0, "t": 30, "b": 26},
        hovermode="closest",
        showlegend=False,
    )
    return with_table(drawn, sizes)


def endings_figure(by_ending: pd.DataFrame) -> go.Figure:
    """For each of a noun's endings, how the other nouns with that ending divide."""
    totals = by_ending.sum(axis=1)
    traces = [
        {
            "type": "bar",
            "orientation": "h",
            "name": side,
            "y": [f"-{plain(ending)}" for ending in by_ending.index],
            "x": (by_ending[side] / totals).tolist(),
            "text": [f"{count:,}" for count in by_ending[side]],
            "textposition": ["inside" if share >= 0.07 else "none" for share in by_ending[side] / totals],
            "constraintext": "none",
            "insidetextanchor": "middle",
            "textangle": 0,
            "textfont": {"color": "white"},
            "marker": {"color": colour},
            "hovertemplate": f"%{{y}}: %{{text}} {side} (%{{x:.0%}})<extra></extra>",
        }
        for side, colour in (("friends", BLUE), ("enemies", VERMILION))
    ]
    drawn = figure(
        "Nouns that end alike",
        traces,
        xaxis=axis("Share of the other nouns with that ending", tickformat=".0%", range=[0, 1], fixedrange=True),
        yaxis=axis("Ending", type="category", autorange="reversed", fixedrange=True),
        barmode="stack",
        legend={"traceorder": "normal"},
    )
    return with_table(drawn, by_ending.rename_axis("ending").reset_index())


def _leaves(sizes: pd.DataFrame, language: Language, measure: str, selected: tuple[str, str]) -> list[Leaf]:
    has_genders, total = (sizes["gender"] != "").any(), sizes[measure].sum()
    large = set(sizes[measure].nlargest(MOST_TILES).index)
    colours: dict[str, str] = {}  # given in the table's order, so that they do not depend on the measure

    def leaf(gender: str, path: tuple[str, ...], area: float, more: str, model: str, chosen: bool) -> Leaf:
        path = (language.cell_name(gender) or "gender unknown", *path) if has_genders else path
        colour = colours.setdefault(path[0], COLOURS[len(colours) % len(COLOURS)])
        lines = [" › ".join(path), f"{area / (total or 1):.1%} of all {measure}", *textwrap.wrap(more, 50)]
        return Leaf(path, area, colour, "<br>".join(map(plain, lines)), model, chosen)

    leaves, small = [], defaultdict(list)
    for number, row in enumerate(sizes.to_dict("records")):
        gender, name = row["gender"], row["neighbourhood"]
        if (chosen := (gender, name) == selected) or number in large:
            place = language.place(name)
            path = (*place.groups, place.label)
            leaves.append(leaf(gender, path, row[measure], language.describe(name), row["model"], chosen))
        else:
            small[gender].append(row[measure])
    leaves += [leaf(gender, (f"{len(areas):,} more",), sum(areas), "", "", False) for gender, areas in small.items()]
    return [leaf for leaf in leaves if leaf.area > 0]


def _tiles(leaves: Sequence[Leaf], box: Box, depth: int = 0) -> Iterator[Tile]:
    """The leaves' paths agree down to `depth`. A heading takes its room from its own group."""
    groups = defaultdict(list)
    for leaf in leaves:
        groups[leaf.path[depth], len(leaf.path) == depth + 1].append(leaf)
    ranked = sorted(groups.items(), key=lambda group: -sum(leaf.area for leaf in group[1]))
    boxes = squarify([sum(leaf.area for leaf in group) for _, group in ranked], box)
    for ((name, is_leaf), group), part in zip(ranked, boxes, strict=True):
        colour = GREY if name == OTHER else group[0].colour
        inner = part if depth else _inset(part)
        if is_leaf or (len(group) == 1 and not depth):
            yield Tile(inner, name, colour, group[0])
            continue
        if inner.height >= 2 * HEADING and inner.width >= 4 * LETTER:
            yield Tile(inner._replace(height=HEADING), name, colour, None)
            inner = inner._replace(top=inner.top + HEADING, height=inner.height - HEADING)
        yield from _tiles(group, inner, depth + 1)


def _inset(box: Box) -> Box:
    gap = min(GAP, box.width / 4, box.height / 4)
    return Box(box.left + gap, box.top + gap, box.width - 2 * gap, box.height - 2 * gap)


def _label(tile: Tile) -> dict[str, Any] | None:
    """An annotation, since text inside a bar would not take the theme's colour. In a tall sliver it is turned."""
    left, top, width, height = tile.box
    text, angle = _fitting_text(tile, width, height), 0
    if not text and height > 2 * width:
        text, angle = _fitting_text(tile, height, width), -90
    place = {"x": left + width / 2, "y": top + height / 2, "xanchor": "center", "yanchor": "middle", "borderpad": 0}
    return place | {"text": text, "textangle": angle, "showarrow": False, "font": {"size": 13}} if text else None


def _fitting_text(tile: Tile, width: float, height: float) -> str:
    """As much as fits of the tile's name and its model noun."""
    letters, room = int((width - 4) / LETTER), int((height + 2) / LINE)
    lines = textwrap.wrap(tile.label, max(letters, SHORTEST_LINE), break_long_words=False, break_on_hyphens=False)
    model = tile.leaf.model if tile.leaf and len(tile.leaf.model) <= letters else ""
    example = [f"<i>{plain(model)}</i>"] if model else []
    if tile.leaf is None:
        heading = tile.label if len(tile.label) <= letters else tile.label.partition(" ")[0]
        return f"<b>{plain(heading)}</b>" if len(heading) <= letters else ""
    if len(lines) > room or any(len(line) > letters for line in lines):
        return "".join(example[:room])
    return "<br>".join([*map(plain, lines), *([] if model in tile.label.split() else example)][:room])


def _bars(tiles: Sequence[Tile]) -> dict[str, Any]:
    def fill(tile: Tile) -> str:
        opacity = 0.5 if tile.leaf is None or tile.leaf.selected else 0.22
        return f"rgba({', '.join(str(value) for value in bytes.fromhex(tile.colour[1:]))}, {opacity})"

    return {
        "type": "bar",
        "x": [tile.box.left + tile.box.width / 2 for tile in tiles],
        "width": [tile.box.width for tile in tiles],
        "base": [tile.box.top for tile in tiles],
        "y": [tile.box.height for tile in tiles],
        "marker": {"color": [fill(tile) for tile in tiles], "line": {"color": [t.colour for t in tiles], "width": 0.7}},
        "customdata": [tile.leaf.model if tile.leaf else "" for tile in tiles],
        "hovertext": [tile.leaf.hover if tile.leaf else plain(tile.label) for tile in tiles],
        "hoverinfo": "text",
        "hoverlabel": {"bgcolor": "#31333F", "font": {"color": "white"}},
    }
