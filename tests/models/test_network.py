"""The written-out gradient against torch's."""

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from morphviz.models.syllable_network import Settings, SyllableLearner
from morphviz.models.syllable_network.network import LOGISTIC, RECTIFIER, Network, shapes


def as_tensors(weights):
    return {name: torch.tensor(matrix, dtype=torch.float64, requires_grad=True) for name, matrix in weights.items()}


def outputs_step_by_step(w, units, steps, f, loop_delay):
    """One word, one time step at a time. The recurrent layer is silent until the loop has been gone round."""
    one_hot = torch.zeros(len(w["input"]), dtype=torch.float64)
    one_hot[list(units)] = 1
    first = f(one_hot @ w["input"] + w["first_bias"])
    second = []
    for step in range(steps):
        net_input = first @ w["first_to_second"] + w["second_bias"]
        if step >= loop_delay:
            recurrent = f(second[step - loop_delay] @ w["second_to_recurrent"] + w["recurrent_bias"])
            net_input = net_input + recurrent @ w["recurrent_to_second"]
        second.append(f(net_input))
    return torch.sigmoid(torch.stack(second) @ w["second_to_output"] + w["output_bias"])


def cross_entropy(output, target):
    return torch.nn.functional.binary_cross_entropy(output, torch.as_tensor(target).double(), reduction="none")


def gradient_of(tensor):
    return np.zeros(tensor.shape) if tensor.grad is None else tensor.grad.numpy()


@pytest.mark.parametrize(("activation", "f"), [(LOGISTIC, torch.sigmoid), (RECTIFIER, torch.relu)])
@settings(max_examples=25)
@given(lengths=st.lists(st.integers(1, 5), min_size=1, max_size=6), seed=st.integers(0, 99))
def test_output_and_gradient_equal_torch(activation, f, lengths, seed):
    random, lengths = np.random.default_rng(seed), sorted(lengths, reverse=True)
    weights = {name: random.normal(0, 0.4, shape).astype("f4") for name, shape in shapes(9, 7, 5, 4, 6).items()}
    units = np.stack([random.integers(0, 5, len(lengths)), random.integers(5, 9, len(lengths))], axis=1)
    places = [(step, word) for step in range(5) for word, length in enumerate(lengths) if step < length]
    target = random.integers(0, 2, (len(places), 6)).astype("f4")

    network = Network(weights, activation)
    activity = network.forward(units, [sum(length > step for length in lengths) for step in range(5)])
    gradient = network.backward(activity, activity.output - target)

    w = as_tensors(weights)
    words = [outputs_step_by_step(w, *word, f, loop_delay=1) for word in zip(units, lengths, strict=True)]
    expected = torch.stack([words[word][step] for step, word in places])
    cross_entropy(expected, target).sum().backward()
    np.testing.assert_allclose(activity.output, expected.detach(), atol=1e-5)
    by_input = np.zeros_like(weights["input"])
    np.add.at(by_input, units, gradient.first[:, None])
    for name, ours in {**gradient.layers, "input": by_input}.items():
        np.testing.assert_allclose(ours, gradient_of(w[name]), atol=1e-4, err_msg=name)


def test_a_paper_update_is_the_published_one_with_each_syllable_held_for_two_steps(small_task):
    learner = SyllableLearner(small_task, Settings(preset="paper"))
    assert max(np.abs(matrix).max() for matrix in learner.preset.weights.values()) <= 0.01
    learner.advance(500)  # by now some outputs are within the tolerance and some are not
    for _ in range(10):
        before = learner.state()
        (row,) = learner.draw(1)
        learner.restore(before)
        learner.advance(1)

        w, syllables = as_tensors(before["weights"]), small_task.lengths[row]
        target = small_task.features[small_task.targets[row, :syllables]].reshape(syllables, -1).repeat(2, axis=0)
        output = outputs_step_by_step(w, small_task.units[row], 2 * syllables, torch.sigmoid, loop_delay=2)
        counts = (output - torch.tensor(target)).abs() >= 0.1
        assert 0 < counts.sum() < counts.numel()
        cross_entropy(output, target)[counts].sum().backward()
        for name, weights in learner.preset.weights.items():
            change = weights - before["weights"][name]
            np.testing.assert_allclose(change, -0.005 * gradient_of(w[name]), atol=2e-7, rtol=1e-3, err_msg=name)
