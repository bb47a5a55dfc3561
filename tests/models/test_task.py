from dataclasses import replace

import numpy as np
import pytest

from morphviz.corpus import BUNDLED, load_corpus
from morphviz.corpus.sampling import training_sample
from morphviz.errors import InputError
from morphviz.models.syllable_network import make_task


def held_out_nouns(task):
    nouns = task.sample.lemmas.loc[task.items["lemma"].iloc[task.held_out]]
    return nouns.assign(band=np.digitize(nouns["neighbourhood_size"], task.sample.language.size_bands))


@pytest.fixture(scope="module", params=list(BUNDLED))
def task(request):
    return make_task(load_corpus(request.param))


def test_the_default_sample_is_of_the_papers_size(task):
    assert task.nouns == 407
    assert 3000 < task.scored < 4500


def test_targets_spell_their_forms(task):
    assert ["".join(map("".join, task.spell(slots))) for slots in task.targets] == task.items["form"].tolist()
    assert not task.targets[:, -1].any()


def test_ninety_nouns_lose_one_form_each_and_none_its_last(task):
    held_out = task.items["lemma"].iloc[task.held_out]
    assert len(held_out) == held_out.nunique() == 90
    assert set(task.items["lemma"]) == set(task.items["lemma"].iloc[task.training])


def test_serbian_holds_out_ten_forms_for_each_gender_and_size(serbian):
    assert held_out_nouns(make_task(serbian)).groupby(["gender", "band"]).size().tolist() == [10] * 9


def test_a_gender_without_a_size_makes_it_up_from_its_others(serbian):
    sizes = serbian.lemmas["neighbourhood_size"].where(serbian.lemmas["gender"] != "n", 0.9)
    nouns = held_out_nouns(make_task(replace(serbian, lemmas=serbian.lemmas.assign(neighbourhood_size=sizes))))
    assert nouns.groupby("gender").size().tolist() == [30] * 3


def test_finnish_holds_out_by_size_alone():
    assert held_out_nouns(make_task(load_corpus("finnish"))).groupby("band").size().tolist() == [30] * 3


def test_serbian_has_the_papers_input_and_output_units(serbian):
    task = make_task(serbian)
    assert len(task.unit_names) == 419
    assert task.features[task.targets].shape[2:] == (5, 16)
    on = [task.unit_names[unit] for unit in task.units[task.items["form"].tolist().index("zemljom")]]
    assert on == [("lemma", "zemlja"), ("gender", "f"), ("number", "sg"), ("case", "ins")]


def test_forms_that_do_not_fit_are_listed_with_the_reason():
    task = make_task(load_corpus("serbian"), nouns=20, include="strast")
    assert task.misfits.set_index("form").loc["strašću", "reason"] == "the syllable stra does not fit CCVCC"
    assert len(task.misfits) + len(task.items) == len(task.sample.forms)


@pytest.mark.parametrize("name", ["serbian", "finnish"])
def test_no_sample_draws_an_offensive_noun(name):
    corpus = load_corpus(name)
    assert corpus.lemmas["offensive"].any()
    assert not training_sample(corpus, nouns=10_000).lemmas["offensive"].any()


def test_a_rare_noun_can_be_asked_for_by_name():
    task = make_task(load_corpus("finnish"), nouns=20, include="made")
    assert "made" in set(task.items["lemma"].iloc[task.training])


@pytest.mark.parametrize("arguments", [{"nouns": 3}, {"include": "xyzzy"}])
def test_an_impossible_sample_is_refused(serbian, arguments):
    with pytest.raises(InputError):
        make_task(serbian, **arguments)
