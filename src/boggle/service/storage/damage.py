"""One damaged game or room must not take the rest with it."""

from collections.abc import Iterator
from contextlib import contextmanager

from boggle.errors import DamagedError, warn

# What decoding raises for a row that is not as we wrote it.
SIGNS_OF_DAMAGE = ValueError, LookupError, TypeError, AttributeError


class DamageReports:
    """Tells whoever runs the server of each damaged row, once."""

    def __init__(self) -> None:
        self._reported: set[str] = set()

    @contextmanager
    def reading(self, kind: str, name: str) -> Iterator[None]:
        """A block that decodes one row. If it cannot, this raises DamagedError."""
        try:
            yield
        except SIGNS_OF_DAMAGE as cause:
            if name not in self._reported:
                self._reported.add(name)
                warn(f"the stored {kind} {name} is damaged ({cause!r:.200}); it is set aside, and left in the file")
            raise DamagedError(f"that {kind} is damaged, and cannot be opened") from None
