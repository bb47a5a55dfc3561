"""The views of the Productivity page. Each says what it finds, draws it, and explains its terms."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from html import escape
from typing import Any, TypeVar

import pandas as pd
import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from morphviz.corpus import Corpus
from morphviz.corpus.folder import read_about
from morphviz.corpus.memo import per_corpus
from morphviz.figures import productivity as figures
from morphviz.figures.productivity import SYMBOLS, TITLES, shorten
from morphviz.languages import OTHER
from morphviz.measures import productivity as measures
from morphviz.measures import tolerance
from morphviz.measures.productivity import Basis, Productivity, as_text, productivity
from morphviz.measures.vocabulary_growth import Sampler, growth_curves, ranks_by_size, spectrum
from morphviz.ui import components, text
from morphviz.ui.downloads import table_downloads

Value = TypeVar("Value")

HEIGHT = 385
MOST_LINES = 40
RULES_DRAWN = 12
MOST_LISTED = 200
REMEMBERED: dict[str, Any] = {"bind": "query-params", "persist_state": "session"}
MEANINGS = {
    "V": "V counts the different nouns of a class. A large class need not be an open one.",
    "N": "N counts every use of every noun of a class.",
    "median": "Half of a class’s nouns are rarer than its median. Closed classes live on common words.",
    "V1": "V(1) counts the hapaxes: nouns met just once, as a newly made word would be.",
    "P": "P is a class’s hapaxes (nouns met just once) divided by its uses: how fast it is still growing.",
    "P_star": "P* is a class’s share of all hapaxes (nouns met just once): the chance that a new noun belongs to it.",
}
FORMULAS = rf"""
A **class** is a group of nouns that inflect alike, and it is **productive** if it takes in new words. A **token** is
one word of running text, and a **hapax** is a noun that occurs once, all its forms taken together.

| Measure | Formula |
|---|---|
| $V$, $N$, $V(1)$ | a class’s nouns, their tokens, and its hapaxes |
| $P$, $P^*$ | $V(1) / N$, and $V(1)$ divided by the hapaxes of all classes |
| Logs | $\ln V$, $\ln \text{{median}}$, $\ln(V(1) + 1)$, $\ln(P + 0.01)$, $\ln(P^* + 0.01)$ |
| Estimated $V(1)$ | $\sum \lambda e^{{-\lambda}}$, where $\lambda$ is a noun’s expected count in the sample |
| Tolerance threshold | $n / \ln n$ exceptions to a rule that covers $n$ nouns |

A frequency list stops at a **floor**, so it has no hapaxes to count, and they are estimated for a sample in which a
word at the floor is expected at most 0.5 times. Nouns below the floor count towards $V$ alone, so the estimate errs low
and the median high. An estimate’s interval holds 95% of such samples; a count’s is a 95% confidence interval.
Classes with at most {measures.HANDFUL} nouns, compounds aside, are not ranked or correlated, and nor is “{OTHER}”.

Source: “Analyzing Finnish Inflectional Classes through Discriminative Lexicon and Deep Learning Models”,
sections 1 and 2.2. It takes $P$ and $P^*$ from Baayen, and the tolerance principle from Yang.
"""


@dataclass(frozen=True)
class Screen:
    """What a view draws on. Its own controls stand before the shared ones, and its finding above them all."""

    corpus: Corpus
    result: Productivity
    nouns: pd.DataFrame
    labels: dict[str, str]
    finding: DeltaGenerator
    controls: DeltaGenerator

    @property
    def estimated(self) -> bool:
        return self.result.basis is Basis.ESTIMATED

    def say(self, markdown: str) -> None:
        self.finding.markdown(markdown)

    def name(self, of_class: str) -> str:
        label = shorten(self.labels[of_class])
        lead = "the class " if label.startswith("like ") else "class " if label[0].isdigit() else ""
        return f"**{text.as_markdown(lead + label.strip())}**"

    def choose(self, label: str, options: Mapping[str, Value], key: str, width: int, index: int = 0) -> Value:
        with self.controls:
            return _select(label, options, key, index, width=width)

    def explain(self, terms: str, with_basis: bool = True) -> None:
        st.caption(text.as_markdown(f"{terms} {self.result.note}" if with_basis else terms))


def show(corpus: Corpus, view: str) -> None:
    finding = st.container()
    with st.container(horizontal=True, vertical_alignment="bottom"):
        controls = st.container(horizontal=True, width="content")
        size = _size(corpus) if view not in ("Sample size", "Tolerance") else None
        compounds = "compound" in corpus.lexicon and st.toggle(
            "Compounds",
            key="productivity_compounds",
            help="A compound inflects like its last part, so it adds a noun to a class without being a new case of it.",
            **REMEMBERED,
        )
    result = productivity(corpus, size, compounds)
    screen = Screen(corpus, result, measures.nouns_of(corpus, compounds), _labels(corpus), finding, controls)
    if result.basis is Basis.TYPES_ONLY and view not in ("Ranking", "Tolerance", "Table"):
        finding.info("This view needs the nouns’ frequencies, which this corpus lacks. Here are the classes by size.")
        view = "Ranking"
    VIEWS[view](screen)
    if whole := measures.sampled_from(corpus):
        title = text.as_markdown(read_about(whole).title)
        st.caption(f"This sample favours common nouns and small classes. For the language itself, choose **{title}**.")
    if doubt := measures.doubt(corpus):
        st.caption(doubt)
    with st.expander("Formulas and source"):
        st.markdown(FORMULAS)
        st.caption(text.as_markdown(corpus.about.frequency_note))
        if "only_noun" in corpus.lexicon:
            st.caption("Where a noun is also an adjective, its frequency includes the adjective’s uses.")


def growth(screen: Screen) -> None:
    pair, classes = _pair(screen), screen.result.classes
    first, *others = (f"{screen.name(name)} {_rate(classes['P'][name])}" for name in pair)
    screen.say(f"By the end of the text, {', and '.join([first, *others])}.")
    drawn = dict.fromkeys([*pair, *_ranked(screen.result, "P").index[:MOST_LINES]])
    curves = growth_curves(screen.nouns, Sampler.of(screen.corpus), screen.result.size or 0, drawn)
    components.chart("vocabulary-growth", figures.growth_figure(curves, pair, screen.labels, screen.estimated), HEIGHT)
    screen.explain(
        "A class is a group of nouns that inflect alike. If its line keeps climbing it is productive: open to rare and "
        "new nouns. A flat line repeats a few common ones."
        + (" Tokens are a text’s words." if screen.estimated else "")
    )


def frequency_spectrum(screen: Screen) -> None:
    pair = _pair(screen)
    table = spectrum(screen.nouns, Sampler.of(screen.corpus), screen.result.size or 0, pair)
    once = table[table["times"] == "1"].set_index("class")["share"]
    shares = (f"{once[name]:.0%} of the nouns met in {screen.name(name)}" for name in pair)
    screen.say(f"Words met just once make up {', and '.join(shares)}.")
    components.chart("frequency-spectrum", figures.spectrum_figure(table, screen.labels, screen.estimated), HEIGHT)
    screen.explain("A new word starts out rare, so a class that takes in new words has many nouns at the left.")


def ranking(screen: Screen) -> None:
    known = {title: name for name, title in TITLES.items() if screen.result.classes[name].notna().any()}
    measure = screen.choose("Measure", known, "measure", 280)
    classes = _ranked(screen.result, measure)
    ordered = classes.sort_values(measure, ascending=False, kind="stable")
    top, bottom = (f"{screen.name(ordered.index[at])}, at {as_text(ordered[measure].iloc[at])}" for at in (0, -1))
    symbol = text.as_markdown(SYMBOLS[measure])
    if ordered[measure].nunique() > 1:
        screen.say(f"The highest {symbol} belongs to {top}, and the lowest to {bottom}.")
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
    classes, sampler = _ranked(screen.result, "P"), Sampler.of(screen.corpus)
    if len(classes) < 2 or len(sampler.sizes) < 2:
        screen.finding.info("Ranks need two classes to compare, and enough tokens for two sizes of sample.")
        return
    pair = _pair(screen)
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


def tolerance_of_rules(screen: Screen) -> None:
    scoped = tolerance.scopes(screen.nouns, *screen.choose("A rule looks at", _cues(screen.nouns), "cue", 250))
    rules = tolerance.rules(scoped).head(MOST_LISTED)
    if rules.empty:
        screen.finding.info(
            f"A rule needs {tolerance.FEWEST_NOUNS} nouns to cover and a class to put them in. None here has."
        )
        return
    scopes = zip(rules["gender"].map(screen.corpus.language.cell_name), rules["ending"], strict=True)
    rules["scope"] = [f"{gender} nouns{f' in -{ending}' if ending else ''}".strip() for gender, ending in scopes]
    rules["rule"] = rules["scope"] + " → " + rules["class"]
    rules["P"] = rules["class"].map(screen.result.classes["P"])
    rule = screen.choose("Rule", {row["rule"]: row for row in rules.to_dict("records")}, "rule", 440)
    screen.say(
        f"The rule “{text.as_markdown(rule['scope'])} go into {screen.name(rule['class'])}” covers {rule['nouns']:,} "
        f"nouns. Exceptions: **{rule['exceptions']:,}**, where Yang’s threshold allows {int(rule['threshold']):,}, so "
        f"by his principle it is **{'' if rule['tolerated'] else 'not '}productive**."
        + (f" The class {_rate(rule['P'])}{' (an estimate)' * screen.estimated}." if pd.notna(rule["P"]) else "")
    )
    components.chart("tolerance", figures.tolerance_figure(rules.head(RULES_DRAWN).drop(columns="scope")), HEIGHT - 25)
    exceptions = tolerance.exceptions(scoped, rule["gender"], rule["ending"], rule["class"])
    examples = _fit_to_show(screen.corpus).index.intersection(exceptions.index)[:5].tolist()
    screen.explain(
        (f"Among its exceptions: {', '.join(examples)}. " if examples else "")
        + "Yang holds that learners keep a rule only while its exceptions are few. The Finnish study objects that "
        "this is all or nothing, and that nobody can tell an exception from a smaller regularity.",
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
        [escape(_brief(screen, str(of_class), 55)), *(_entry(row, measure, intervals) for measure in known)]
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


VIEWS: dict[str, Callable[[Screen], None]] = {
    "Growth": growth,
    "Spectrum": frequency_spectrum,
    "Ranking": ranking,
    "Correlations": correlations,
    "Sample size": sample_size,
    "Tolerance": tolerance_of_rules,
    "Table": table,
}


def _select(label: str, options: Mapping[str, Value], name: str, index: int, **looks: Any) -> Value:
    """Options change with the corpus. Only a choice that the user made, and that is still offered, outlives that."""
    key, state, default = f"productivity_{name}", st.session_state, list(options)[index]
    old_default, state[f"{key}_default"] = state.get(f"{key}_default", default), default
    if key in state and (state[key] not in options or state[key] == old_default != default):
        state[key] = default  # Streamlit's own reset would leave the old choice in the URL
    return options[st.selectbox(label, list(options), index, key=key, **looks, **REMEMBERED)]


def _size(corpus: Corpus) -> int | None:
    """The sample size that the user has set; None for the default, and where there is nothing to set."""
    sizes = Sampler.of(corpus).sizes
    if not (corpus.about.has_frequencies and corpus.about.floor and sizes):
        return None
    options = {f"{sizes[-1]:,} (most)": None} | {f"{size:,}": size for size in sizes[-2::-1]}
    why = "The source omits the rarest words, so hapaxes (nouns met once) are estimated for a text of this many words."
    return _select("Tokens of text", options, "size", 0, width=175, help=why)


def _pair(screen: Screen) -> list[str]:
    """The two classes to compare. At first: of the more used half, the one with the highest P and the lowest."""
    usual = _ranked(productivity(screen.corpus, None, False), "P")
    busy = usual.nlargest(max(2, len(usual) // 2), "N").sort_values("P", ascending=False, kind="stable")
    names = screen.result.classes.dropna(subset="N").index.tolist()
    if len(names) == 1:
        return names
    options = {_brief(screen, name, 38): name for name in names}
    defaults = [*busy.index[:1], *busy.index[1:][-1:], *(name for name in names if name not in busy.index)]
    first = screen.choose("Class", options, "class", 300, names.index(defaults[0]))
    second = screen.choose("Compared with", options, "other", 300, names.index(defaults[1]))
    return list(dict.fromkeys([first, second]))


def _ranked(result: Productivity, measure: str) -> pd.DataFrame:
    """The classes whose measure is known: only those large enough to compare, if there are two such."""
    known = result.classes.dropna(subset=measure)
    return known[known["compared"]] if known["compared"].sum() > 1 else known


@per_corpus
def _fit_to_show(corpus: Corpus) -> pd.DataFrame:
    """The nouns that may be examples, the commonest first."""
    return corpus.lemmas[~corpus.lemmas["offensive"]].sort_values("frequency", ascending=False, kind="stable")


@per_corpus
def _labels(corpus: Corpus) -> dict[str, str]:
    """Each class's name with its commonest noun, or with the language's phrase if its nouns are only in the lexicon."""
    labels = {OTHER: OTHER} | {name: name for name in corpus.lexicon["class"].unique()}
    for name in labels.keys() - {OTHER, "", *corpus.lemmas["class"].unique()}:
        labels[name] = f"{name} ({corpus.language.describe(name)})"
    commonest = _fit_to_show(corpus).drop_duplicates("class")
    for lemma, name, gloss in zip(commonest.index, commonest["class"], commonest["gloss"], strict=True):
        if name != OTHER and not name.startswith("like "):  # an induced class is named after an example already
            labels[name] = f"{name} (like {lemma}{f' ‘{text.first_meaning(gloss)}’' if gloss else ''})"
    return labels


def _cues(nouns: pd.DataFrame) -> dict[str, tuple[int, bool]]:
    endings = {"last two letters": 2, "last three letters": 3, "last letter": 1}
    cues = {name: (letters, False) for name, letters in endings.items()} | {"nothing": (0, False)}
    if "gender" in nouns and nouns["gender"].nunique() > 1:
        cues |= {"gender": (0, True)} | {f"gender and {name}": (letters, True) for name, letters in endings.items()}
    return cues


def _rate(chance: float) -> str:
    if pd.isna(chance):
        return "has no rare noun with a known frequency"
    if chance < 1e-6:
        return "brings **no more new nouns**"
    if chance > 0.1:
        return f"brings a new noun in **{chance:.0%} of its uses**"
    return f"brings a new noun about **once in {float(f'{1 / chance:.2g}'):,.0f} uses**"


def _brief(screen: Screen, name: str, room: int) -> str:
    """The class with its example, if there is room for both."""
    return screen.labels[name] if len(screen.labels[name]) <= room else name


def _entry(row: Mapping[Any, float], measure: str, with_interval: bool) -> str:
    value, low, high = (row.get(measure + end, float("nan")) for end in ("", "_low", "_high"))
    interval = "<br>" + text.note(f"{as_text(low)} to {as_text(high)}") if with_interval and pd.notna(low) else ""
    return escape(as_text(value)) + interval


def _some(names: list[str], most: int = 14) -> str:
    if len(names) > most or sum(map(len, names)) > 6 * most:
        return f"{len(names):,} small or mixed classes"
    return ", ".join(names) or "none"
