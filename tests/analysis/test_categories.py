import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from morphviz.analysis.categories import ERRORS, Category, differences, targets
from morphviz.analysis.syllable_errors import MarkedLearner, Marker
from morphviz.corpus import load_corpus
from morphviz.models.common.learner import Snapshot
from morphviz.models.syllable_network import Settings

SUFFIX, ALTERNATION, STEM, BOTH = ERRORS


@pytest.mark.parametrize(
    ("corpus", "lemma", "cell", "said", "category"),
    [
        # Outputs that Mirković et al. (2011) print
        ("serbian", "medved", "voc.sg", "medvedu", SUFFIX),
        ("serbian", "profesor", "voc.sg", "profesora", SUFFIX),
        ("serbian", "vežba", "gen.pl", "vežbe", SUFFIX),
        ("serbian", "savetnik", "acc.sg", "savetnik", SUFFIX),
        ("serbian", "dinamika", "loc.sg", "denamici", STEM),
        ("serbian", "dinamika", "loc.sg", "dinamiti", ALTERNATION),
        ("serbian", "fabrika", "dat.sg", "fabriki", ALTERNATION),
        ("serbian", "jastuče", "ins.sg", "jastučom", ALTERNATION),
        ("serbian", "beleška", "gen.pl", "beleška", ALTERNATION),
        ("serbian", "opstanak", "nom.sg", "opstannak", ALTERNATION),
        # Others
        ("serbian", "krava", "nom.sg", "krava", Category.RIGHT),
        ("serbian", "krava", "nom.sg", "kravla", SUFFIX),
        ("serbian", "krava", "nom.sg", "kraa", STEM),
        ("serbian", "krava", "nom.sg", "", BOTH),
        ("serbian", "broj", "nom.sg", "", BOTH),
        ("serbian", "broj", "gen.sg", "brojeva", ALTERNATION),
        ("serbian", "konj", "gen.sg", "kona", STEM),
        ("finnish", "mato", "gen.sg", "maton", ALTERNATION),
        ("finnish", "matto", "gen.sg", "matton", ALTERNATION),
        ("finnish", "mato", "ine.sg", "madossä", SUFFIX),
        ("finnish", "mato", "ine.sg", "nadossa", STEM),
        ("finnish", "mato", "ine.sg", "matosta", BOTH),
    ],
)
def test_category(corpus, lemma, cell, said, category):
    corpus = load_corpus(corpus)
    noun = corpus.noun(lemma)
    target = targets(noun, corpus.language)[cell, noun.paradigm[cell][0]]
    assert target.categorise(corpus.language.segments(said)) is category


@given(row=st.integers(0, 5000), place=st.integers(0, 100))
def test_one_wrong_sound_is_an_error_of_the_part_that_it_lies_in(serbian, row, place):
    lemma, form, cell = serbian.forms.iloc[row][["lemma", "form", "cell"]]
    target = targets(serbian.noun(lemma), serbian.language)[cell, form]
    parts = [(target.before, STEM), (target.alternation, ALTERNATION), (target.after, STEM), (target.suffix, SUFFIX)]
    said, expected = map(list, zip(*((segment, kind) for part, kind in parts for segment in part), strict=True))
    assert "".join(said) == form
    said[place % len(said)] = "?"
    assert target.categorise(tuple(said)) is expected[place % len(said)]


def test_differences_mark_what_was_replaced_and_where_something_is_missing():
    assert [wrong for _, wrong in differences(tuple("picasa"), tuple("pisaca"))] == [0, 0, 1, 0, 1, 0]
    assert differences(tuple("kur"), tuple("kurs")) == [("k", False), ("u", False), ("r", False), ("", True)]


def test_categories_agree_with_accuracy_and_with_the_answers_shown(small_task):
    learner = MarkedLearner(small_task, Settings())
    learner.advance(25)
    snapshot = learner.snapshot()
    assert np.array_equal(snapshot.items["category"] == Category.RIGHT, snapshot.items["right"])
    wrong = sum(snapshot.measures[error.label] for error in ERRORS)
    assert 0 < wrong == round((1 - snapshot.measures["train_accuracy"]) * len(small_task.training))
    answers = learner.marker.answers(np.arange(len(small_task.items)), snapshot, learner.settings)
    assert [answer.category for answer in answers[: small_task.scored]] == snapshot.items["category"].tolist()


def test_the_right_sounds_in_the_wrong_syllable_are_marked(small_task):
    row, said = small_task.items["form"].tolist().index("pisac"), small_task.targets.copy()
    said[row, 0, 3], said[row, 1, 1] = said[row, 1, 1], 0  # pis-ac for pi-sac
    (answer,) = Marker(small_task).answers(np.array([row]), Snapshot({}, {"said": said}, {}), Settings())
    assert (answer.said, answer.category) == ("pisac", ALTERNATION)
    assert [segment for segment, wrong in answer.marked if wrong] == ["s"]
