"""Mark students' solvers, and name each one's mistakes. Give files, folders, or a course site's download.

With no --run, each is a handout's class in Java or Python: BogglePlayer, the contest's OnePlayer, or BoggleSolver.
"""

import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from boggle import teaching
from boggle.board.dice import seed_or_new
from boggle.cli import options, output
from boggle.cli.cases import cases_for
from boggle.cli.progress import progress_bar
from boggle.errors import BoggleError, quote_some
from boggle.solver import usable_cores
from boggle.teaching.case_files import read_cases
from boggle.teaching.cases import CaseSet
from boggle.teaching.grader.commands import Command, Commands
from boggle.teaching.grader.grader import Assignment, Grader
from boggle.teaching.grader.intake.submissions import Submission, digest_of, submissions_at
from boggle.teaching.grader.journal import Journal
from boggle.teaching.grader.marks import FEWEST_ROUNDS, ROUNDS, Marks
from boggle.teaching.grader.reports import results
from boggle.teaching.grader.reports.gradebook import Gradebook
from boggle.teaching.grader.rubric import Rubric
from boggle.teaching.grader.running import building
from boggle.teaching.grader.running.confinement import Confinement
from boggle.text.display import plural
from boggle.text.files import file_name, read_text, write_text

EXAMPLES = """\
  boggle grade class/* --out marks
  boggle grade submissions.zip --part 1 --gradebook grades.csv --out marks
  boggle grade --run 'python3 {submission} {board} {words}' class/*.py --cases hidden
  boggle grade --build 'g++ -O2 *.cpp -o solver' --run './solver {board} {words}' class/*.zip --contest"""

_PROGRESS = ".progress"
_SEED = "seed.txt"
_MAKING_CASES = "words language add_words ban_words rules min_length size plain_q dice seed unfiltered"


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("submissions", nargs="+", type=Path, metavar="SUBMISSION")
    add_assignment(parser)
    parser.add_argument("--cases", type=Path, metavar="DIR", help="from `boggle cases` (default: make a set)")
    parser.add_argument("--out", type=Path, metavar="DIR", help="write the marks and the feedback here, and resume")
    parser.add_argument("--gradebook", type=Path, metavar="FILE", help="fill a copy of Canvas's or Moodle's, in --out")
    parser.add_argument("--assignment", metavar="NAME", help="the gradebook's column, if it has several")
    parser.add_argument(
        "--memory", type=options.whole_number(256), default=2048, metavar="MB", help="for one process (default: 2048)"
    )
    parser.add_argument("--contest", action="store_true", help="also rank the correct programs by speed")
    rounds = options.whole_number(FEWEST_ROUNDS)
    parser.add_argument("--rounds", type=rounds, metavar="N", help=f"of the contest (default: {ROUNDS})")
    parser.add_argument("--no-sandbox", action="store_true", help="do not confine the programs")
    parser.add_argument("--as-user", metavar="NAME", help="with --no-sandbox, for root: run the programs as this user")
    parser.add_argument("--threads", type=options.whole_number(1), metavar="N", help="default: one for each core")
    options.add_json(parser)
    options.add_words(parser)
    options.add_rules(parser)
    options.add_min_length(parser)
    options.add_shape(parser)
    options.add_dice(parser)
    options.add_unfiltered(parser)
    parser.set_defaults(rules=None)


def add_assignment(parser: ArgumentParser) -> None:
    """The flags that `assignment_of` reads, but for --contest, which each command describes in its own way."""
    parser.add_argument("--run", metavar="COMMAND", help="with {submission}, {board}, {words} and {min} filled in")
    parser.add_argument("--build", metavar="COMMAND", help="run first, in a copy of each submission")
    parser.add_argument(
        "--with", dest="given", type=Path, action="append", default=[], metavar="FILE", help="add this to each one"
    )
    parser.add_argument("--part", type=int, choices=[1], help="mark only the lab's first part")
    parser.add_argument("--rubric", type=Path, metavar="FILE", help="the marks for each line, as TOML")
    parser.add_argument("--timeout", type=float, default=5, metavar="S", help="CPU time for one case (default: 5)")


def run(args: Namespace) -> int:
    ours = list(filter(None, (args.cases, args.out, args.gradebook, args.rubric)))
    submissions = submissions_at(args.submissions, [*ours, *args.given])
    gradebook = _gradebook(args)
    args.contest = args.contest or bool(args.rounds)
    assignment = assignment_of(args, partial(_cases, args))
    tools = assignment.tools()
    secrets = [*ours, *(path for each in submissions for path in each.paths)]
    confinement = Confinement(tools, secrets, args.memory, not args.no_sandbox, args.as_user)
    if confinement.warning:
        output.note(confinement.warning)
    journal = Journal(args.out and args.out / _PROGRESS, _described(assignment, tools, args))
    sys.setswitchinterval(0.0005)  # or a thread that seeks a mistake would hold up the others between their cases
    with _saying_how_to_resume(args.out), progress_bar() as progress:
        grader = Grader(assignment, confinement, journal, progress)
        marks = grader.mark_all(submissions, 1 if args.as_user else args.threads or usable_cores())
        places = _race(grader, submissions, marks, args.rounds) if args.contest else {}
    if journal.resumed:
        output.note(f"took the marks of {plural(journal.resumed, 'unchanged submission')} from the last run")
    if len(marks) == len(args.submissions) == 1 and not marks[0].passed and _may_be_a_class(args.submissions[0]):
        output.note(f"took the folder for one submission; to mark each thing in it, give {args.submissions[0]}/*")
    if marks and args.out:
        with results.replacing_results(args.out, args.out / _PROGRESS / "written.json", keep=ours):
            results.write_reports(args.out, marks, places, assignment.rubric)
            for line in gradebook.fill(args.out, marks) if gradebook else []:
                output.note(line)
    if marks:
        _report(marks, places, assignment, args)
    if grader.unmarked:
        causes = "; ".join(dict.fromkeys(grader.unmarked.values()))
        raise BoggleError(f"{causes}. Until then there is no mark for {quote_some(sorted(grader.unmarked))}")
    return 0


def _may_be_a_class(path: Path) -> bool:
    return path.is_dir() and sum(entry.is_dir() or entry.suffix == ".zip" for entry in path.glob("[!._]*")) > 1


def _gradebook(args: Namespace) -> Gradebook | None:
    if args.gradebook and not args.out:
        raise BoggleError("--gradebook needs --out DIR, where its filled copy is written")
    if args.assignment and not args.gradebook:
        raise BoggleError("--assignment names a column of --gradebook FILE")
    return Gradebook.read(args.gradebook, args.assignment) if args.gradebook else None


def _report(marks: list[Marks], places: results.Places, assignment: Assignment, args: Namespace) -> None:
    if args.json:
        everyone = [results.as_json(each, places.get(each.name)) for each in marks]
        output.print_json({"submissions": everyone, "confined": not args.no_sandbox, "seed": assignment.cases.seed})
    else:
        output.print_lines(results.summary(marks, places))
        where = f"are in {file_name(args.out)}" if args.out else "are written with --out DIR"
        print(f"The table of marks and each student's feedback {where}.")


@contextmanager
def _saying_how_to_resume(out: Path | None) -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        output.note("stopped; the same command resumes" if out else "stopped; with --out DIR, a run can resume")
        raise


def assignment_of(args: Namespace, cases: Callable[[], CaseSet]) -> Assignment:
    """The cases are got last, so that a slip in a flag is refused at once."""
    if args.contest and args.part:
        raise BoggleError("the lab's first part has no contest; drop --contest or --part")
    if not 0 < args.timeout <= 3600:
        raise BoggleError("--timeout must be over 0, and at most 3600 seconds")
    for path in args.given:
        if not path.exists():
            raise BoggleError(f"--with names {file_name(path)}, which is not there")
    commands = None if args.run is None else Commands.read(args.run, args.build)
    build = Command.read(args.build, "--build", ("submission",)) if args.build and not commands else None
    if args.part and commands:
        raise BoggleError("--part is for the lab's BogglePlayer, which needs no --run")
    rubric = Rubric.read(args.rubric, is_part_one=bool(args.part))
    given = [Path(os.path.abspath(path)) for path in args.given]
    return Assignment(cases(), commands, build, given, args.timeout, rubric)


def _make_folder(folder: Path) -> None:
    try:
        (folder / _PROGRESS).mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BoggleError(f"cannot write to {file_name(folder)}: {error.strerror}") from None


def _cases(args: Namespace) -> CaseSet:
    if args.out:
        _make_folder(args.out)
    if args.cases:
        for name in _MAKING_CASES.split():
            if getattr(args, name) not in (None, []) and getattr(args, name) is not False:
                raise BoggleError(
                    f"--cases has its own list and rules; give --{name.replace('_', '-')} to `boggle cases`"
                )
        return read_cases(args.cases)
    args.rules = args.rules or "classic"
    return cases_for(args, _seed(args.seed, args.out and args.out / _SEED))


def _seed(given: int | None, file: Path | None) -> int:
    """A new one, since anyone can make the keys of a known seed. The file keeps it, so that a run can resume."""
    if given is None and file and file.exists():
        try:
            return int(read_text(file, 1000, BoggleError))
        except ValueError:
            raise BoggleError(f"{file_name(file)} holds no seed; delete it to draw a new one") from None
    seed = seed_or_new(given)
    if file:
        write_text(file, f"{seed}\n")
    elif given is None:
        output.note(f"the cases are those of --seed {seed}")
    return seed


def _described(assignment: Assignment, tools: list[Path], args: Namespace) -> object:
    """All that a program's results depend on, in a form whose repr is the same in every run. Weights are not."""
    cases = assignment.cases
    given = [*assignment.given, *(tool for tool in (*tools, *building.class_path()) if tool.is_file())]
    code = sorted(file for file in Path(teaching.__file__).parent.rglob("*") if file.suffix in (".py", ".java"))
    return (
        (cases.cases, cases.words, cases.all_words, cases.seed, cases.rules.min_length),
        (assignment.commands, assignment.build, assignment.seconds, args.part, args.memory),
        (args.no_sandbox, args.as_user, digest_of([*given, *code])),
    )


def _race(grader: Grader, submissions: list[Submission], marks: list[Marks], rounds: int | None) -> results.Places:
    right = {own.name: own for own in marks if own.may_race}
    places = grader.race([submission for submission in submissions if submission.name in right], rounds or ROUNDS)
    for name in right.keys() - places.keys():
        right[name].notes.append("it has no rank: with the contest's longer list, it was wrong, failed or timed out")
    return places
