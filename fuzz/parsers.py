"""Fuzzes the parsers with atheris: parsers.py TARGET [libFuzzer's flags]. Only a BoggleError may come out."""

import importlib
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

atheris = importlib.import_module("atheris")

with atheris.instrument_imports(include=["boggle"]):
    from pydantic import TypeAdapter, ValidationError

    from boggle import Board, BoggleError, DiceSet, Lexicon, Solver
    from boggle.board.dice.parser import read_dice
    from boggle.game import Puzzle
    from boggle.game.referee.headings import read_list
    from boggle.game.referee.lists import read_table
    from boggle.service.catalogue import Defaults
    from boggle.service.links import link_to
    from boggle.service.play.dealing import NewGame
    from boggle.service.service import Service
    from boggle.service.storage import Store
    from boggle.text.language import Language, language_codes, language_for

WORDS = ["a", "q", "qu", "qua", "at", "tat", "é", "ß", "ıi"]
SOLVERS = {
    language_for(code): Solver(Lexicon(WORDS, language=code), "lab-gui", min_length=1) for code in language_codes()
}
PUZZLE = Puzzle.solved(SOLVERS[language_for("en")], Board.parse("ta/tq"))
FOLDER = tempfile.TemporaryDirectory()
CATALOGUE = Service(Store(Path(FOLDER.name)), Defaults("tiny", Lexicon(WORDS))).catalogue("fuzzer")
NEW_GAME = TypeAdapter(NewGame)


def board(text: str, language: Language) -> None:
    parsed = Board.parse(text, language=language)
    try:
        for printed in str(parsed), parsed.to_grid():
            assert Board.parse(printed, language=language) == parsed, ascii((text, printed, language.code))
        assert SOLVERS[language].score_many([text]) == [SOLVERS[language].solve(parsed).score], ascii(text)
    except BoggleError as error:
        raise AssertionError(ascii((text, language.code))) from error
    SOLVERS[language].check(parsed, text[:4])


def words(text: str, language: Language) -> None:
    lexicon = Lexicon.parse(text, language=language)
    assert all(word in lexicon for word in lexicon), ascii((text, language.code))
    word = next(iter(lexicon))
    assert word in Solver(lexicon, min_length=1).solve(Board([[word]], language=language)).words, ascii(text)


def dice(text: str, language: Language) -> None:
    DiceSet(read_dice(text, False, language).dice, language=language).roll(1, size=(2, 2))


def paper(text: str, _: Language) -> None:
    read_list(text[:2], text, PUZZLE)
    read_table(text)


def link(text: str, _: Language) -> None:
    """The page passes a link's fields on as a request for a game."""
    with suppress(ValidationError):
        asked = NEW_GAME.validate_python(dict(parse_qsl(f"board={text}")))
        board, _notes = CATALOGUE.board(asked, asked.board or "")
        puzzle = CATALOGUE.dealer(asked).set_up(board)
        shared = dict(parse_qsl(urlsplit(link_to(puzzle, "tiny")).query))
        assert Board.parse(shared["board"], language=puzzle.board.language) == puzzle.board, ascii(text)


TARGETS: dict[str, Callable[[str, Language], None]] = {f.__name__: f for f in (board, words, dice, paper, link)}


def main() -> None:
    target, languages = TARGETS[sys.argv.pop(1)], list(SOLVERS)

    def try_one(data: bytes) -> None:
        with suppress(BoggleError):
            target(data[1:].decode(errors="ignore"), languages[sum(data[:1]) % len(languages)])

    atheris.Setup(sys.argv, try_one)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
