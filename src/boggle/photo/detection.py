"""Finds the centres of whatever look like dice, at every size."""

from collections.abc import Iterator
from typing import NamedTuple

from boggle.photo.model_io import FINDER_BLOCK, ModelInput, ModelOutput, ModelRunner

# The picture's shorter side in each run of the finder. Every spacing is in the finder's range at one or two of them.
_SIDES = 112, 192, 336, 576, 992
_MOST_PIXELS = 1_800_000  # in one run
_MOST_DETECTIONS = 300


class Detection(NamedTuple):
    """What the finder takes for a die."""

    centre: complex
    spacing: float  # from its centre to the next die's
    strength: float  # from 0 to 1


def detect_dice(width: int, height: int, run_models: ModelRunner) -> list[Detection]:
    """The strongest first, with one for each die."""
    inputs = list(_finder_inputs(width, height))
    detections = [
        detection
        for given, output in zip(inputs, run_models(inputs), strict=True)
        for detection in _read(given, output, width, height)
    ]
    detections.sort(key=lambda detection: -detection.strength)
    kept: list[Detection] = []
    for detection in detections[: 3 * _MOST_DETECTIONS]:
        if not any(_are_one_die(detection, other) for other in kept):
            kept.append(detection)
    return kept[:_MOST_DETECTIONS]


def _finder_inputs(width: int, height: int) -> Iterator[ModelInput]:
    for side in _SIDES:
        scale = side / min(width, height)
        if width * height * scale**2 > _MOST_PIXELS:
            return
        rows, cols = (round(length * scale / FINDER_BLOCK) * FINDER_BLOCK for length in (height, width))
        yield ModelInput("finder", rows, cols)
        if scale >= 1:
            return


def _read(given: ModelInput, output: ModelOutput, width: int, height: int) -> Iterator[Detection]:
    scale_x, scale_y = width / given.width, height / given.height
    for start in range(0, len(output), 4):
        x, y, spacing, strength = output[start : start + 4]
        yield Detection(complex(x * scale_x, y * scale_y), spacing * (scale_x * scale_y) ** 0.5, strength)


def _are_one_die(detection: Detection, other: Detection) -> bool:
    return abs(detection.centre - other.centre) < 0.45 * min(detection.spacing, other.spacing) and is_alike(
        detection.spacing, other.spacing
    )


def is_alike(spacing: float, other: float) -> bool:
    """Whether two spacings may be of one grid."""
    return max(spacing, other) < 1.7 * min(spacing, other)
