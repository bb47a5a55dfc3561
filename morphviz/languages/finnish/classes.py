"""Reads `classes.txt`: what each Kotus class adds to a root in each cell."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from string import ascii_uppercase
from typing import NamedTuple

from morphviz.languages.finnish.endings import STEADY_ENDINGS


class Tails(NamedTuple):
    usual: tuple[str, ...]
    rare: tuple[str, ...] = ()


@dataclass(frozen=True)
class Pattern:
    """One shape of a class. Most classes have several, such as one for each final vowel."""

    kotus_class: str
    gradation: str  # only where the tails themselves hold it
    root_ends: tuple[str, ...]
    tails: Mapping[str, Tails]  # by cell


@cache
def patterns() -> tuple[Pattern, ...]:
    return tuple(_pattern(row) for row in _rows())


def _rows() -> Iterator[dict[str, str]]:
    text = files(__package__).joinpath("classes.txt").read_text(encoding="utf-8")
    header, *lines = (line.split() for line in text.splitlines() if not line.startswith("#"))
    for line in lines:
        row = {column: field.replace("-", "") for column, field in zip(header, line, strict=True)}
        for letters in row["X"].split(","):
            yield {column: field.replace("X", letters) for column, field in row.items()}


def _pattern(row: Mapping[str, str]) -> Pattern:
    tails = {cell: _tails(row[cell]) for cell in ("par.sg", "ill.sg", "gen.pl", "par.pl", "ill.pl")}
    tails["nom.sg"] = _tails(row["nom"])
    on_singular_stem = {"gen.sg": "n", "nom.pl": "t"} | {f"{case}.sg": end for case, end in STEADY_ENDINGS.items()}
    on_plural_stem = {"ins.pl": "n"} | {f"{case}.pl": end for case, end in STEADY_ENDINGS.items()}
    for stems, endings in ((row["singular"], on_singular_stem), (row["plural"], on_plural_stem)):
        tails |= {cell: Tails(tuple(stem + end for stem in stems.split(","))) for cell, end in endings.items()}
    kotus_class = row["class"].rstrip(ascii_uppercase)
    return Pattern(kotus_class, row["class"].removeprefix(kotus_class), tuple(row["root"].split(",")), tails)


def _tails(field: str) -> Tails:
    usual, _, rare = field.removesuffix(")").partition(",(")
    return Tails(tuple(usual.split(",")), tuple(rare.split(",")) if rare else ())
