"""One package a model. None imports another; `common` has what they share."""
