"""Divides a rectangle into near-squares of given areas."""

from collections.abc import Sequence
from typing import NamedTuple


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float


def squarify(areas: Sequence[float], box: Box) -> list[Box]:
    """A box for each positive area, in proportion to it. Give the largest first.

    >>> squarify([1, 1], Box(0, 0, 4, 2))
    [Box(left=0, top=0, width=2.0, height=2.0), Box(left=2.0, top=0, width=2.0, height=2.0)]
    """
    boxes: list[Box] = []
    while rest := areas[len(boxes) :]:
        scale = box.width * box.height / sum(rest)
        scaled, side = [area * scale for area in rest], min(box.width, box.height)
        count = 1
        while count < len(rest) and _worst_shape(scaled[: count + 1], side) <= _worst_shape(scaled[:count], side):
            count += 1
        depth = sum(scaled[:count]) / side
        left, top, width, height = box
        for area in scaled[:count]:
            if width >= height:
                boxes.append(Box(left, top, depth, area / depth))
                top += area / depth
            else:
                boxes.append(Box(left, top, area / depth, depth))
                left += area / depth
        if width >= height:
            box = Box(box.left + depth, box.top, width - depth, height)
        else:
            box = Box(box.left, box.top + depth, width, height - depth)
    return boxes


def _worst_shape(row: Sequence[float], side: float) -> float:
    square = (sum(row) / side) ** 2
    return max(max(row) / square, square / min(row))
