"""Runs of the syllable network on the bundled corpora."""

from functools import cache, lru_cache
from pathlib import Path

from morphviz.corpus import load_corpus
from morphviz.corpus.sampling import SAMPLE_NOUNS
from morphviz.models.syllable_network import Settings, Task, make_task
from morphviz.paths import DATA
from morphviz.runs.recording import read_recording
from morphviz.runs.spec import RunSpec, RunView


def syllable_spec(
    corpus: str, settings: Settings | None = None, nouns: int = SAMPLE_NOUNS, include: str = ""
) -> RunSpec:
    return RunSpec("syllable-network", _task(corpus, nouns, include), settings or Settings())


@lru_cache(maxsize=16)
def _task(corpus: str, nouns: int, include: str) -> Task:
    return make_task(load_corpus(corpus), nouns, include)


def recording_path(corpus: str) -> Path:
    """A recording lies with the corpus that it was trained on, and shares its licence."""
    return DATA / (load_corpus(corpus).about.ready_sample or corpus) / "recorded-run.npz"


@cache
def recorded_run(corpus: str) -> RunView:
    """The run with the default settings."""
    return read_recording(recording_path(corpus), syllable_spec(corpus))
