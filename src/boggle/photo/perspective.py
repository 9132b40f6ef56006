"""Maps places on a flat grid to a picture's pixels. A point is a complex number: x + yj, or column + row j."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

# How hard a fit leans towards no perspective. It decides only where the points are too few to.
_STIFFNESS = 0.3


def cross(first: complex, second: complex) -> float:
    """The area between two steps, which is positive if the second is clockwise of the first on a screen."""
    return (first.conjugate() * second).imag


@dataclass(frozen=True)
class Perspective:
    origin: complex
    across: complex
    down: complex
    tilt: complex = 0  # how much further from the camera each column and each row is than the last

    @classmethod
    def through(cls, pixels: Mapping[complex, complex]) -> "Perspective":
        """The least-squares fit to the pixels at which these places are seen. They must not all be in one line."""
        middle = sum(pixels.values()) / len(pixels)
        spread = max(abs(pixel - middle) for pixel in pixels.values())
        equations = [[0, 0, 0, 0, 0, 0, _STIFFNESS, 0, 0], [0, 0, 0, 0, 0, 0, 0, _STIFFNESS, 0]]
        for place, pixel in pixels.items():
            col, row = place.real, place.imag
            scaled = (pixel - middle) / spread
            x, y = scaled.real, scaled.imag
            equations.append([1, 0, col, 0, row, 0, -x * col, -x * row, x])
            equations.append([0, 1, 0, col, 0, row, -y * col, -y * row, y])
        unknowns = _least_squares(equations)
        origin, across, down, tilt = (complex(unknowns[at], unknowns[at + 1]) for at in range(0, 8, 2))
        return cls(
            origin * spread + middle, across * spread + middle * tilt.real, down * spread + middle * tilt.imag, tilt
        )

    def pixel(self, place: complex) -> complex:
        depth = 1 + self.tilt.real * place.real + self.tilt.imag * place.imag
        return (self.origin + self.across * place.real + self.down * place.imag) / (depth or 1e-9)

    def place(self, pixel: complex) -> complex:
        across = self.across - pixel * self.tilt.real
        down = self.down - pixel * self.tilt.imag
        offset = pixel - self.origin
        return complex(cross(offset, down), cross(across, offset)) / (cross(across, down) or 1e-9)

    def steps(self, place: complex) -> tuple[complex, complex]:
        """The steps to the next column and the next row there, in pixels."""
        return self.pixel(place + 0.5) - self.pixel(place - 0.5), self.pixel(place + 0.5j) - self.pixel(place - 0.5j)


def _least_squares(equations: Sequence[Sequence[float]]) -> list[float]:
    """The unknowns that best meet the equations, each of which is its factors and then its sum.

    The app's Python has no NumPy. This is Gauss-Jordan on the normal equations, which need no pivoting.
    """
    columns = list(zip(*equations, strict=True))
    rows = [[sum(a * b for a, b in zip(left, right, strict=True)) for right in columns] for left in columns[:-1]]
    for at in range(len(rows)):
        pivot = [value / (rows[at][at] + 1e-9) for value in rows[at]]
        rows = [[value - row[at] * unit for value, unit in zip(row, pivot, strict=True)] for row in rows]
        rows[at] = pivot
    return [row[-1] for row in rows]
