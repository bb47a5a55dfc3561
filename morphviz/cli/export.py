"""Print a corpus as CSV, a row a form."""

import argparse
import sys

from morphviz.cli.common import add_corpus, corpus_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_corpus(parser)
    parser.add_argument("--attested", action="store_true", help="leave out the forms whose frequency is 0")


def run(options: argparse.Namespace) -> None:
    from morphviz.corpus.writers import to_csv

    table = corpus_of(options).table()
    if options.attested:
        table = table[table["frequency"] > 0]
    # As bytes, since a console's own encoding may have no č.
    sys.stdout.buffer.write(to_csv(table, byte_order_mark=False))
