"""Reads the files of a bundled corpus's folder."""

import csv
import tomllib

import pandas as pd

from morphviz.corpus.corpus import About, Source
from morphviz.paths import DATA


def read_about(corpus: str) -> About:
    fields = tomllib.loads((DATA / corpus / "corpus.toml").read_text(encoding="utf-8"))
    fields["sources"] = [Source(**source) for source in fields["sources"]]
    for name in ("noun_features", "cell_features", "examples", "sources"):
        fields[name] = tuple(fields[name])
    return About(**fields)


def read_table(corpus: str, table: str, text_columns: tuple[str, ...] = ()) -> pd.DataFrame:
    """`TABLE.tsv.gz`. Words such as "null" stay words; `text_columns` are those that only look like numbers."""
    return pd.read_csv(
        DATA / corpus / f"{table}.tsv.gz",
        sep="\t",
        quoting=csv.QUOTE_NONE,
        na_filter=False,
        dtype=dict.fromkeys(text_columns, "str"),
    )
