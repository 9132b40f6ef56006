"""A challenge is a link that holds a board, its rules, and the words that a player found on it.

All of that comes after the link's #, which a browser sends to no server.
"""

import base64
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated

from boggle.board import Path
from boggle.errors import BoggleError
from boggle.game import Answer, Puzzle, Round, duel
from boggle.game.duel import YOU
from boggle.game.names import tidy_name
from boggle.service.fields import Doc, Name
from boggle.service.links import query_for
from boggle.service.requests import Request
from boggle.text.display import plural

# A link that a messenger has cut short must not pass for one with fewer words.
_END = "."
_WORD_AND_PATH = re.compile(r"(.*?)(?:@([0-9]{1,3}(?:,[0-9]{1,3})*))?")


@dataclass(frozen=True, kw_only=True)
class ChallengeRequest(Request):
    name: Annotated[Name, Doc("The challenger's, for the friend to see")]


@dataclass(frozen=True, kw_only=True)
class Challenge:
    link: Annotated[str, Doc("From the page's root")]


def challenge_from(round_: Round, word_list: str, asked: ChallengeRequest) -> Challenge:
    """The link for a round that is over. Its words are encoded, so that a glance at it gives none away."""
    if not round_.over:
        raise BoggleError("finish the game first; then it can be sent as a challenge")
    words = " ".join(map(_written, round_.found(YOU))) + _END
    found = base64.urlsafe_b64encode(words.encode()).decode().rstrip("=")
    more = {"time": int(round_.clock.limit or 0), "from": tidy_name(asked.name), "found": found}
    return Challenge(link=f"/#/challenge/{query_for(round_.puzzle, word_list, more)}")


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


def notes_on_challenge(round_: Round, listed: Puzzle, sent: Iterable[str]) -> list[str]:
    """Notes on the friend's words that are not among those `listed` here. To name them would give answers away."""
    notes = []
    if granted := len(round_.puzzle.answers) - len(listed.answers):
        counts = "it counts" if granted == 1 else "they count"
        notes.append(
            f"the challenger was given {plural(granted, 'word')} that this list lacks, so {counts} for you both"
        )
    if lost := sum(not round_.puzzle.answer(word) for word in sent):  # as when their server has no family filter
        notes.append(f"left out {plural(lost, 'word')} of the challenger's that cannot count here")
    return notes


def is_same_challenge(round_: Round, other: Round) -> bool:
    """Whether two rounds on one board are against the same friend with the same words."""
    friend = duel.rival_of(round_)
    return (
        friend is not None and friend == duel.rival_of(other) and round_.found(friend.name) == other.found(friend.name)
    )


def is_own_challenge(challenge: Round, played: Round) -> bool:
    """Whether the challenge's words are those of the player's own round."""
    friend = duel.rival_of(challenge)
    return friend is not None and challenge.found(friend.name) == played.found(YOU)


def answered_by(challenge: Round, played: Round) -> Round:
    """The challenge as a round that is over, with the words that the player found when they had its board before.

    Each keeps the verdict that it had then, so that both players see one result even if the list has changed.
    """
    puzzle = challenge.puzzle.granting(answer.word for answer in played.found(YOU))
    own_words = tuple(
        kept
        for kept in played.snapshot().words
        if kept.player == YOU and (played.puzzle.answer(kept.word) or not puzzle.answer(kept.word))
    )
    fresh = challenge.snapshot()
    answered = replace(
        fresh,
        setup=replace(fresh.setup, puzzle=puzzle),
        words=fresh.words + own_words,
        banked=played.clock.elapsed,
        running_since=None,
        finished=True,
    )
    return Round.restored(answered, challenge.clock.now)
