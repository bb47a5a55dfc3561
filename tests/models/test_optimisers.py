import numpy as np
import pytest
import torch

from morphviz.models.common.optimisers import muon, rms_scaled


@pytest.mark.parametrize("shape", [(30, 30), (20, 50)])
def test_muon_steps_as_torch_does(shape):
    gradients = np.random.default_rng(0).normal(size=(3, *shape)).astype("f4")
    parameter = torch.zeros(shape, requires_grad=True)
    theirs = torch.optim.Muon([parameter], lr=1, weight_decay=0, momentum=0.9, ns_steps=4)
    ours, momentum = np.zeros(shape), np.zeros(shape, "f4")
    for gradient in gradients:
        parameter.grad = torch.tensor(gradient)
        theirs.step()
        ours -= muon(gradient, momentum)
    # torch computes in 16 bits.
    assert np.linalg.norm(ours - parameter.detach().numpy()) < 0.03 * np.linalg.norm(ours)


def test_rms_scaling_of_single_numbers_is_adam_without_momentum():
    parameter = torch.zeros(5, 1, requires_grad=True)
    theirs = torch.optim.Adam([parameter], lr=1, betas=(0.0, 0.7))
    ours, history = np.zeros((5, 1)), np.zeros((5, 2), "f4")
    for gradient in np.random.default_rng(0).normal(size=(6, 5, 1)).astype("f4"):
        parameter.grad = torch.tensor(gradient)
        theirs.step()
        ours -= rms_scaled(gradient, history, decay=0.7)
    np.testing.assert_allclose(ours, parameter.detach(), atol=1e-5)
