"""What a run has done so far, so that another can resume it."""

import hashlib
import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict
from itertools import takewhile
from pathlib import Path
from typing import Any

from boggle.teaching.grader.intake.submissions import Submission
from boggle.teaching.grader.marks import Marks
from boggle.text.files import write_text

Rounds = list[dict[str, float | None]]


class Journal:
    """Each entry is a file, named by a digest of all that it depends on. So nothing stale is ever found."""

    def __init__(self, folder: Path | None, settings: object) -> None:
        """With no folder, it keeps nothing. `settings` has a repr that changes whenever the marks might."""
        self._folder = folder
        self._settings = hashlib.sha256(repr(settings).encode(errors="replace")).hexdigest()
        self._digests: dict[Submission, str] = {}
        self.resumed = 0

    def marks_of(self, submission: Submission) -> Marks | None:
        with suppress(TypeError, KeyError):  # there is none, or it is damaged
            marks = Marks.from_json(self._read("marks", [submission]))
            self.resumed += 1
            return marks
        return None

    def record(self, submission: Submission, marks: Marks) -> None:
        """A busy machine or a missing tool could be behind a timeout or a crash, so those are tried again."""
        if not marks.was_cut_short:
            self._write("marks", [submission], asdict(marks))

    def rounds_of(self, racers: Sequence[Submission]) -> Rounds:
        """Those before the first in which a program dropped out, which it may not do again."""
        return list(takewhile(lambda times: all(times.values()), self._read("rounds", racers) or []))

    def record_rounds(self, racers: Sequence[Submission], rounds: Rounds) -> None:
        self._write("rounds", racers, rounds)

    def _read(self, kind: str, submissions: Sequence[Submission]) -> Any:
        if self._folder:
            with suppress(OSError, ValueError):
                return json.loads((self._folder / self._name(kind, submissions)).read_bytes())
        return None

    def _write(self, kind: str, submissions: Sequence[Submission], entry: object) -> None:
        if self._folder:
            self._folder.mkdir(parents=True, exist_ok=True)
            write_text(self._folder / self._name(kind, submissions), json.dumps(entry))

    def _name(self, kind: str, submissions: Sequence[Submission]) -> str:
        for submission in submissions:
            if submission not in self._digests:
                self._digests[submission] = submission.digest()
        parts = [self._settings, *(f"{each.name} {self._digests[each]}" for each in submissions)]
        return f"{kind}-{hashlib.sha256(repr(parts).encode()).hexdigest()[:32]}.json"
