"""Times `load_corpus` on large files, each in a fresh process. The files repeat the Finnish corpus with new words.

Usage: python -m benchmarks.reading (on Linux)
"""

import itertools
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd

from morphviz.corpus import load_corpus

_LOAD = """
import pathlib, re, sys, time
from morphviz.corpus import load_corpus
from morphviz.errors import InputError
start = time.perf_counter()
try:
    outcome = f"{len(load_corpus(sys.argv[1], language=sys.argv[2]).lemmas):,} nouns"
except InputError:
    outcome = "refused"
peak = int(re.search(r"VmHWM:\\s+(\\d+)", pathlib.Path("/proc/self/status").read_text())[1])
print(f"{outcome:>14} {time.perf_counter() - start:6.1f} s {peak / 1000:6.0f} MB")
"""


def table_of(rows: int) -> pd.DataFrame:
    forms = load_corpus("finnish").bare[["lemma", "form", "case", "number", "frequency"]]
    prefixes = map("".join, itertools.product("ptksmnlv", "aou", "ptks", "aou"))
    copies = [
        forms.assign(lemma=prefix + forms["lemma"], form=prefix + forms["form"])
        for prefix in itertools.islice(prefixes, 1 + rows // len(forms))
    ]
    return pd.concat(copies).head(rows)


def treebank_of(tokens: int) -> str:
    """Sentences of 12 tokens, of which every third is a noun. The vocabulary grows with the text."""
    forms = table_of(tokens)
    drawn = forms.sample(tokens, replace=True, weights=np.sqrt(forms["frequency"].to_numpy()), random_state=0)
    lines = []
    for place, (lemma, form, case, number, _) in enumerate(drawn.itertuples(index=False, name=None)):
        features = f"Case={case.title()}|Number={'Sing' if number == 'sg' else 'Plur'}"
        word = f"{place % 12 + 1}\t{form}\t{lemma}\t{'ADJ' if place % 3 else 'NOUN'}\t_\t{features}\t0\troot\t_\t_\n"
        lines.append(word + "\n" * (place % 12 == 11))
    return "".join(lines)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for kind, size in [
            ("conllu", 10**5),
            ("conllu", 10**6),
            ("csv", 195_000),
            ("csv", 1_950_000),
            ("csv", 2_100_000),
        ]:
            path = Path(folder) / f"nouns.{kind}"
            text = treebank_of(size) if kind == "conllu" else table_of(size).to_csv(index=False)
            path.write_text(text, encoding="utf-8")
            for language in ("generic", "finnish"):
                result = subprocess.check_output([sys.executable, "-c", _LOAD, path, language], text=True)
                print(f"{kind:6} {size:>9,} rows as {language}", result, end="", flush=True)


if __name__ == "__main__":
    main()
