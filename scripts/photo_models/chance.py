"""Seeded random choices."""

import math
import random

import numpy as np

from photo_models.scene import Array


class Chance(random.Random):
    def maybe(self, probability: float) -> bool:
        return self.random() < probability

    def scale(self, low: float, high: float) -> float:
        """A number between the two, with each doubling as likely as any other."""
        return math.exp(self.uniform(math.log(low), math.log(high)))

    def noise(self, rows: int, cols: int) -> Array:
        """Independent normal values."""
        return np.random.default_rng(self.getrandbits(63)).standard_normal((rows, cols), dtype=np.float32)

    def contrasting(self, shade: float, least: float) -> float:
        """A shade from 0 to 1 that differs from this one by `least` or more, which must be under a half."""
        while abs((other := self.random()) - shade) < least:
            pass
        return other
