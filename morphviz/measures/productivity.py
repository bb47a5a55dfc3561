"""How readily each class takes in new words: the measures of section 2.2 of the Finnish paper.

"Analyzing Finnish Inflectional Classes through Discriminative Lexicon and Deep Learning Models".
"""

import math
from dataclasses import dataclass
from enum import StrEnum
from itertools import combinations

import numpy as np
import pandas as pd
from scipy.special import bdtr, betaincinv, gammaincinv

from morphviz.corpus import BUNDLED, Corpus
from morphviz.corpus.folder import read_about
from morphviz.corpus.memo import per_corpus
from morphviz.errors import InputError
from morphviz.languages import OTHER
from morphviz.measures.vocabulary_growth import Numbers, Sampler, by_class, count_distribution

MEASURES = ("V", "N", "median", "V1", "P", "P_star")
WITH_INTERVALS = ("median", "V1", "P", "P_star")
BACK_OFFS = {"V": 0, "median": 0, "V1": 1, "P": 0.01, "P_star": 0.01}  # the paper adds these before taking logs
HANDFUL = 6  # the size of Finnish class 19, the largest that the paper leaves out of its correlations
FEWEST_TO_CORRELATE = 4
NO_HAPAXES = 0.005  # an expectation below this would be read as 0
TAIL = 0.025  # on each side of a 95% interval


class Basis(StrEnum):
    EXACT = "exact"
    ESTIMATED = "estimated"
    TYPES_ONLY = "types only"


@dataclass(frozen=True)
class Productivity:
    """`classes` is indexed by class, the largest first.

    It has the `MEASURES`, intervals (`P_low`, `P_high`), logs (`log_P`), the nouns that have no frequency
    (`uncounted`), and whether the class enters the correlations (`compared`). What is unknown is NaN.
    """

    classes: pd.DataFrame
    basis: Basis
    size: int | None  # the tokens to which N, V1, P and P_star refer
    note: str


@per_corpus
def nouns_of(corpus: Corpus, compounds: bool) -> pd.DataFrame:
    """The nouns that are measured. A 0 among exact counts is a noun that the text lacks; under a floor, a rare one."""
    nouns = corpus.lexicon
    if "compound" in nouns and not compounds:
        nouns = nouns[~nouns["compound"]]
    if corpus.about.has_frequencies and not corpus.about.floor:
        nouns = nouns[nouns["frequency"] > 0]
    if not nouns["frequency"].any():
        raise InputError("Productivity needs a noun with a frequency above 0, and this corpus has none.")
    return nouns.assign(**{"class": nouns["class"].replace("", OTHER)})


@per_corpus
def productivity(corpus: Corpus, size: int | None = None, compounds: bool = False) -> Productivity:
    """The measures of each class. `size` is the sample in which to expect hapaxes, if the frequencies have a floor.

    >>> from morphviz.corpus import load_corpus
    >>> men = productivity(load_corpus("finnish")).classes.loc["42"]
    >>> int(men["V"]), bool(men["compared"])
    (1, False)
    """
    nouns, sampler = nouns_of(corpus, compounds), Sampler.of(corpus)
    basis, size = _basis(corpus, size)
    classes = nouns.groupby("class").size().to_frame("V")
    classes["uncounted"] = (nouns["frequency"] == 0).groupby(nouns["class"]).sum()
    if size:
        frequencies = by_class(nouns)
        medians = {name: median_interval(group) for name, group in frequencies.items()}
        classes[["median", "median_low", "median_high"]] = pd.DataFrame.from_dict(medians, orient="index")
        classes = _expected(classes, frequencies, sampler, size) if sampler.floor else _counted(classes, nouns)

    bounds = [f"{name}_{end}" for name in WITH_INTERVALS for end in ("low", "high")]
    classes = classes.reindex(columns=[*MEASURES, *bounds, "uncounted"])
    for name, back_off in BACK_OFFS.items():
        classes[f"log_{name}"] = np.log(classes[name] + back_off)
    # Compounds do not make a class less of a handful: Finnish has 276 nouns like mies, and all end in mies.
    simple = nouns_of(corpus, False)["class"].value_counts().reindex(classes.index, fill_value=0)
    classes["compared"] = (simple > HANDFUL) & (classes.index != OTHER)
    return Productivity(classes.sort_values("V", ascending=False, kind="stable"), basis, size, _note(corpus, size))


@per_corpus
def sampled_from(corpus: Corpus) -> str | None:
    """The bundled corpus of which this one is an enriched sample, whose measures are not the language's."""
    return next((name for name in BUNDLED if read_about(name).ready_sample == corpus.name), None)


def doubt(corpus: Corpus) -> str:
    """A warning, if classes were guessed from incomplete paradigms. Rare nouns have the fewest forms."""
    nouns = nouns_of(corpus, False)
    if "uncertain" not in nouns or not nouns["uncertain"].any():
        return ""
    some = "all" if nouns["uncertain"].all() else f"{nouns['uncertain'].sum():,} of the"
    return f"For {some} {len(nouns):,} nouns the class is a guess from few forms, which favours the large classes."


def correlations(classes: pd.DataFrame) -> pd.DataFrame:
    """Spearman's `rho` for each pair of measures over the compared classes, with Bonett and Wright's interval."""
    values = classes.loc[classes["compared"], list(BACK_OFFS)].dropna()
    rows = []
    if len(values) >= FEWEST_TO_CORRELATE:
        rhos = values.corr(method="spearman")
        for first, second in combinations(BACK_OFFS, 2):
            rho = float(rhos[first][second])
            reach = math.tanh(1.96 * math.sqrt((1 + rho**2 / 2) / (len(values) - 3)))
            low, high = ((rho + step) / (1 + rho * step) for step in (-reach, reach))  # tanh of a sum
            rows.append((first, second, rho, low, high, len(values)))
    return pd.DataFrame(rows, columns=["first", "second", "rho", "low", "high", "classes"])


def median_interval(frequencies: Numbers) -> tuple[float, float, float]:
    """The median, and the two order statistics that enclose it whatever the distribution. These need six nouns."""
    ordered, count = np.sort(frequencies), len(frequencies)
    if not count:
        return math.nan, math.nan, math.nan
    median = float(ordered[(count - 1) // 2] + ordered[count // 2]) / 2
    rank = int((bdtr(np.arange(count // 2), count, 0.5) <= TAIL).sum())
    return (median, float(ordered[rank - 1]), float(ordered[-rank])) if rank else (median, math.nan, math.nan)


def as_text(value: float) -> str:
    """A measure to three figures.

    >>> [as_text(value) for value in (12345.6, 0.012345, 0.0000234, 1e-30, 0, math.nan)]
    ['12,346', '0.0123', '0.0000234', '<0.000001', '0', '–']
    """
    if math.isnan(value):
        return "–"
    if 0 < value < 1e-6:
        return "<0.000001"
    if abs(value) >= 100:
        return f"{value:,.0f}"
    return np.format_float_positional(float(value), precision=3, fractional=False, trim="-")


def _basis(corpus: Corpus, size: int | None) -> tuple[Basis, int | None]:
    sampler = Sampler.of(corpus)
    usable = corpus.about.has_frequencies and sampler.limit >= 1
    if not (usable and sampler.floor):
        if size is not None:
            raise InputError(f"No sample size can be set here. {_note(corpus, sampler.limit if usable else None)}")
        return (Basis.EXACT, sampler.limit) if usable else (Basis.TYPES_ONLY, None)
    if size is not None and not 1 <= size <= sampler.limit:
        raise InputError(
            f"The sample size must be from 1 to {sampler.limit:,} tokens: "
            f"in a larger one, words below the source's floor of {as_text(sampler.floor)} would matter too much."
        )
    return Basis.ESTIMATED, size or sampler.sizes[-1]


def _note(corpus: Corpus, size: int | None) -> str:
    about = corpus.about
    if not size:
        lack = "too few frequencies to draw a sample from" if about.has_frequencies else "no frequencies"
        return f"This corpus has {lack}, so only V, the number of nouns, is known."
    if not about.floor:
        return "The counts are the corpus’s own, used exactly."
    return (
        f"Uses and nouns met once are estimates for a sample of {size:,} tokens. "
        "The latter err low, since the source omits the rarest words."
    )


def _counted(classes: pd.DataFrame, nouns: pd.DataFrame) -> pd.DataFrame:
    """A text's own hapaxes, with confidence intervals: Garwood's for the count, Clopper and Pearson's for shares."""
    uses = nouns.groupby("class")["frequency"].sum().round().astype(int)
    hapaxes = (nouns["frequency"] == 1).groupby(nouns["class"]).sum()
    columns = {
        "N": uses,
        "V1": hapaxes,
        "V1_low": gammaincinv(hapaxes, TAIL).fillna(0),
        "V1_high": gammaincinv(hapaxes + 1, 1 - TAIL),
    }
    for name, whole in (("P", uses), ("P_star", hapaxes.sum() or math.nan)):
        columns[name] = share = hapaxes / whole
        columns[f"{name}_low"] = betaincinv(hapaxes, whole - hapaxes + 1, TAIL).mask(share == 0, 0)
        columns[f"{name}_high"] = betaincinv(hapaxes + 1, whole - hapaxes, 1 - TAIL).mask(share == 1, 1)
    return classes.assign(**columns)


def _expected(classes: pd.DataFrame, frequencies: dict[str, Numbers], sampler: Sampler, size: int) -> pd.DataFrame:
    """The hapaxes expected in a sample, with the range in which 95% of such samples fall."""
    rows = {}
    for name, group in frequencies.items():
        chances = sampler.chance(group, 1, size)
        low, high = np.searchsorted(count_distribution(chances).cumsum(), [TAIL, 1 - TAIL])
        expected, uses = chances.sum(), group.sum() * size / sampler.tokens
        rows[name] = (uses or math.nan, expected, min(low, expected), max(high, expected))
    hapaxes = ["V1", "V1_low", "V1_high"]
    table = classes.join(pd.DataFrame.from_dict(rows, orient="index", columns=["N", *hapaxes]))
    # The hapaxes of such a class would be just those nouns that the floor hides.
    table.loc[(table["V1"] < NO_HAPAXES) & (table["uncounted"] > 0), hapaxes] = math.nan
    for name, whole in (("P", table["N"]), ("P_star", table["V1"].sum() or math.nan)):
        for column in hapaxes:
            table[column.replace("V1", name)] = (table[column] / whole).clip(upper=1)
    return table
