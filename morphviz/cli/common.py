"""Arguments and output that commands share."""

import argparse
import json
from collections.abc import Mapping


def add_corpus(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("corpus", type=str.lower, metavar="CORPUS", help="serbian, serbian-407 or finnish")


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def report(results: Mapping[str, str | int | float], as_json: bool) -> None:
    if as_json:
        print(json.dumps(results))
        return
    width = max(map(len, results))
    for name, value in results.items():
        print(name.replace("_", " ").ljust(width + 1), f"{value:.4g}" if isinstance(value, float) else value)
