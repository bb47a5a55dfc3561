"""What the outputs of models mean: error categories."""
