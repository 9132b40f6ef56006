"""Solo games on their way between two hosts. A game keeps its identity, so it is never added twice."""

import hashlib
from contextlib import suppress
from dataclasses import replace
from typing import Any, Literal

from boggle.board.faces import is_face
from boggle.errors import BoggleError, DamagedError, NotFoundError
from boggle.game import OPPONENTS, Player, Round, duel
from boggle.game.clock import MAX_STORED_SECONDS, Now
from boggle.game.modes import mode_named
from boggle.game.players import tidy_name
from boggle.game.puzzle import NO_HOUSE_WORDS
from boggle.game.snapshots import KeptWord, RoundSnapshot
from boggle.service import limits
from boggle.service.play.history import summary_of
from boggle.service.play.solo import SoloGame
from boggle.service.storage import COPY, Store, StoredGame, Tables, first_id, game_from_portable, portable_game
from boggle.text.letters import is_word

Arrival = Literal["added", "updated", "known", "damaged"]


def leaving(game: StoredGame, now: Now) -> dict[str, object]:
    """The game as a profile holds it: under its first id, and paused."""
    return portable_game(replace(game, id=first_id(game.id), round=_paused(game.round, now)))


def take_in(store: Store, owner: str, values: dict[str, Any]) -> Arrival:
    """What became of a game from a profile. One that is here already gains only what it lacked."""
    try:
        game = game_from_portable(values)
        _check_is_solo_game(game.round)
    except BoggleError:
        return "damaged"
    copy_id = game.id + COPY + hashlib.sha256(f"{owner} {game.id}".encode()).hexdigest()[:12]
    with store.writing() as tables:
        try:
            here = _find(tables, owner, game.id, copy_id)
        except DamagedError:
            return "damaged"
        if not here:
            _add(tables, owner, replace(game, id=copy_id))
            return "added"
        return _catch_up(tables, here, game, store.now)


def _find(tables: Tables, owner: str, *game_ids: str) -> StoredGame | None:
    known = tables.games.ids_among(owner, game_ids)
    return tables.games.get(owner, known[0]) if known else None


def _add(tables: Tables, owner: str, game: StoredGame) -> None:
    if game.daily and _has_daily(tables, owner, game.daily, game.mode):
        game = replace(game, daily=None)  # it was played in both places, and only one game can be the day's
    game = replace(game, round=replace(game.round, words=_each_once(game.round.words, game.round)))
    tables.games.add(owner, game)
    _sum_up(tables, game)


def _has_daily(tables: Tables, owner: str, day: str, mode: str | None) -> bool:
    with suppress(NotFoundError):
        return tables.games.find_daily(owner, day, mode) is not None
    return True  # it is there, though damaged


def _catch_up(tables: Tables, here: StoredGame, arriving: StoredGame, now: Now) -> Arrival:
    """Give a game the words and the end that it has had elsewhere."""
    ours = _paused(here.round, now)
    theirs = arriving.round
    their_words = tuple(kept for kept in theirs.words if kept.player == duel.YOU)
    words = _each_once(ours.words + their_words, ours)
    if len(words) <= len(ours.words) and (ours.finished or not theirs.finished):
        return "known"
    round_ = replace(
        ours, words=words, banked=max(ours.banked, theirs.banked), finished=ours.finished or theirs.finished
    )
    round_ = _paused(round_, now)  # the two sets of words together may be all that a mode requires
    game = replace(here, round=round_, hints_taken=max(here.hints_taken, arriving.hints_taken))
    tables.games.update(game)
    _sum_up(tables, game)
    return "updated"


def _sum_up(tables: Tables, game: StoredGame) -> None:
    if game.round.finished:
        tables.games.add_summary(summary_of(game))


def _each_once(words: tuple[KeptWord, ...], round_: RoundSnapshot) -> tuple[KeptWord, ...]:
    """The words in order, without any that its player has had in some spelling."""
    fold = round_.setup.puzzle.board.language.fold
    first: dict[tuple[str, str], KeptWord] = {}
    for kept in words:
        first.setdefault((kept.player, fold(kept.word)), kept)
    return tuple(first.values())


def _paused(snapshot: RoundSnapshot, now: Now) -> RoundSnapshot:
    round_ = SoloGame.restored(snapshot, now).round
    round_.pause()
    return round_.snapshot()


def _check_is_solo_game(round_: RoundSnapshot) -> None:
    """Raise unless it is a game that this host could have dealt. A file can hold anything."""
    setup = round_.setup
    board = setup.puzzle.board
    limits.check_board(board, limits.MAX_GAME_SIDE)
    names = [player.name for player in setup.players]
    house = setup.puzzle.house or NO_HOUSE_WORDS
    answers = setup.puzzle.answers
    words = [*house.added, *house.banned, *(word for answer in answers for word in (answer.word, *answer.spellings))]
    cells = set(range(len(board.faces)))
    is_sound = (
        setup.players[:1] == (Player(duel.YOU),)
        and all(isinstance(name, str) and name == tidy_name(name) for name in names)
        and len(set(names)) == len(names) <= 2
        and all(player.min_length is None and player.opponent in (None, *OPPONENTS) for player in setup.players)
        and (setup.time_limit is None or 0 < setup.time_limit <= MAX_STORED_SECONDS)
        and mode_named(setup.puzzle.mode).could_have_dealt(Round.restored(round_, now=lambda: 0.0))
        and all(map(is_face, board.faces))
        and all(map(is_word, words))
        and all(cells.issuperset(answer.path) for answer in answers)
    )
    if not is_sound:
        raise DamagedError("that is not a solo game")
