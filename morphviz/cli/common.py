"""Arguments and output that commands share."""

import argparse
import json
from collections.abc import Mapping
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from morphviz.corpus import Corpus


def add_corpus(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("corpus", type=str.lower, metavar="CORPUS", help="serbian, serbian-407 or finnish")


def corpus_of(options: argparse.Namespace) -> "Corpus":
    from morphviz.corpus import load_corpus

    return load_corpus(options.corpus)


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def report(results: Mapping[str, str | int | float], as_json: bool) -> None:
    if as_json:
        print(json.dumps(results))
        return
    width = max(map(len, results))
    for name, value in results.items():
        print(name.replace("_", " ").ljust(width + 1), f"{value:.4g}" if isinstance(value, float) else value)
