"""The model-labelled lists that lie beside this file."""

from pathlib import Path

FOLDER = Path(__file__).parent


def read_glosses() -> dict[str, str]:
    return dict(line.split("\t") for line in _lines("glosses.tsv"))


def read_words(name: str) -> frozenset[str]:
    return frozenset(_lines(f"{name}.txt"))


def _lines(file_name: str) -> list[str]:
    lines = (FOLDER / file_name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]
