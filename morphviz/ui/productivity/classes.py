"""Views that set classes against each other. Each says what it finds, draws it, and explains its terms."""

from collections.abc import Mapping
from html import escape
from typing import Any

import pandas as pd
import streamlit as st

from morphviz.figures import productivity as figures
from morphviz.figures.productivity import SYMBOLS, TITLES
from morphviz.measures import productivity as measures
from morphviz.measures.productivity import as_text
from morphviz.measures.vocabulary_growth import Sampler, growth_curves, ranks_by_size, spectrum
from morphviz.ui import components, text
from morphviz.ui.downloads import table_downloads
from morphviz.ui.productivity.screen import (
    HEIGHT,
    MOST_LINES,
    MOST_LISTED,
    Screen,
    brief,
    class_pair,
    growth_rate,
    ranked_classes,
)
from morphviz.ui.widgets import REMEMBERED

MEANINGS = {
    "V": "V counts the different nouns of a class. A large class need not be an open one.",
    "N": "N counts every use of every noun of a class.",
    "median": "Half of a class’s nouns are rarer than its median. Closed classes live on common words.",
    "V1": "V(1) counts the hapaxes: nouns met just once, as a newly made word would be.",
    "P": "P is a class’s hapaxes (nouns met just once) divided by its uses: how fast it is still growing.",
    "P_star": "P* is a class’s share of all hapaxes (nouns met just once): the chance that a new noun belongs to it.",
}


def growth(screen: Screen) -> None:
    pair, classes = class_pair(screen), screen.result.classes
    first, *others = (f"{screen.name(name)} {growth_rate(classes['P'][name])}" for name in pair)
    screen.say(f"By the end of the text, {', and '.join([first, *others])}.")
    drawn = dict.fromkeys([*pair, *ranked_classes(screen.result, "P").index[:MOST_LINES]])
    curves = growth_curves(screen.nouns, Sampler.of(screen.corpus), screen.result.size or 0, drawn)
    components.chart("vocabulary-growth", figures.growth_figure(curves, pair, screen.labels, screen.estimated), HEIGHT)
    screen.explain(
        "A class is a group of nouns that inflect alike. If its line keeps climbing it is productive: open to rare and "
        "new nouns. A flat line repeats a few common ones."
        + (" Tokens are a text’s words." if screen.estimated else "")
    )


def frequency_spectrum(screen: Screen) -> None:
    pair = class_pair(screen)
    table = spectrum(screen.nouns, Sampler.of(screen.corpus), screen.result.size or 0, pair)
    once = table[table["times"] == "1"].set_index("class")["share"]
    shares = (f"{once[name]:.0%} of the nouns met in {screen.name(name)}" for name in pair)
    screen.say(f"Words met just once make up {', and '.join(shares)}.")
    components.chart("frequency-spectrum", figures.spectrum_figure(table, screen.labels, screen.estimated), HEIGHT)
    screen.explain("A new word starts out rare, so a class that takes in new words has many nouns at the left.")


def ranking(screen: Screen) -> None:
    known = {title: name for name, title in TITLES.items() if screen.result.classes[name].notna().any()}
    measure = screen.choose("Measure", known, "measure", 280)
    classes = ranked_classes(screen.result, measure)
    ordered = classes.sort_values(measure, ascending=False, kind="stable")
    top, bottom = (f"{screen.name(ordered.index[at])}, at {as_text(ordered[measure].iloc[at])}" for at in (0, -1))
    symbol = text.as_markdown(SYMBOLS[measure])
    among = "The" if len(classes) == len(screen.result.classes) else "Among the classes large enough to compare, the"
    if ordered[measure].nunique() > 1:
        screen.say(f"{among} highest {symbol} belongs to {top}, and the lowest to {bottom}.")
    else:
        screen.say(f"{symbol} is {as_text(ordered[measure].iloc[0])} for every class shown.")
    shown = ordered[ordered.index.isin(classes.index[: figures.room_for(classes.index.tolist())])]
    estimated = screen.estimated and measure not in ("V", "median")
    components.chart("class-ranking", figures.ranking_figure(shown, measure, screen.labels, estimated), HEIGHT)
    terms = MEANINGS[measure] + (" Lines are 95% intervals." if measure in measures.WITH_INTERVALS else "")
    if measure == "median":
        terms += f" Frequency: {screen.corpus.about.frequency_unit}."
    if len(shown) < len(screen.result.classes):
        terms += f" The table has all {len(screen.result.classes):,} classes; these are {len(shown)} of the largest."
    screen.explain(terms, with_basis=estimated)


def correlations(screen: Screen) -> None:
    classes = screen.result.classes
    rhos = measures.correlations(classes)
    if rhos.empty:
        needed = f"{measures.FEWEST_TO_CORRELATE} classes of more than {measures.HANDFUL} nouns"
        screen.finding.info(f"Correlations need {needed}, each with known measures. This corpus has fewer.")
        return
    compared = classes[classes["compared"]].dropna(subset=list(measures.BACK_OFFS))
    with_median = (rhos[["first", "second"]] == "median").any(axis=1)
    agreeing = (rhos["rho"] < 0).where(with_median, rhos["rho"] > 0).sum()
    screen.say(
        "A study of Finnish found that all the measures rise together, except the median, which falls. "
        f"Over these {len(compared)} classes, **{agreeing} of the {len(rhos)} pairs** go that way."
    )
    drawn = figures.pairs_figure(compared, rhos, screen.labels, screen.estimated)
    components.chart("measure-pairs", drawn, HEIGHT + 45)
    screen.explain(
        "Spearman’s ρ, with its 95% interval, is 1 if two measures put the classes in the same order, as V(1) and P* "
        f"must, and −1 if in the opposite order. Left out: {_some(classes.index.difference(compared.index).tolist())}.",
        with_basis=False,
    )


def sample_size(screen: Screen) -> None:
    classes, sampler = ranked_classes(screen.result, "P"), Sampler.of(screen.corpus)
    if len(classes) < 2 or len(sampler.sizes) < 2:
        screen.finding.info("Ranks need two classes to compare, and enough tokens for two sizes of sample.")
        return
    pair = class_pair(screen)
    measure = screen.choose("Rank by", {SYMBOLS[name]: name for name in ("P", "V1")}, "rank_by", 100)
    ranked = screen.nouns[screen.nouns["class"].isin([*pair, *classes.index[:MOST_LINES]])]
    ranks = ranks_by_size(ranked, sampler, per_use=measure == "P")
    first, last = ranks.iloc[:, 0], ranks.iloc[:, -1]
    moves = (last - first).abs()
    mover = str(moves.idxmax())
    furthest = f" The furthest is {screen.name(mover)}, from rank {first[mover]:g} to {last[mover]:g}."
    screen.say(
        f"From {sampler.sizes[0]:,} tokens to {sampler.sizes[-1]:,}, **{(moves > 0).sum()} of {len(ranks)} classes** "
        f"change their rank.{furthest if moves.any() else ''}"
    )
    components.chart("ranks-by-size", figures.ranks_figure(ranks, measure, pair, screen.labels), HEIGHT)
    screen.explain(
        f"{MEANINGS[measure]} What is met once depends on how many tokens (running words) are read, so trust an order "
        "only where the lines do not cross.",
        with_basis=False,
    )


def table(screen: Screen) -> None:
    classes, name = screen.result.classes, screen.corpus.name
    screen.say(
        f"**{classes['V'].sum():,} nouns** by class; the largest, {screen.name(classes.index[0])}, "
        f"has {classes['V'].iloc[0] / classes['V'].sum():.0%} of them."
    )
    known = [measure for measure in measures.MEASURES if classes[measure].notna().any()]
    headers = [f"{SYMBOLS[m]}{', estimate' * (screen.estimated and m not in ('V', 'median'))}" for m in known]
    intervals = len(known) > 1 and screen.controls.toggle("95% intervals", key="productivity_intervals", **REMEMBERED)
    rows = [
        [escape(brief(screen, str(of_class), 55)), *(_entry(row, measure, intervals) for measure in known)]
        for of_class, row in classes.head(MOST_LISTED).to_dict("index").items()
    ]
    with st.container(height=HEIGHT - 45, border=False):
        components.words("productivity_table", text.table(["class", *headers], rows))
    full = classes.reset_index().assign(basis=str(screen.result.basis), size=screen.result.size)
    table_downloads("All measures", f"{name}-productivity", lambda: full)
    meanings = TITLES | {"median": f"median: a typical noun’s frequency ({screen.corpus.about.frequency_unit})"}
    terms = "; ".join(meanings[measure] for measure in known)
    more = f" The downloads have all {len(classes):,} classes." if len(classes) > len(rows) else ""
    screen.explain(f"{terms}. A dash is unknown.{more}")


def _entry(row: Mapping[Any, float], measure: str, with_interval: bool) -> str:
    value, low, high = (row.get(measure + end, float("nan")) for end in ("", "_low", "_high"))
    interval = "<br>" + text.note(f"{as_text(low)} to {as_text(high)}") if with_interval and pd.notna(low) else ""
    return escape(as_text(value)) + interval


def _some(names: list[str], most: int = 14) -> str:
    if len(names) > most or sum(map(len, names)) > 6 * most:
        return f"{len(names):,} small or mixed classes"
    return ", ".join(names) or "none"
