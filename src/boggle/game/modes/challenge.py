"""A challenge: the timed game, against the words that a friend found on the same board."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from boggle.board import Path
from boggle.game import Player, Puzzle, Round, duel
from boggle.game.clock import Now
from boggle.game.duel import YOU
from boggle.game.modes.mode import Choices, Chooser, Deal, Mode, Repeat
from boggle.game.modes.timed import Timed
from boggle.game.players import look_alike, tidy_name
from boggle.text.display import plural


class Challenge(Timed):
    def __init__(self, board_from: Mode, friend: str, words: Mapping[str, Path | None]) -> None:
        """`board_from` is the timed game or its daily. Each word has the path that was traced, or None for its best."""
        self.day = board_from.day
        self._board_from = board_from
        self._friend = friend
        self._words = words

    def choose(self, chooser: Chooser) -> Choices:
        return self._board_from.choose(chooser)

    def deal(self, choices: Choices, now: Now) -> Deal:
        """A word that the friend was given counts for both players, whatever the list says here."""
        name = tidy_name(self._friend)
        if look_alike(name, YOU):
            name = duel.FRIEND.title()
        alone = self._board_from.deal(replace(choices, opponent=duel.NOBODY), now)
        puzzle = alone.round.puzzle.granting(self._words)
        round_ = Round(puzzle, [Player(YOU), Player(name)], alone.round.clock)
        for word in filter(puzzle.answer, self._words):
            round_.enter(name, word, seconds=0, path=self._words[word])
        return Deal(round_, alone.notes + self._notes_on_words(alone.round.puzzle, puzzle))

    def link_fields(self, round_: Round, seed: int | None) -> dict[str, object]:
        """A link to the board does not pass the friend's words on."""
        return super().link_fields(round_, seed) | {"opponent": duel.NOBODY}

    def repeat(self, round_: Round, earlier: Iterable[Round]) -> Repeat | None:
        """A second try gives the first. On a board that the player has finished, it is over at once."""
        played = list(earlier)
        if not played:
            return None
        friend = duel.friend_in(round_) or ""
        for index, other in enumerate(played):
            if duel.friend_in(other) == friend and other.found(friend) == round_.found(friend):
                return Repeat(index, [])
        first = played[0]
        if not first.over:
            return Repeat(0, ["you had begun this board; finish it, and then open the challenge again"])
        if round_.found(friend) == first.found(YOU):
            own = "that link has just the words that you found, in the same order, so it is most likely your own"
            return Repeat(0, [own])
        note = "you have played this board, so these are the words that you found then"
        return Repeat(0, [note], _answered_by(round_, first))

    def _notes_on_words(self, listed: Puzzle, granted: Puzzle) -> list[str]:
        """Notes on the friend's words that the list here lacks. To name them would give answers away."""
        notes = []
        if added := len(granted.answers) - len(listed.answers):
            counts = "it counts" if added == 1 else "they count"
            notes.append(
                f"the challenger was given {plural(added, 'word')} that this list lacks, so {counts} for you both"
            )
        if lost := sum(not granted.answer(word) for word in self._words):  # as when their server has no family filter
            notes.append(f"left out {plural(lost, 'word')} of the challenger's that cannot count here")
        return notes


def _answered_by(challenge: Round, played: Round) -> Round:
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
