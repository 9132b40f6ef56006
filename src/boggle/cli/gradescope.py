"""Write an autograder to upload to Gradescope. It marks each upload on these cases, as `boggle grade` would.

It installs on Gradescope's default image, and fits the smallest container.
"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from boggle.cli import options, output
from boggle.cli.grade import add_assignment, assignment_of
from boggle.errors import BoggleError, quote_some
from boggle.teaching.case_files import read_cases
from boggle.teaching.grader.autograder import container
from boggle.teaching.grader.autograder.archive import AutograderZip
from boggle.teaching.grader.autograder.network import leave_the_network
from boggle.teaching.grader.grader import Assignment
from boggle.text.files import check_writable, file_name, write_bytes

EXAMPLES = """\
  boggle gradescope hidden --out autograder.zip
  boggle gradescope hidden --out autograder.zip --with algs4.jar --contest
  boggle gradescope hidden --out autograder.zip --run 'python3 {submission} {board} {words}'"""

# Gradescope's smallest container has 768 MB, in which the grader must fit as well.
_MEGABYTES = 560
_MINUTES, _MOST_MINUTES = 10, 40
_PLAIN_FLAGS = "timeout", "memory", "part"


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("cases", type=Path, metavar="CASES", help="a folder from `boggle cases`")
    parser.add_argument("--out", type=Path, required=True, metavar="FILE.zip", help="the autograder")
    add_assignment(parser)
    parser.add_argument(
        "--memory",
        type=options.whole_number(256),
        default=_MEGABYTES,
        metavar="MB",
        help=f"for one process (default: {_MEGABYTES}, which suits the smallest container)",
    )
    parser.add_argument(
        "--minutes",
        type=options.whole_number(1),
        default=_MINUTES,
        metavar="N",
        help=f"the autograder's timeout, as set on Gradescope (default: {_MINUTES})",
    )
    parser.add_argument("--contest", action="store_true", help="time the correct programs for the leaderboard")
    parser.add_argument(
        "--apt", action="append", default=[], metavar="PACKAGE", help="install this too, for --run or --build"
    )


def run(args: Namespace) -> int:
    if args.out.suffix.lower() != ".zip":
        raise BoggleError("--out must name a .zip file, as in --out autograder.zip")
    check_writable(args.out)
    if args.minutes > _MOST_MINUTES:
        raise BoggleError(f"--minutes can be at most {_MOST_MINUTES}, which is all that Gradescope allows")
    flags = [f"--{name}={value}" for name in _PLAIN_FLAGS if (value := getattr(args, name)) is not None]
    plan = container.Plan(args.minutes * 60, args.contest, flags)
    archive = AutograderZip(plan, _assignment(args), args.cases, args.rubric)
    if archive.unknown_programs and not args.apt:
        programs = quote_some(archive.unknown_programs)
        raise BoggleError(f"Gradescope's image may lack {programs}; name its package with --apt")
    write_bytes(args.out, archive.contents(args.apt))
    if archive.jars:
        output.note(f"packed {quote_some([jar.name for jar in archive.jars])} from CLASSPATH")
    print(f"Wrote {file_name(args.out)}. It holds the answer keys, so keep it from the students.")
    print("Upload it on the assignment's Configure Autograder page, and try it with Test Autograder.")
    return 0


def check_image() -> None:
    """setup.sh ends with this. A missing tool then fails the build, which the teacher sees, and not each upload."""
    try:
        with container.opened_plan() as (_, flags):
            _assignment(_parsed(flags))
        leave_the_network()
    except BoggleError as error:
        raise SystemExit(f"boggle: {error}") from None


def mark_upload(user: str) -> None:
    """run_autograder calls this. `user` is the one that setup.sh made to run the programs."""
    with container.reporting_failure(), container.opened_plan() as (plan, flags):
        args = _parsed(flags)
        assignment = _assignment(args)
        container.mark(plan, assignment, container.confinement_for(assignment, args.memory, user))


def _assignment(args: Namespace) -> Assignment:
    return assignment_of(args, lambda: read_cases(args.cases))


def _parsed(flags: list[str]) -> Namespace:
    parser = ArgumentParser()
    configure(parser)
    return parser.parse_args([container.CASES, "--out=", *flags])
