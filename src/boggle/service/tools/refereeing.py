"""Scores a game that was played on paper, from lists that a form holds."""

from collections import Counter
from dataclasses import dataclass, field
from functools import partial
from typing import Annotated

from annotated_types import MaxLen

from boggle.errors import BoggleError
from boggle.game import Puzzle
from boggle.game.referee.headings import Doubt, Settled
from boggle.game.referee.lists import PlayerList, read_table
from boggle.game.referee.result import RefereedGame, referee
from boggle.game.referee.written_words import spelt_out, split_into_words, words_in
from boggle.service import views
from boggle.service.catalogue import Catalogue
from boggle.service.requests import (
    MAX_NAME,
    MAX_WORD,
    BoardRequest,
    Doc,
    LongText,
    MinLength,
    Name,
    Notes,
    Word,
    WordRules,
)
from boggle.service.views import BoardView, EntryView, PlayerView, WordView, board_view
from boggle.text.strings import t

_MAX_WORDS = 3000


@dataclass(frozen=True, kw_only=True)
class PaperList:
    name: Name
    words: Annotated[LongText, Doc("Split by lines, commas or spaces")]
    min_length: MinLength | None = None
    from_table: Annotated[
        bool,
        Doc("The name is the top of a table's column. The game is refused if such names look like words of the board."),
    ] = False
    count: Annotated[list[LongText], MaxLen(_MAX_WORDS), Doc("The texts of doubts that are words")] = field(
        default_factory=list
    )
    skip: Annotated[list[LongText], MaxLen(_MAX_WORDS), Doc("The texts of doubts that are headings or remarks")] = (
        field(default_factory=list)
    )


@dataclass(frozen=True, kw_only=True)
class RefereeRequest(BoardRequest):
    players: Annotated[list[PaperList], MaxLen(30)]
    accept: Annotated[list[Word], MaxLen(100), Doc("Words to count although the list lacks them")] = field(
        default_factory=list
    )


@dataclass(frozen=True, kw_only=True)
class ClaimRequest(BoardRequest):
    players: Annotated[list[PaperList], MaxLen(30)] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class TableRequest(WordRules):
    text: Annotated[LongText, Doc("A CSV with a column a player")]


@dataclass(frozen=True, kw_only=True)
class RefereedPlayer(PlayerView):
    refused: list[EntryView]


@dataclass(frozen=True, kw_only=True)
class PlayersDoubt(Doubt):
    player: Annotated[int, Doc("Their place among the players, from 0")]


@dataclass(frozen=True, kw_only=True)
class RefereedGameView:
    board: BoardView
    players: list[RefereedPlayer]
    doubts: Annotated[list[PlayersDoubt], Doc("What can be read both ways. Send each text back in `count` or `skip`.")]
    winners: Annotated[list[str], Doc("None while there are doubts")]
    missed: Annotated[
        list[WordView], Doc("What nobody wrote down: everyday words first, and the best first among them")
    ]
    accepted: Annotated[list[EntryView], Doc("What became of each word of `accept`, in order")]
    notes: Notes


@dataclass(frozen=True, kw_only=True)
class ListInFull:
    text: Annotated[str, Doc("With its shorthand spelt out")]
    skipped: Annotated[list[list[str]], Doc("The runs of words in it that are no entries, such as headings")]


@dataclass(frozen=True, kw_only=True)
class Claimable:
    board: BoardView
    words: list[WordView]
    lists: Annotated[list[ListInFull], Doc("One for each player")]


@dataclass(frozen=True, kw_only=True)
class TableView:
    players: list[PaperList]
    notes: Notes


def referee_game(catalogue: Catalogue, asked: RefereeRequest) -> RefereedGameView:
    """Each player's score, with the words that were struck out or refused."""
    board, notes = catalogue.board(asked, asked.board)
    lists = list(map(_list_on, asked.players))
    puzzle_under = partial(catalogue.with_house_words(asked.house).puzzle, asked, board)
    return _view_of(referee(puzzle_under, catalogue.rules(asked), lists, asked.accept, _check_limits), notes)


def words_to_claim(catalogue: Catalogue, asked: ClaimRequest) -> Claimable:
    """The words that the referee would count on this board, and the lists so far as it would read them."""
    _check_limits([word for paper in asked.players for word in words_in(paper.words)])
    board, _ = catalogue.board(asked, asked.board)
    puzzle = catalogue.with_house_words(asked.house).puzzle(asked, board)
    return Claimable(
        board=board_view(puzzle.board, puzzle.rules),
        words=views.word_views(puzzle.answers),
        lists=[_in_full(_list_on(paper), puzzle) for paper in asked.players],
    )


def _list_on(paper: PaperList) -> PlayerList:
    return PlayerList(paper.name, paper.words, paper.min_length, paper.from_table, Settled(paper.count, paper.skip))


def _in_full(paper: PlayerList, puzzle: Puzzle) -> ListInFull:
    """A word that is in doubt counts as an entry here. The scoring will ask about it."""
    language = puzzle.board.language
    text = "\n".join(map(str.rstrip, spelt_out(paper.text, language).splitlines()))
    headings = [words_in(piece, language) for piece in paper.read(puzzle).skipped]
    units_of_points = Counter(split_into_words(text)) - Counter(words_in(text, language))
    return ListInFull(text=text, skipped=headings + [[unit] for unit in units_of_points.elements()])


def split_table(catalogue: Catalogue, asked: TableRequest) -> TableView:
    """A list for each column, to show and then to send to `referee_game`, which has the board to judge its name by."""
    lists, notes = read_table(asked.text, catalogue.language(asked))
    if not lists:
        raise BoggleError(t("that is not a table with a column for each player and their names at the top"))
    papers = [PaperList(name=player.name[:MAX_NAME], words=player.text, from_table=True) for player in lists]
    return TableView(players=papers, notes=notes)


def _check_limits(words: list[str]) -> None:
    if len(words) > _MAX_WORDS or any(len(word) > MAX_WORD for word in words):
        raise BoggleError(
            t(
                "this page takes {most} words of up to {longest} letters; `boggle referee` takes more",
                most=_MAX_WORDS,
                longest=MAX_WORD,
            )
        )


def _view_of(game: RefereedGame, notes: list[str]) -> RefereedGameView:
    players = []
    for standing in game.standings:
        refused = [views.entry_view(entry) for entry in game.refused[standing.name]]
        players.append(RefereedPlayer(**vars(views.standing_view(standing)), refused=refused))
    return RefereedGameView(
        board=board_view(game.puzzle.board, game.puzzle.rules),
        players=players,
        doubts=[
            PlayersDoubt(**vars(doubt), player=place)
            for place, read in enumerate(game.read.values())
            for doubt in read.doubts
        ],
        winners=game.winners,
        missed=views.word_views(game.missed),
        accepted=[views.entry_view(entry) for entry in game.accepted],
        notes=notes
        + [t("{name}: {note}", name=name, note=note) for name, read in game.read.items() for note in read.notes],
    )
