"""What crosses a room's WebSocket. docs/together.md describes the conversation."""

from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal

from pydantic import Field, TypeAdapter

from boggle.service.fields import Doc, MinLength, Name, Word
from boggle.service.requests import Request
from boggle.service.rooms.room import RoomEntryRequest, RoomSettings
from boggle.service.rooms.view import RoomView, WordCounts
from boggle.service.views import EntryView

MAX_MESSAGE_BYTES = 4096


@dataclass(frozen=True, kw_only=True)
class Join(Request):
    type: Literal["join"]
    name: Name


@dataclass(frozen=True, kw_only=True)
class Leave(Request):
    type: Literal["leave"]


@dataclass(frozen=True, kw_only=True)
class EnterWord(RoomEntryRequest):
    type: Literal["word"]


@dataclass(frozen=True, kw_only=True)
class Start(Request):
    """The next round; after a match's last, a rematch."""

    type: Literal["start"]


@dataclass(frozen=True, kw_only=True)
class Finish(Request):
    type: Literal["finish"]


@dataclass(frozen=True, kw_only=True)
class Configure(Request):
    type: Literal["settings"]
    settings: RoomSettings


@dataclass(frozen=True, kw_only=True)
class AddComputer(Request):
    type: Literal["add-computer"]
    opponent: Name


@dataclass(frozen=True, kw_only=True)
class Handicap(Request):
    type: Literal["handicap"]
    seat: Name
    min_length: MinLength | None


@dataclass(frozen=True, kw_only=True)
class Remove(Request):
    type: Literal["remove"]
    seat: Name


@dataclass(frozen=True, kw_only=True)
class Allow(Request):
    type: Literal["allow"]
    word: Word


HostCommand = Start | Finish | Configure | AddComputer | Handicap | Remove | Allow
Command = Join | Leave | EnterWord | HostCommand
COMMAND: TypeAdapter[Command] = TypeAdapter(Annotated[Command, Field(discriminator="type")])


class _FromServer:
    # Every field is always sent, even one that has a default.
    __pydantic_config__: ClassVar = {"json_schema_serialization_defaults_required": True}


@dataclass(frozen=True, kw_only=True)
class RoomMessage(RoomView, _FromServer):
    type: Literal["room"] = "room"
    join_url: str
    reachable: Annotated[bool, Doc("Whether other devices can open that address")]


@dataclass(frozen=True, kw_only=True)
class CountsMessage(WordCounts, _FromServer):
    type: Literal["counts"] = "counts"


@dataclass(frozen=True, kw_only=True)
class VerdictMessage(_FromServer):
    type: Literal["verdict"] = "verdict"
    entry: EntryView


@dataclass(frozen=True, kw_only=True)
class Refusal(_FromServer):
    type: Literal["refusal"] = "refusal"
    detail: str
    command: Annotated[str | None, Doc("The type of the command that was refused, if it could be read")] = None
    retry: Annotated[bool, Doc("Whether the same command may work later")] = False


Message = RoomMessage | CountsMessage | VerdictMessage | Refusal
MESSAGE: TypeAdapter[Message] = TypeAdapter(Annotated[Message, Field(discriminator="type")])


def json_of(message: Message) -> str:
    return MESSAGE.dump_json(message).decode()
