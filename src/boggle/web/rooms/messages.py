"""What crosses a room's WebSocket. docs/together.md describes the conversation."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, TypeAdapter

from boggle.web.models import (
    BoardView,
    ClockView,
    EntryView,
    MinLength,
    Name,
    PlayerView,
    Request,
    Settings,
    Word,
    WordView,
)

MAX_MESSAGE_BYTES = 4096

Phase = Literal["lobby", "countdown", "playing", "reveal"]


class RoomSettings(Settings):
    rounds: int = Field(default=3, ge=1, le=20)


class NewRoom(Request):
    name: Name


class RoomCode(BaseModel):
    code: str


class Join(Request):
    type: Literal["join"]
    name: Name


class Leave(Request):
    type: Literal["leave"]


class EnterWord(Request):
    type: Literal["word"]
    word: Word
    round_id: Name


class HostCommand(Request):
    """Only the host may send one of these."""


class Start(HostCommand):
    """The next round; after a match's last, a rematch."""

    type: Literal["start"]


class Finish(HostCommand):
    type: Literal["finish"]


class Configure(HostCommand):
    type: Literal["settings"]
    settings: RoomSettings


class AddComputer(HostCommand):
    type: Literal["add-computer"]
    opponent: Name


class Handicap(HostCommand):
    type: Literal["handicap"]
    seat: Name
    min_length: MinLength | None


class Remove(HostCommand):
    type: Literal["remove"]
    seat: Name


class Allow(HostCommand):
    type: Literal["allow"]
    word: Word


Command = Join | Leave | EnterWord | Start | Finish | Configure | AddComputer | Handicap | Remove | Allow
COMMAND: TypeAdapter[Command] = TypeAdapter(Annotated[Command, Field(discriminator="type")])


class SeatView(BaseModel):
    id: str
    name: str
    opponent: str | None
    min_length: int | None
    present: bool
    total: int
    play: PlayerView | None
    disputed: list[str]


class RoomView(BaseModel):
    type: Literal["room"] = "room"
    code: str
    join_url: str = ""
    reachable: bool = False
    phase: Phase
    you: str | None
    host: str | None
    settings: RoomSettings
    seats: list[SeatView]
    round_number: int
    round_id: str | None
    starts_in: float
    clock: ClockView | None
    board: BoardView | None
    min_length: int | None
    best_missed: WordView | None
    round_winners: list[str]
    match_winners: list[str]


class Counts(BaseModel):
    type: Literal["counts"] = "counts"
    counts: dict[str, int]
    clock: ClockView


class VerdictMessage(BaseModel):
    type: Literal["verdict"] = "verdict"
    entry: EntryView


class Refusal(BaseModel):
    type: Literal["refusal"] = "refusal"
    detail: str
    command: str | None = None
    retry: bool = False
