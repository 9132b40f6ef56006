"""Roll and score many boards: the spread of scores, and each word's chance. Ctrl-C prints the result so far."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from itertools import islice

from boggle.cli import INTERRUPTED, loading, options, output
from boggle.cli.files import check_outputs
from boggle.cli.progress import progress_bar
from boggle.errors import BoggleError
from boggle.text.display import plural, wrap_words
from boggle.text.files import write_text
from boggle.workshop import Stats, stats
from boggle.workshop.records.chart import histogram_svg
from boggle.workshop.records.stats import PERCENTILES

EXAMPLES = """\
  boggle stats --boards 1000000 --seed 1
  boggle stats --boards 10000000 --dice big --csv chances.csv --histogram scores.svg"""

_LONGEST_BAR = 50


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--boards", type=options.whole_number(1), default=100_000, metavar="N", help="default: 100000")
    parser.add_argument("--csv", metavar="FILE", help="write each word's chance of appearing")
    parser.add_argument("--histogram", metavar="FILE.svg", help="write the histogram as an image")
    options.add_dice(parser)
    options.add_long_run(parser)


def run(args: Namespace) -> int:
    if args.histogram and not args.histogram.lower().endswith(".svg"):
        raise BoggleError("the histogram is an SVG image, so its file's name must end in .svg")
    check_outputs(args)
    flags = {name: getattr(args, name) for name in ("size", "seed", "threads", "scheduler", "checkpoint")}
    solver = loading.load_solver(args)
    dice = loading.load_dice(args)
    with progress_bar() as progress:
        result = stats(solver, args.boards, dice=dice, progress=progress, **flags)

    try:
        _write_files(result, args)
    finally:  # a file that cannot be written must not cost the result
        print(output.json_text(result.to_json()) if args.json else "\n".join(_report(result)))
    if result.boards < args.boards:
        output.note(f"stopped after {result.boards:,} of {args.boards:,} boards")
        return INTERRUPTED
    return 0


def _write_files(result: Stats, args: Namespace) -> None:
    if args.csv:
        rows = (f"{word},{count},{count / result.boards:.6g}\n" for word, count in result.boards_by_word.items())
        table = "word,boards,chance\n" + "".join(rows)
        # Without the byte-order mark, Excel misreads accents. Other programs are spared it where they can be.
        write_text(args.csv, table if table.isascii() else f"\ufeff{table}")
    if args.histogram:
        write_text(args.histogram, histogram_svg(result))


def _report(result: Stats) -> Iterator[str]:
    """The lines for people: the averages, a histogram and the likeliest words."""
    summary = result.to_json()
    yield f"{plural(result.boards, 'board')}, seed {result.seed}"
    yield "Mean score {mean_score:.2f} (standard deviation {standard_deviation:.1f})".format_map(summary)
    yield "Mean words {mean_words:.2f}".format_map(summary)
    yield "Percentiles  " + "  ".join(f"{percent}%:{result.percentile(percent)}" for percent in PERCENTILES)
    yield "Boards with no word: {empty_share:.4%}".format_map(summary)
    yield f"Best board: {result.best_board}, {plural(max(result.boards_by_score), 'point')}\n"
    bins = result.histogram()
    tallest = max(count for *_, count in bins)
    for low, high, count in bins:
        bar = "█" * round(_LONGEST_BAR * count / tallest)
        yield f"{low:>6} to {high:<6} {count / result.boards:6.1%} {bar}".rstrip()
    yield "\nLikeliest words:"
    yield from wrap_words(
        f"{word}({count / result.boards:.1%})" for word, count in islice(result.boards_by_word.items(), 12)
    )
