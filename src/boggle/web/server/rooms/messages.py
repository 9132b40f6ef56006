"""What crosses a room's WebSocket. docs/together.md describes the conversation."""

from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal, get_args

from boggle.errors import BoggleError
from boggle.service.checking import checked
from boggle.service.requests import BoardText, Doc, MinLength, Name, Word
from boggle.service.rooms.room import ListVerdicts, RoomEntryRequest, RoomListRequest, RoomSettings
from boggle.service.rooms.view import RoomView, WordCounts
from boggle.service.views import EntryView

MAX_MESSAGE_BYTES = 16 * 1024  # the longest list fits, even if all of it is escaped


@dataclass(frozen=True, kw_only=True)
class _FromDevice:
    confirm: Annotated[bool, Doc("Ask for a `done` once it has been carried out")] = False


@dataclass(frozen=True, kw_only=True)
class Ping:
    """It gets a `done`. A page cannot see the socket's own pings, so this is how it knows that the line is alive."""

    type: Literal["ping"]


@dataclass(frozen=True, kw_only=True)
class Join(_FromDevice):
    type: Literal["join"]
    name: Name


@dataclass(frozen=True, kw_only=True)
class Leave(_FromDevice):
    type: Literal["leave"]


@dataclass(frozen=True, kw_only=True)
class EnterWord(RoomEntryRequest):
    type: Literal["word"]


@dataclass(frozen=True, kw_only=True)
class EnterList(RoomListRequest):
    type: Literal["list"]


@dataclass(frozen=True, kw_only=True)
class SayFinished(_FromDevice):
    """It only tells the others. The player may still enter words."""

    type: Literal["finished"]
    round_id: Name
    finished: bool = True


@dataclass(frozen=True, kw_only=True)
class Start(_FromDevice):
    """The next round; after a match's last, a rematch."""

    type: Literal["start"]
    board: BoardText | None = None  # the one on the table


@dataclass(frozen=True, kw_only=True)
class Finish(_FromDevice):
    type: Literal["finish"]


@dataclass(frozen=True, kw_only=True)
class Configure(_FromDevice):
    type: Literal["settings"]
    settings: RoomSettings


@dataclass(frozen=True, kw_only=True)
class AddComputer(_FromDevice):
    type: Literal["add-computer"]
    opponent: Name


@dataclass(frozen=True, kw_only=True)
class Handicap(_FromDevice):
    type: Literal["handicap"]
    seat: Name
    min_length: MinLength | None


@dataclass(frozen=True, kw_only=True)
class Remove(_FromDevice):
    type: Literal["remove"]
    seat: Name


@dataclass(frozen=True, kw_only=True)
class Allow(_FromDevice):
    type: Literal["allow"]
    word: Word


@dataclass(frozen=True, kw_only=True)
class Disallow(_FromDevice):
    """Undoes an `allow`."""

    type: Literal["disallow"]
    word: Word


@dataclass(frozen=True, kw_only=True)
class CorrectBoard(_FromDevice):
    """Every entry of the round is judged again on this board."""

    type: Literal["correct-board"]
    round_id: Name
    board: BoardText


@dataclass(frozen=True, kw_only=True)
class DropRound(_FromDevice):
    """The round counts for nothing, and is played again."""

    type: Literal["drop-round"]
    round_id: Name


@dataclass(frozen=True, kw_only=True)
class AcceptLate(_FromDevice):
    type: Literal["accept-late"]
    seat: Name


RoundRuling = Allow | Disallow | AcceptLate | CorrectBoard | DropRound
HostCommand = Start | Finish | Configure | AddComputer | Handicap | Remove | RoundRuling
SeatCommand = Join | Leave | SayFinished
Command = Ping | SeatCommand | EnterWord | EnterList | HostCommand
_COMMANDS = {get_args(command.__annotations__["type"])[0]: command for command in get_args(Command)}


def type_of(given: object) -> str | None:
    """The `type` of a command that came as JSON, if it is a known one."""
    kind = given.get("type") if isinstance(given, dict) else None
    return kind if isinstance(kind, str) and kind in _COMMANDS else None


def command_from(given: object) -> Command:
    """Raises BoggleError if it is no command."""
    kind = type_of(given)
    if not kind:
        raise BoggleError(f"a command is a JSON object whose type is one of {', '.join(_COMMANDS)}")
    command: Command = checked(_COMMANDS[kind], given)
    return command


class _FromServer:
    # For the API's description: every field is always sent, even one that has a default.
    __pydantic_config__: ClassVar = {"json_schema_serialization_defaults_required": True}


@dataclass(frozen=True, kw_only=True)
class RoomMessage(RoomView, _FromServer):
    type: Literal["room"] = "room"
    join_url: str
    reachable: Annotated[bool, Doc("Whether other devices can open that address")]
    removed: Annotated[bool, Doc("Whether the host has removed this device's player")]


@dataclass(frozen=True, kw_only=True)
class CountsMessage(WordCounts, _FromServer):
    type: Literal["counts"] = "counts"


@dataclass(frozen=True, kw_only=True)
class VerdictMessage(_FromServer):
    type: Literal["verdict"] = "verdict"
    entry: EntryView


@dataclass(frozen=True, kw_only=True)
class VerdictsMessage(ListVerdicts, _FromServer):
    type: Literal["verdicts"] = "verdicts"


@dataclass(frozen=True, kw_only=True)
class Done(_FromServer):
    type: Literal["done"] = "done"


@dataclass(frozen=True, kw_only=True)
class Refusal(_FromServer):
    type: Literal["refusal"] = "refusal"
    detail: str
    command: Annotated[str | None, Doc("The type of the command that was refused, if it could be read")] = None
    retry: Annotated[bool, Doc("Whether the same command may work later")] = False


Message = RoomMessage | CountsMessage | VerdictMessage | VerdictsMessage | Done | Refusal
