"""Writes files whose bytes depend on their content alone."""

import csv
import gzip
from pathlib import Path

import pandas as pd


def write_table(table: pd.DataFrame, folder: Path, name: str) -> None:
    text = table.to_csv(sep="\t", index=False, quoting=csv.QUOTE_NONE, lineterminator="\n")
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{name}.tsv.gz").write_bytes(gzip.compress(text.encode(), mtime=0))
