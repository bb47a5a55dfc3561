"""Measure how readily each inflection class takes in new words."""

import argparse
import json
import sys

from morphviz.cli.common import add_corpus, add_json, corpus_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_corpus(parser)
    parser.add_argument(
        "--size",
        type=int,
        metavar="N",
        help="for a list with a frequency floor, the tokens of the sample in which hapaxes are expected (the largest)",
    )
    parser.add_argument("--compounds", action="store_true", help="count compounds too, where the corpus marks them")
    add_json(parser)


def run(options: argparse.Namespace) -> None:
    from morphviz.measures.productivity import MEASURES, as_text, correlations, doubt, productivity, sampled_from

    corpus = corpus_of(options)
    result = productivity(corpus, options.size, options.compounds)
    note = f"{result.note} {doubt(corpus)}".strip()
    if whole := sampled_from(corpus):
        note += f" This sample favours common nouns and small classes: for the language itself, use {whole}."
    classes = result.classes.reset_index()
    if options.json:
        tables = {"classes": classes, "correlations": correlations(result.classes)}
        # None, since JSON has no NaN.
        rows = {name: t.astype(object).where(t.notna(), None).to_dict("records") for name, t in tables.items()}
        about = {"basis": result.basis, "size": result.size, "note": note}
        print(json.dumps(about | rows, allow_nan=False))
        return
    shown = classes[["class", *MEASURES]].assign(**{name: classes[name].map(as_text) for name in MEASURES})
    print(note, file=sys.stderr)
    sys.stdout.buffer.write(f"{shown.to_string(index=False)}\n".encode())  # UTF-8, whatever the console speaks
