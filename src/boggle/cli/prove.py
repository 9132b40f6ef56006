"""List every board that reaches a score, or with no --at-least prove which is the best. The search is exhaustive.
Before a long run it estimates the cost, and asks."""

import sys
from argparse import SUPPRESS, ArgumentParser, Namespace
from contextlib import ExitStack
from dataclasses import asdict

from boggle.cli import INTERRUPTED, loading, options, output, wrapped
from boggle.cli.files import check_outputs
from boggle.cli.progress import progress_bar
from boggle.errors import BoggleError
from boggle.text.display import plural
from boggle.workshop import Cost, Proof, prove

EXAMPLES = """\
  boggle prove --size 3x3
  boggle prove --size 3x4 --at-least 1800 --checkpoint proof.json
  boggle prove --size 4x4 --estimate 100"""

_LONG_WAIT = 300  # seconds
_DECLINED = 1
_UNITS = {"day": 86_400, "hour": 3600, "minute": 60, "second": 1}


def configure(parser: ArgumentParser) -> None:
    number = options.whole_number(1)
    parser.add_argument("--at-least", type=number, metavar="N", help="list every board that reaches this")
    parser.add_argument("--most-words", action="store_true", help="count words, not points")
    parser.add_argument("--estimate", type=number, metavar="N", help="do only N classes, and say what all would cost")
    parser.add_argument("--yes", "-y", action="store_true", help="start a long run without asking")
    parser.add_argument("--dice", help=SUPPRESS)  # `best` has it, so it gets a reason
    options.add_long_run(parser)


def run(args: Namespace) -> int:
    if args.dice:
        raise BoggleError("a proof lets any letter stand on any cell, so it cannot keep to what dice can roll")
    if not args.size:
        raise BoggleError("give the size of the boards, as in --size 3x3")
    check_outputs(args)
    proof = _proof_for(args)
    is_estimate = bool(args.estimate) and not proof.proven
    if args.json:
        output.print_json(_as_json(proof, args))
    elif is_estimate:
        print(wrapped(_cost_text(proof.cost)))
    else:
        width = len(str(proof.boards[0][1])) if proof.boards else 0
        output.print_lines(f"{score:>{width}}  {board.to_text(plain_q=args.plain_q)}" for board, score in proof.boards)
    sys.stdout.flush()  # so that the verdict comes last where both go to one file
    output.note(_verdict(proof, args))
    if proof.interrupted:
        return INTERRUPTED
    return 0 if proof.proven or is_estimate else _DECLINED


def _proof_for(args: Namespace) -> Proof:
    """The proof, as far as it got. The bar makes way for the question, and starts afresh after it."""
    solver = loading.load_solver(args)
    names = "most_words", "plain_q", "threads", "scheduler", "checkpoint"
    with ExitStack() as bar:
        move_bar = bar.enter_context(progress_bar())

        def go_on(cost: Cost) -> bool:
            nonlocal move_bar
            bar.close()
            may_be_long = cost.wait > _LONG_WAIT or cost.standard_error is None
            if may_be_long and not _is_wanted(cost, args):
                return False
            move_bar = bar.enter_context(progress_bar())
            return True

        return prove(
            solver,
            args.size,
            args.at_least,
            sample=args.estimate,
            go_on=None if args.estimate or args.yes else go_on,
            progress=lambda share, note: move_bar(share, note),
            **{name: getattr(args, name) for name in names},
        )


def _is_wanted(cost: Cost, args: Namespace) -> bool:
    """The answer to whether to go on with a long run. Raises BoggleError if nobody can be asked."""
    if not output.can_ask():
        raise BoggleError(f"this is a long run, so it needs --yes. {_cost_text(cost)}")
    print(wrapped(_cost_text(cost)), file=sys.stderr)
    if not args.checkpoint:
        print("With --checkpoint FILE it could be stopped and resumed.", file=sys.stderr)
    print("Go on? [y/N] ", end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")


def _as_json(proof: Proof, args: Namespace) -> dict[str, object]:
    return {
        "boards": [{"board": board.rows, "score": score} for board, score in proof.boards],
        "score_is": "words" if args.most_words else "points",
        "proven": proof.proven,
        "lists_all": proof.lists_all,
        "boards_covered": proof.boards_covered,
        "cost": asdict(proof.cost),
        "interrupted": proof.interrupted,
    }


def _verdict(proof: Proof, args: Namespace) -> str:
    """What has been proven, or else that nothing has."""
    cost = proof.cost
    if not proof.proven:
        resume = "; the same command resumes" if args.checkpoint and not args.estimate else ""
        return f"nothing is proven: it stopped after {cost.classes_done:,} of {cost.classes:,} classes{resume}"
    work = f"It covered all {proof.boards_covered:,} boards in {cost.seconds_spent:,.2f} CPU-seconds"
    return f"proven: {_claim(proof, args)}. {work}"


def _claim(proof: Proof, args: Namespace) -> str:
    board = "{}x{} board".format(*args.size)
    unit = "word" if args.most_words else "point"
    count = len(proof.boards)
    if args.at_least and not count:
        return f"no {board} has {plural(args.at_least, unit)} or more"
    have = "has" if count == 1 else "have"
    if args.at_least:
        return f"{plural(count, board)} {have} {plural(args.at_least, unit)} or more, apart from turns and reflections"
    ties = f"{count:,}" if proof.lists_all else f"at least {count:,}"
    most = plural(proof.boards[0][1], unit)
    return f"no {board} has more than {most}, and {ties} {have} that many, apart from turns and reflections"


def _cost_text(cost: Cost) -> str:
    """The estimate, with what it rests on."""
    workers = plural(cost.workers, "core")
    if cost.standard_error is None:
        least = f"the proof takes at least {_span(cost.seconds)} of CPU time, or {_span(cost.wait)} on {workers}"
        return f"Too few of its {cost.classes:,} classes ended to say more, but {least}."
    return (
        f"Going by {cost.classes_done:,} of its {cost.classes:,} classes, the proof takes about {_span(cost.seconds)} "
        f"of CPU time, give or take {_span(cost.standard_error)}. What is left takes {_span(cost.wait)} on {workers}."
    )


def _span(seconds: float) -> str:
    """The time to two figures, in the largest unit of which it has two."""
    unit, length = next((item for item in _UNITS.items() if seconds >= 2 * item[1]), ("second", 1))
    return plural(round(float(f"{seconds / length:.2g}")), unit)
