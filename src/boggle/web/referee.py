"""The referee's route."""

from dataclasses import replace

from fastapi import APIRouter
from pydantic import BaseModel, Field

from boggle.errors import BoggleError
from boggle.game import Puzzle
from boggle.game.referee import referee
from boggle.game.sheets import Sheet, read_sheet, read_table
from boggle.rules import Rules
from boggle.web import views
from boggle.web.api import Owner
from boggle.web.catalogue import Catalogue
from boggle.web.models import BoardView, EntryView, MinLength, Name, PlayerView, Request, SolveRequest, Word

_MAX_WORDS = 3000


class PaperList(Request):
    name: Name
    words: str = Field(description="Split by lines, commas or spaces")
    min_length: MinLength | None = None


class RefereeRequest(SolveRequest):
    players: list[PaperList] = Field(max_length=30)
    accept: list[Word] = Field(default=[], max_length=100, description="Words to count although the list lacks them")


class TableRequest(Request):
    text: str = Field(description="A CSV with a column a player")


class RefereedPlayer(PlayerView):
    refused: list[EntryView]


class RulingView(BaseModel):
    board: BoardView
    players: list[RefereedPlayer]
    winners: list[str]


def referee_routes(catalogue: Catalogue) -> APIRouter:
    routes = APIRouter(prefix="/referee", tags=["referee"])

    @routes.post("")
    def referee_game(asked: RefereeRequest, owner: Owner) -> RulingView:
        board = catalogue.board(asked, asked.board)
        sheets = [replace(read_sheet(p.name, p.words), min_length=p.min_length) for p in asked.players]
        _limit(sheets)

        def set_up(rules: Rules) -> Puzzle:
            return Puzzle.solved(catalogue.of(owner).solver(asked, rules), board, catalogue.family)

        ruling = referee(set_up, catalogue.rules(asked), sheets, asked.accept)
        players = [
            RefereedPlayer(**dict(views.standing_view(s)), refused=list(map(views.entry_view, ruling.refused[s.name])))
            for s in ruling.standings
        ]
        return RulingView(board=views.board_view(board), players=players, winners=ruling.winners)

    @routes.post("/table")
    def split_table(asked: TableRequest) -> list[PaperList]:
        sheets = read_table(asked.text)
        if not sheets:
            raise BoggleError("that is not a table with a column for each player and their names at the top")
        return [PaperList(name=sheet.name[:40], words=" ".join(sheet.words)) for sheet in sheets]

    return routes


def _limit(sheets: list[Sheet]) -> None:
    words = [word for sheet in sheets for word in sheet.words]
    if len(words) > _MAX_WORDS or any(len(word) > 200 for word in words):
        raise BoggleError(f"this page takes {_MAX_WORDS:,} words of up to 200 letters; `boggle referee` takes more")
