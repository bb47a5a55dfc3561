"""Times `morphviz train` against the mini-batch baseline on the same forms, one thread each, taking turns.

Usage: python -m benchmarks.syllable_network [BASELINE.py]
"""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path

import pandas as pd

from morphviz.paths import ROOT

CORPUS = "serbian-407"
SEEDS = range(5)


def run(*arguments: object) -> bytes:
    return subprocess.run([sys.executable, *map(str, arguments)], capture_output=True, check=True).stdout


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("baseline", nargs="?", type=Path, default=ROOT.parent / "shared/baselines/minibatch_network.py")
    baseline = parser.parse_args().baseline
    if not baseline.is_file():
        parser.error(f"There is no baseline script at {baseline}.")

    rows = []
    with tempfile.TemporaryDirectory() as folder:
        forms = Path(folder) / "forms.csv"
        forms.write_bytes(run("-m", "morphviz", "export", CORPUS))
        for seed in SEEDS:
            commands = {
                "baseline": (baseline, forms, seed),
                "morphviz": ("-m", "morphviz", "train", CORPUS, "--seed", seed, "--threads", 1, "--json"),
            }
            rows += [json.loads(run(*command)) | {"program": name, "seed": seed} for name, command in commands.items()]
            print(f"seed {seed} done", file=sys.stderr)

    results = pd.DataFrame(rows).set_index(["program", "seed"]).sort_index()
    results = results[["forms", "train_accuracy", "held_out_accuracy", "seconds"]]
    medians = results.groupby("program").median()
    print(results.round(3), "\nMedians", medians.round(3), sep="\n")
    print(f"\nmorphviz is {medians['seconds']['baseline'] / medians['seconds']['morphviz']:.1f} times as fast")


if __name__ == "__main__":
    main()
