"""What long runs share: reports of progress, time limits, and checkpoint files."""

import hashlib
import json
import math
import os
import time
from collections.abc import Callable
from typing import Any

from boggle.board.dice import seed_or_new
from boggle.errors import BoggleError, StorageError, warn
from boggle.lexicon.first_release import as_first_released
from boggle.rules.model import Rules, as_in_text, has_languages_values
from boggle.solver import Solver
from boggle.text.files import FilePath, check_writable, file_name, read_text, write_text

# Is told the share of the run that is done, from 0 to 1, and a short note.
Progress = Callable[[float, str], None]

FORMAT = "boggle-kit checkpoint"
VERSION = 2  # version 1 has no kicks in `best`, and no shuffle in `prove`
_SAVE_SECONDS = 10
_MAX_FILE = 500_000_000


def no_progress(_share: float, _note: str) -> None:
    """For a run that nobody watches."""


def check_seconds(seconds: float) -> None:
    if not 0 < seconds < math.inf:
        raise BoggleError(f"the time limit must be a number of seconds above 0, not {seconds:g}")


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()


def _rules_of_job(rules: Rules) -> list[object]:
    return [rules.text, rules.min_length, *([rules.letter_values] if has_languages_values(rules) else [])]


class CheckpointFile:
    """A run's state on the disk. A file from another run, or a damaged one, is refused and left alone."""

    def __init__(self, path: FilePath | None, solver: Solver, seed: int | None, **job: object) -> None:
        """`job` is all else that decides the result. With no `seed`, a resumed run keeps its own."""
        self._path = path
        self._saved_at = time.monotonic()
        self.state: Any = None
        self.seed = seed_or_new(seed)
        if path is None:
            return
        check_writable(path)
        rules = _rules_of_job(solver.rules)
        self._job = {
            name: _digest(part) for name, part in (job | {"words": solver.lexicon.sorted_keys, "rules": rules}).items()
        }
        if os.path.exists(path):
            self._resume(path, seed)

    def save(self, state: Callable[[], object], *, now: bool = False) -> None:
        """Write the state, if it is time to. A failure is logged, and the run goes on: its result is worth more."""
        if self._path is None or not (now or time.monotonic() > self._saved_at + _SAVE_SECONDS):
            return
        run = {"job": self._job, "seed": self.seed, "state": state()}
        text = json.dumps({"format": FORMAT, "version": VERSION, "sha256": _digest(run), "run": run})
        try:
            write_text(self._path, text)
        except BoggleError as error:
            warn(f"{error}; this run could not be resumed from where it now is")
        self._saved_at = time.monotonic()

    def _resume(self, path: FilePath, seed: int | None) -> None:
        run = _run_in(path)
        differences = [name for name, digest in self._job.items() if run["job"].get(name) != digest]
        if seed not in (None, run["seed"]):
            differences.append("seed")
        if differences:
            raise _refusal(path, f"is from a run that differs in: {', '.join(differences)}")
        self.seed = run["seed"]
        self.state = run["state"]


def solver_to_resume(solver: Solver, path: FilePath | None) -> Solver:
    """The solver or, if the checkpoint was begun with an earlier list or letter values, one that has those."""
    if path is None or not os.path.isfile(path):
        return solver
    job, lexicon, rules = _run_in(path)["job"], solver.lexicon, solver.rules
    if job.get("words") != _digest(lexicon.sorted_keys):
        first = as_first_released(lexicon)
        if job.get("words") == _digest(first.sorted_keys):
            warn(f"{file_name(path)} was begun with an earlier edition of the word list, so the run goes on with that")
            lexicon = first
    if has_languages_values(rules) and job.get("rules") == _digest(_rules_of_job(as_in_text(rules))):
        warn(f"{file_name(path)} was begun with the English letter values, so the run goes on with those")
        rules = as_in_text(rules)
    return solver if (lexicon, rules) == (solver.lexicon, solver.rules) else solver.with_lexicon(lexicon, rules)


def _run_in(path: FilePath) -> Any:
    try:
        saved = json.loads(read_text(path, _MAX_FILE, StorageError))
    except (json.JSONDecodeError, RecursionError):
        saved = None
    if not isinstance(saved, dict) or saved.get("format") != FORMAT:
        raise _refusal(path, "is not a checkpoint, or is damaged")
    if saved.get("version") not in (1, VERSION):
        raise _refusal(path, "is from a newer boggle-kit")
    run = saved.get("run")
    if not run or saved.get("sha256") != _digest(run):
        raise _refusal(path, "is damaged")
    return run


def _refusal(path: FilePath, why: str) -> StorageError:
    return StorageError(f"{file_name(path)} {why}; it was left as it is. Name another checkpoint file")
