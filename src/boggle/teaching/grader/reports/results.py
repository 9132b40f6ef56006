"""The marks for a teacher, a script, a spreadsheet and Gradescope."""

import csv
import io
import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path

from boggle.teaching.grader.marks import Marks, Place
from boggle.teaching.grader.reports.feedback import feedback_page
from boggle.teaching.grader.reports.findings import findings
from boggle.teaching.grader.reports.gradescope import results_json
from boggle.teaching.grader.rubric import Rubric
from boggle.text.display import printable
from boggle.text.files import json_in, write_text
from boggle.text.tables import text_cell

Places = Mapping[str, Place]
_RESULTS = "results.json", "gradebook*.csv", "feedback/*.html", "gradescope/*/results.json"


def as_json(marks: Marks, place: Place | None) -> dict[str, object]:
    return {
        "name": marks.name,
        "id": marks.id,
        "late": marks.is_late,
        "marks": marks.marks,
        "out_of": marks.out_of,
        "rubric": [asdict(score) for score in marks.scores],
        "for_a_person": marks.for_a_person,
        "passed": marks.passed,
        "total": marks.total,
        "mistakes": marks.mistakes,
        "seconds": marks.seconds,
        "notes": marks.notes,
        "examples": [asdict(example) for example in marks.examples],
        "failed": {result.name: result.problem for result in marks.results if result.problem},
        "boards": {result.name: result.board for result in marks.results if result.board},
        "confined": marks.confined,
        "contest": place and asdict(place),
    }


def summary(everyone: Sequence[Marks], places: Places) -> Iterator[str]:
    """The lines for the terminal."""
    for marks in everyone:
        cases = f"{marks.passed} of {marks.total} cases, {marks.seconds:.1f} s"
        yield f"{printable(marks.name)}: {cases}; {marks.marks:g} of {marks.out_of:g} marks"
        if marks.marks and (lost := [score for score in marks.scores if score.marks < score.out_of]):
            yield f"  Lost: {', '.join(f'{score.name} ({score.out_of:g})' for score in lost)}"
        yield from (f"  {line}" for line in findings(marks))
    if places:
        yield "\nThe contest, by median time. Programs that noise cannot part share a rank."
    for name, place in sorted(places.items(), key=lambda entry: (entry[1].rank, entry[1].seconds)):
        times = f"{place.seconds:.3f} s ({place.fastest:.3f} to {place.slowest:.3f})"
        yield f"  {place.rank:>3}  {times}  {printable(name)}"
    if len(everyone) > 1:
        counts = Counter(mistake for marks in everyone for mistake in marks.mistakes).most_common()
        mistakes = f" Mistakes: {', '.join(f'{name} ({count})' for name, count in counts)}." if counts else ""
        yield f"\n{sum(marks.is_right for marks in everyone)} of {len(everyone)} pass every case.{mistakes}"
    if left := dict.fromkeys(part for marks in everyone for part in marks.for_a_person):
        yield f"Only a person can judge: {'; '.join(left)}."


def write_reports(folder: Path, everyone: Sequence[Marks], places: Places, rubric: Rubric) -> None:
    """The table of marks, and each student's feedback and results.json. For one student, that is also at the top."""
    files = {"marks.csv": _marks_table(everyone, places)}
    files["rubric-used.toml"] = rubric.text(sorted({marks.handout for marks in everyone}))
    for marks, name in zip(everyone, _file_names(everyone), strict=True):
        files[f"feedback/{name}.html"] = feedback_page(marks, places.get(marks.name))
        files[f"gradescope/{name}/results.json"] = results_json(marks, places.get(marks.name))
    if len(everyone) == 1:
        files["results.json"] = results_json(everyone[0], places.get(everyone[0].name))
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_text(folder / name, text)


@contextmanager
def replacing_results(folder: Path, record: Path, keep: Iterable[Path]) -> Iterator[None]:
    """After the block, remove what an earlier run wrote and this one did not, since its marks may no longer hold.

    `record` lists those files. One that someone has changed since, or that is in `keep`, stays.
    """

    def times() -> dict[str, int]:
        files = (file for pattern in _RESULTS for file in folder.glob(pattern))
        return {file.relative_to(folder).as_posix(): file.stat().st_mtime_ns for file in files}

    before = times()
    earlier = json_in(record.read_text(encoding="utf-8")) if record.exists() else None
    yield
    now, kept = times(), {path.resolve() for path in keep}
    for name, time in earlier.items() if isinstance(earlier, dict) else ():
        if now.get(name) == time and (folder / name).resolve() not in kept:
            (folder / name).unlink()
    write_text(record, json.dumps({name: time for name, time in now.items() if before.get(name) != time}))


def _file_names(everyone: Sequence[Marks]) -> Iterator[str]:
    """A name for each that is safe on any system, and differs from the others in more than its case."""
    taken = set()
    for marks in everyone:
        name = stem = re.sub(r"[^\w.-]+|^\.", "_", marks.name)[:60]
        number = 1
        while name.casefold() in taken:
            number += 1
            name = f"{stem}-{number}"
        taken.add(name.casefold())
        yield name


def _marks_table(everyone: Sequence[Marks], places: Places) -> str:
    rows = [_row(marks, places.get(marks.name)) for marks in everyone]
    text = io.StringIO()
    text.write("\ufeff")  # without this, Excel misreads accents
    writer = csv.DictWriter(text, rows[0])
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def _row(marks: Marks, place: Place | None) -> dict[str, object]:
    return {
        "name": text_cell(marks.name),
        "id": text_cell(marks.id or ""),
        "marks": f"{marks.marks:g}",
        "out_of": f"{marks.out_of:g}",
        "percent": round(100 * marks.marks / marks.out_of) if marks.out_of else "",
        "lost": " ".join(score.name for score in marks.scores if score.marks < score.out_of),
        "late": "yes" if marks.is_late else "",
        "passed": marks.passed,
        "total": marks.total,
        "mistakes": " ".join(marks.mistakes),
        "seconds": marks.seconds,
        "rank": place.rank if place else "",
        "contest_seconds": round(place.seconds, 3) if place else "",
        "notes": text_cell("; ".join(note.partition("\n")[0] for note in marks.notes)),
        "confined": "yes" if marks.confined else "no",
    }
