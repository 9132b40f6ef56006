"""The game of one person: against a computer, against the words that a friend found, or alone."""

from collections.abc import Mapping

from boggle.board import Path
from boggle.game.clock import Clock
from boggle.game.names import look_alike, tidy_name
from boggle.game.players import Player
from boggle.game.puzzle import Puzzle
from boggle.game.round import Round
from boggle.game.standings import takes_the_rest, winners
from boggle.rules import SharedWords
from boggle.text.display import plural

YOU = "You"
COMPUTER = "Computer"
# These stand where a computer's key in OPPONENTS would.
NOBODY = "none"
FRIEND = "friend"


def duel(puzzle: Puzzle, opponent: str, clock: Clock, seed: int) -> Round:
    """A round between YOU and the COMPUTER, or for NOBODY, a round of YOU alone."""
    rivals = [] if opponent == NOBODY else [Player(COMPUTER, opponent)]
    return Round(puzzle, [Player(YOU), *rivals], clock, seed)


def challenge(puzzle: Puzzle, friend: str, words: Mapping[str, Path | None], clock: Clock) -> Round:
    """A round between YOU and a friend who has had their turn. Raises BoggleError for a bad name.

    Each of their `words` has the path that they traced, or None for its best. One that the friend was given
    counts for both players, whatever this puzzle's list says.
    """
    name = tidy_name(friend)
    if look_alike(name, YOU):
        name = FRIEND.title()
    puzzle = puzzle.granting(words)
    round_ = Round(puzzle, [Player(YOU), Player(name)], clock)
    for word in filter(puzzle.answer, words):
        round_.enter(name, word, seconds=0, path=words[word])
    return round_


def rival_of(round_: Round) -> Player | None:
    return next((player for name, player in round_.players.items() if name != YOU), None)


def shared_word_rule(round_: Round) -> str:
    """A sentence that says what becomes of a word that both players have. It is empty if there is one player."""
    rival = rival_of(round_)
    shared = round_.puzzle.rules.shared_words
    if not rival:
        return ""
    if takes_the_rest(rival, shared):
        return "You keep your words; the computer takes the rest."
    if shared is SharedWords.CANCEL:
        return "Words that you both find are struck out."
    return "You both score every word that you find."


def opponent_of(round_: Round) -> str:
    """The computer's key in OPPONENTS, or FRIEND, or NOBODY."""
    rival = rival_of(round_)
    if not rival:
        return NOBODY
    return rival.opponent or FRIEND


def computer_plays_live(round_: Round) -> bool:
    """Whether there is a computer that scores as the clock runs. Any other takes its turn afterwards."""
    computers = [player for player in round_.players.values() if player.opponent]
    return round_.clock.limit is not None and any(not computer.misses_nothing for computer in computers)


def outcome(round_: Round) -> str:
    """A sentence that says who won, or with one player, how they did."""
    rival = rival_of(round_)
    scores = round_.scores()
    if required := round_.puzzle.required:
        count = len(required.intersection(round_.found(YOU)))
        return "You found them all!" if count == len(required) else f"You found {count} of {len(required)}."
    if not rival:
        return f"You scored {plural(scores[YOU], 'point')}."
    won = winners(scores)
    if len(won) > 1:
        return "A tie."
    if won == [YOU]:
        return "You win!"
    return "The computer wins." if rival.opponent else f"{rival.name} wins."
