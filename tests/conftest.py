import os
from pathlib import Path

import pytest
from hypothesis import settings

from morphviz.corpus import load_corpus
from morphviz.models.syllable_network import make_task

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=100, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def missing():
    """Call it with the reason why a test cannot run: a skip, or in CI a failure."""
    return pytest.fail if os.environ.get("MORPHVIZ_NO_SKIPS") else pytest.skip


@pytest.fixture(scope="session")
def reference(missing):
    """The folder of independent answers: treebanks, UniMorph and the Kotus list."""
    folder = os.environ.get("MORPHVIZ_REFERENCE", "")
    if not folder or not Path(folder).is_dir():
        missing("MORPHVIZ_REFERENCE does not name the folder of reference data")
    return Path(folder)


@pytest.fixture(scope="session")
def serbian():
    return load_corpus("serbian-407")


@pytest.fixture(scope="session")
def small_task(serbian):
    return make_task(serbian, nouns=40)
