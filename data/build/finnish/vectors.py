"""Stores word vectors as small integers with a scale a row."""

import gzip
import io
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

LEVELS = 31  # each side of zero: far fewer than int8 has, so that the file compresses


def write_vectors(vectors: NDArray[np.float32], path: Path) -> None:
    rows = np.empty(len(vectors), dtype=[("scale", "<f4"), ("steps", "i1", vectors.shape[1])])
    rows["scale"] = np.abs(vectors).max(axis=1) / LEVELS
    rows["steps"] = np.rint(vectors / rows["scale"][:, None])
    content = io.BytesIO()
    np.save(content, rows, allow_pickle=False)
    path.write_bytes(gzip.compress(content.getvalue(), mtime=0))
