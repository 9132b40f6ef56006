"""A challenge is a link that holds a board, its rules, the words that a player found on it, and their game's id.

All of that comes after the link's #, which a browser sends to no server.
"""

import base64
import re
from dataclasses import dataclass
from typing import Annotated

from boggle.board import Path
from boggle.errors import BoggleError
from boggle.game import Answer, Round
from boggle.game.duel import YOU
from boggle.game.modes import mode_of
from boggle.game.modes.challenge import reference_to
from boggle.game.players import tidy_name
from boggle.service.links import query_for
from boggle.service.requests import Doc, Name
from boggle.service.storage import StoredGame, first_id

# A link that a messenger has cut short must not pass for one with fewer words.
_END = "."
_WORD_AND_PATH = re.compile(r"(.*?)(?:@([0-9]{1,3}(?:,[0-9]{1,3})*))?")


@dataclass(frozen=True, kw_only=True)
class ChallengeRequest:
    name: Annotated[Name, Doc("The challenger's, for the friend to see")]


@dataclass(frozen=True, kw_only=True)
class ChallengeLink:
    link: Annotated[str, Doc("From the page's root")]


def challenge_from(round_: Round, stored: StoredGame, asked: ChallengeRequest) -> ChallengeLink:
    """The link for a round that is over. Its words are encoded, so that a glance at it gives none away."""
    if not mode_of(round_).has_opponent:
        raise BoggleError("only a timed game can be sent as a challenge")
    if not round_.over:
        raise BoggleError("finish the game first; then it can be sent as a challenge")
    words = " ".join(map(_written, round_.found(YOU))) + _END
    found = base64.urlsafe_b64encode(words.encode()).decode().rstrip("=")
    games = {"game": reference_to(stored.result_of or first_id(stored.id), round_)}
    if stored.from_game:
        games["re"] = stored.from_game
    # The words come last, so that a link that is cut short anywhere is seen to be.
    more = {"time": int(round_.clock.limit or 0), "from": tidy_name(asked.name), **games, "found": found}
    return ChallengeLink(link=f"/#/challenge/{query_for(round_.puzzle, stored.word_list, more)}")


def _written(answer: Answer) -> str:
    """The word and, only if it was traced along less than its best path, those cells: cat@0,1,2."""
    return f"{answer.word}@{','.join(map(str, answer.path))}" if answer.better else answer.word


def words_in(found: str | None) -> dict[str, Path | None]:
    """The words in a link's `found`, each with any path that it has. Raises BoggleError unless it is whole."""
    try:
        text = base64.urlsafe_b64decode(f"{found or ''}==").decode()
    except ValueError:
        text = ""
    if not text.endswith(_END):
        raise BoggleError("this challenge's link is cut short or damaged; ask for it again")
    entries = filter(None, map(_WORD_AND_PATH.fullmatch, text.removesuffix(_END).split()))
    return {entry[1]: tuple(map(int, entry[2].split(","))) if entry[2] else None for entry in entries}
