"""A challenge: the timed game, against the words that a friend found on the same board."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace

from boggle.board import Path
from boggle.errors import BoggleError
from boggle.game import Answer, Player, Puzzle, Round, duel
from boggle.game.clock import Now
from boggle.game.duel import YOU
from boggle.game.modes.mode import Choices, Chooser, Deal, EarlierGame, Mode, Repeat
from boggle.game.modes.timed import Timed
from boggle.game.players import look_alike, tidy_name
from boggle.text.display import plural


@dataclass(frozen=True)
class Sent:
    """What a challenge's link says, besides its board and rules. The first release's links name no games."""

    friend: str
    words: Mapping[str, Path | None]  # each with the path that was traced, or None for its best
    from_game: str | None = None  # the friend's game, as `reference_to` gives it
    reply_to: str | None = None  # the same for the game that they were answering


def reference_to(game_id: str, round_: Round) -> str:
    """A game as it is when it is sent. It may gain words later, from a profile or a slow network."""
    return f"{game_id}~{len(round_.found(YOU))}"


def _id_and_count(reference: str | None) -> tuple[str, int | None]:
    game_id, _, count = (reference or "").partition("~")
    return game_id, int(count) if count.isdecimal() else None


class Challenge(Timed):
    def __init__(self, board_from: Mode, sent: Sent) -> None:
        """`board_from` is the timed game or its daily."""
        self.day = board_from.day
        self._board_from = board_from
        self._sent = sent

    def choose(self, chooser: Chooser) -> Choices:
        return self._board_from.choose(chooser)

    def deal(self, choices: Choices, now: Now) -> Deal:
        """A word that the friend was given counts for both players, whatever the list says here."""
        name = tidy_name(self._sent.friend)
        if look_alike(name, YOU):
            name = duel.FRIEND.title()
        alone = self._board_from.deal(replace(choices, opponent=duel.NOBODY), now)
        puzzle = alone.round.puzzle.granting(self._sent.words)
        round_ = Round(puzzle, [Player(YOU), Player(name)], alone.round.clock)
        for word in filter(puzzle.answer, self._sent.words):
            round_.enter(name, word, seconds=0, path=self._sent.words[word])
        return Deal(round_, alone.notes + self._notes_on_words(alone.round.puzzle, puzzle))

    def link_fields(self, round_: Round, seed: int | None) -> dict[str, object]:
        """A link to the board does not pass the friend's words on."""
        return super().link_fields(round_, seed) | {"opponent": duel.NOBODY}

    def repeat(self, round_: Round, earlier: Callable[[], Mapping[str, EarlierGame]]) -> Repeat | None:
        """A second try gives the first. On a board that the player has finished, it is over at once."""
        games = earlier()
        sent_id, _ = _id_and_count(self._sent.from_game)
        if sent_id in games:
            return Repeat(sent_id, ["that is your own link; send it to a friend"])
        own_id, count = _id_and_count(self._sent.reply_to)
        if own_id and own_id not in games:
            raise BoggleError("the game that this answers is not here; open the link where you played it")
        answered = games[own_id].round.found(YOU)[:count] if own_id else None
        for game_id, game in games.items():
            if self._is_this_challenge(game, round_) and answered in (None, game.round.found(YOU)):
                return Repeat(game_id, [])
        if not games:
            return None
        notes = [] if own_id else ["you have played this board, so these are the words that you found then"]
        own_id = own_id or _first_try(games)
        own = games[own_id].round
        if not own.over:
            return Repeat(own_id, ["you had begun this board; finish it, and then open the challenge again"])
        may_be_own_link = not sent_id and round_.found(duel.friend_in(round_) or "") == own.found(YOU)
        return Repeat(
            own_id, notes, _answered_by(round_, own, own.found(YOU)[:count]), stands_for_it=not may_be_own_link
        )

    def _is_this_challenge(self, game: EarlierGame, round_: Round) -> bool:
        theirs, ours = duel.friend_in(game.round), duel.friend_in(round_)
        if not (theirs and ours) or game.round.found(theirs) != round_.found(ours):
            return False
        return game.from_game == self._sent.from_game if game.from_game and self._sent.from_game else theirs == ours

    def _notes_on_words(self, listed: Puzzle, granted: Puzzle) -> list[str]:
        """Notes on the friend's words that the list here lacks. To name them would give answers away."""
        notes = []
        if added := len(granted.answers) - len(listed.answers):
            counts = "it counts" if added == 1 else "they count"
            notes.append(
                f"the challenger was given {plural(added, 'word')} that this list lacks, so {counts} for you both"
            )
        # As when their server has no family filter.
        if lost := sum(not granted.answer(word) for word in self._sent.words):
            notes.append(f"left out {plural(lost, 'word')} of the challenger's that cannot count here")
        return notes


def _first_try(games: Mapping[str, EarlierGame]) -> str:
    """The id of the first game that has a word of the player's. One that was only opened says nothing of them."""
    return next((game_id for game_id, game in games.items() if game.round.found(YOU)), next(iter(games)))


def _answered_by(challenge: Round, played: Round, found: Collection[Answer]) -> Round:
    """The challenge as a round that is over, with those of the words that the player found on its board before.

    Each keeps the verdict that it had then, so that both players see one result even if the list has changed.
    """
    puzzle = challenge.puzzle.granting(answer.word for answer in found)
    own_words = tuple(
        kept
        for kept in played.snapshot().words
        if kept.player == YOU and (played.puzzle.answer(kept.word) in found or not puzzle.answer(kept.word))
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
