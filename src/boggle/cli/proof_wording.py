"""What `prove` says of its result and its cost."""

from argparse import Namespace

from boggle.text.display import plural
from boggle.workshop import Cost, Proof

_UNITS = {"day": 86_400, "hour": 3600, "minute": 60, "second": 1}


def verdict(proof: Proof, args: Namespace) -> str:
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


def cost_text(cost: Cost) -> str:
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
