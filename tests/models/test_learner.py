import numpy as np
import pytest

from morphviz.errors import InputError
from morphviz.models.common.learner import DivergedError
from morphviz.models.syllable_network import Settings, Speaker, SyllableLearner, SyllableNetwork


def trained(task, updates, **settings):
    learner = SyllableLearner(task, Settings(**settings))
    learner.advance(updates)
    return learner


def same_weights(one, other):
    return all(np.array_equal(one.preset.weights[name], weights) for name, weights in other.preset.weights.items())


@pytest.mark.parametrize("preset", ["fast", "paper"])
def test_the_seed_alone_decides_a_run_however_it_is_sliced_and_moved(small_task, preset):
    whole = trained(small_task, 30, preset=preset, seed=3)
    resumed = SyllableLearner(small_task, whole.settings)
    resumed.restore(trained(small_task, 11, preset=preset, seed=3).state())
    resumed.advance(1)
    resumed.advance(18)
    assert same_weights(whole, resumed)
    assert np.array_equal(whole.snapshot().items["said"], resumed.snapshot().items["said"])
    assert not same_weights(whole, trained(small_task, 30, preset=preset, seed=4))


@pytest.mark.parametrize(("weighting", "chance"), [("log", np.log1p), ("raw", np.abs), ("equal", np.sign)])
def test_training_forms_are_drawn_by_frequency_and_no_others_at_all(small_task, weighting, chance):
    draws = 400_000
    counts = np.bincount(trained(small_task, 20, weighting=weighting).draw(draws), minlength=len(small_task.items))
    expected = chance(small_task.items["frequency"].to_numpy(float)) * (small_task.items["role"] == "training")
    expected *= draws / expected.sum()
    assert (abs(counts - expected) <= 5 * np.sqrt(expected)).all()


@pytest.mark.parametrize("preset", ["fast", "paper"])
def test_an_answer_is_the_nearest_segment_in_each_slot(small_task, preset):
    learner = trained(small_task, 25, preset=preset)
    snapshot = learner.snapshot()
    speaker = Speaker(small_task, learner.settings, snapshot.weights)
    for row in range(0, small_task.scored, 7):
        output = speaker.activity(np.array([row])).output.reshape(-1, 5, 1, 16)
        nearest = np.linalg.norm(output - small_task.features, axis=-1).argmin(-1).tolist()
        length = small_task.lengths[row] if preset == "paper" else [*nearest, [0] * 5].index([0] * 5)
        assert snapshot.items["said"][row].tolist() == nearest[:length] + [[0] * 5] * (7 - length)


def test_the_fast_network_learns_the_serbian_sample_and_generalises(serbian):
    network = SyllableNetwork().fit(serbian)
    assert network.train_accuracy_ == 1
    assert network.held_out_accuracy_ > 0.75  # a guard for one seed on any processor; benchmarks/ has the target
    assert network.predict("Земља", "gen.pl") == "zemalja"
    with pytest.raises(InputError, match="xyzzy"):
        network.predict("xyzzy", "gen.pl")


def test_divergence_is_reported(serbian):
    with pytest.raises(DivergedError):
        SyllableNetwork(Settings(learning_rate=10)).fit(serbian)


@pytest.mark.parametrize(
    "settings", [{"preset": "slow"}, {"recurrent": 0}, {"learning_rate": float("nan")}, {"seed": -1}, {"weighting": ""}]
)
def test_bad_settings_are_refused(settings):
    with pytest.raises(InputError):
        Settings(**settings)
