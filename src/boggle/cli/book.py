"""Make a booklet of puzzles as a PDF. THEMES is a table, a workbook or a Markdown list, with a row or a column for
each theme, or a row for each word. Exits 2 if a row is bad, and 1 if some puzzle could not be made; the book then
has the others."""

import os
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from dataclasses import replace

from boggle.board.dice import seed_or_new
from boggle.cli import BAD_INPUT, INTERRUPTED, loading, options, orders, output
from boggle.cli.files import check_outputs
from boggle.cli.progress import progress_bar
from boggle.cli.stopping import finishing_first
from boggle.errors import BoggleError
from boggle.text.display import plural
from boggle.text.files import file_name, write_bytes
from boggle.workshop import printing
from boggle.workshop.puzzles.book import Book, BookMaker, usual_size
from boggle.workshop.puzzles.sheet import Sheet, default_title
from boggle.workshop.puzzles.themes import MAX_THEMES_TEXT, ThemeTable, check_side, read_themes
from boggle.workshop.runs import check_seconds

EXAMPLES = """\
  boggle book themes.csv --out book.pdf --title "Winter puzzles"
  boggle book themes.csv --out book.pdf --per-page 2 --paper letter --fit --seed 7
  boggle book themes.csv --out book.pdf --large-print --app https://example.org/boggle/

themes.csv:
  title,words,size,difficulty
  Space,"Saturn, comet, orbit",5x5,easy
  Christmas,Santa sleigh holly"""


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("themes", metavar="THEMES", help="the table; - is standard input")
    parser.add_argument("--out", metavar="FILE.pdf", help="the book to write")
    parser.add_argument("--title", type=orders.title, help="default: any title above the table")
    parser.add_argument("--per-page", type=int, choices=[1, 2, 4], default=1, help="puzzles a page (default: 1)")
    orders.add_printing(parser)
    orders.add_demands(parser)
    parser.add_argument("--seconds", type=float, default=10, metavar="S", help="for each puzzle (default: 10)")
    options.add_json(parser, "print the puzzles as JSON")


def run(args: Namespace) -> int:
    _check_flags(args)
    app = orders.load_app(args)
    table = _load_table(args.themes, args.column)
    maker = _load_maker(args)
    title = args.title or table.title or default_title(maker.solver.lexicon.language)
    if args.out:
        title = orders.printable_title(title)
    table = maker.with_sound_words(table)
    output.note_on_file(args.themes, table.notes)
    if problems := maker.problems(table, _unprintable_in(table) if args.out else ()):
        output.note_on_file(args.themes, problems)
        return BAD_INPUT

    with progress_bar() as progress:
        book = maker.book(table.themes, progress)
    with finishing_first():
        grown = [f"{theme.name}: {note}" for theme, sheet in book.made for note in maker.notes_on_size(theme, sheet)]
        output.note_on_file(args.themes, grown + book.notes)
        sheets = [sheet for _, sheet in book.made]
        links = orders.links_to(sheets, app, args)
        if args.out and sheets:
            write_bytes(args.out, _typeset(title, sheets, links, args))
        if args.json:
            output.print_json(_json_of(book, title, links, maker.seed))
        output.note(_summary(book, len(table.themes), maker.seed, args.out))
    if book.interrupted:
        return INTERRUPTED
    return 1 if book.unmet else 0


def _check_flags(args: Namespace) -> None:
    if not args.out and not args.json:
        raise BoggleError("say where the book goes, as in --out book.pdf")
    check_outputs(args)
    check_seconds(args.seconds)
    if args.out:
        if os.path.splitext(args.out)[1].lower() not in (".pdf", ""):
            raise BoggleError(f"a book is a PDF, so {file_name(args.out)} must end in .pdf")
        printing.check_installed()


def _load_table(path: str, columns: Sequence[str]) -> ThemeTable:
    text = loading.load_table(path, MAX_THEMES_TEXT)
    try:
        return read_themes(text, columns=columns)
    except BoggleError as error:
        raise BoggleError(f"{file_name(path)}: {error}") from None


def _load_maker(args: Namespace) -> BookMaker:
    solver = loading.load_solver(args)
    dice = orders.load_dice(args)
    usual = orders.load_order(args, dice, usual_size(solver.rules))
    check_side(usual.size)
    seed = seed_or_new(args.seed)
    return BookMaker(solver, usual, dice, seed, args.seconds, grows=not (args.size or dice))


def _unprintable_in(table: ThemeTable) -> set[str]:
    from boggle.workshop.printing.typesetting import unprintable

    return unprintable(table.texts)


def _typeset(title: str, sheets: Sequence[Sheet], links: Sequence[str | None], args: Namespace) -> bytes:
    from boggle.workshop.printing import pages
    from boggle.workshop.printing.typesetting import typeset

    layout = pages.Layout(paper=args.paper, per_page=args.per_page, large_print=args.large_print)
    values, notes = pages.document(title, sheets, links, layout)
    for note in notes:
        output.note(note)
    return typeset("book", values)


def _json_of(book: Book, title: str, links: Sequence[str | None], seed: int) -> dict[str, object]:
    puzzles = []
    for (theme, sheet), link in zip(book.made, links, strict=True):
        whole = replace(sheet, left_out=[*theme.left_out, *sheet.left_out])
        puzzles.append(whole.to_json() | {"link": link})
    unmet = [{"row": theme.row, "title": theme.title, "reason": reason} for theme, reason in book.unmet]
    return {"title": title, "seed": seed, "puzzles": puzzles, "unmet": unmet}


def _summary(book: Book, ordered: int, seed: int, out: str | None) -> str:
    if not book.made:
        return "no puzzle was made, so nothing was written"
    count = plural(ordered, "puzzle") if len(book.made) == ordered else f"{len(book.made)} of {ordered} puzzles"
    done = f"wrote {count} to {file_name(out)}" if out else f"made {count}"
    return f"{done}; --seed {seed} gives the same boards again"
