"""A player's finished games."""

import csv
import io
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import asdict, dataclass, fields, replace
from typing import Annotated

from boggle.errors import DamagedError
from boggle.game import Round, review
from boggle.game.duel import NOBODY, YOU, opponent_of
from boggle.game.modes import mode_named
from boggle.service.requests import Doc
from boggle.service.storage import GameSummary, ScoredWord, Store, StoredGame, facts_of, first_id
from boggle.text.tables import text_cell

_BEST_WORDS = 20
# Left out of the CSV or, so that no released column moves, put at its end.
_NOT_IN_THEIR_PLACE = "id", "mode", "mode_title", "result_of", "rules_text", "friend", "terms"


@dataclass(frozen=True, kw_only=True)
class PastGame(GameSummary):
    replay: Annotated[bool, Doc("The player had this board in an earlier game, so this one sets no record")]
    mode_title: str | None


@dataclass(frozen=True, kw_only=True)
class PersonalBest:
    terms: Annotated[str, Doc("The rules, size and clock, in words")]
    games: int
    best_score: int
    best_share: Annotated[float, Doc("Of a board's everyday words, from 0 to 1")]


@dataclass(frozen=True, kw_only=True)
class History:
    games: Annotated[
        list[PastGame], Doc("Finished games, the newest first. A friend's reply stands for the game sent.")
    ]
    played: int
    won: Annotated[int, Doc("Not counting replays")]
    records: Annotated[list[PersonalBest], Doc("For each set of terms, the most played first")]
    best_words: Annotated[list[ScoredWord], Doc("The longest that the player has found, but for those of replays")]
    unreadable: Annotated[int, Doc("Games that are damaged, and so left out")]


def history(store: Store, owner: str) -> History:
    """The owner's games that are over. This only reads, and for most games only their summaries."""
    summaries, unreadable = _summaries(store, owner)
    played = _played_afresh(summaries)
    games = _with_results(summaries, played)
    wins = [game for game in games if game.opponent != NOBODY and game.score > game.computer_score]
    return History(
        games=games,
        played=len(games),
        won=sum(not game.replay for game in wins),
        records=_records(played.values()),
        best_words=_best_words(played.values()),
        unreadable=unreadable,
    )


def own_games(store: Store, owner: str) -> list[PastGame]:
    """Each time that the owner played a board, the newest first. A comparison with a friend's words is not one."""
    summaries, _ = _summaries(store, owner)
    return list(_played_afresh(summaries).values())


def history_csv(past: History) -> str:
    """A row for each game, without its id. A mode comes after the name of the rules."""
    columns = [field.name for field in fields(PastGame) if field.name not in _NOT_IN_THEIR_PLACE] + ["friend", "terms"]
    text = io.StringIO()
    text.write("\ufeff")  # without the byte-order mark, Excel misreads accents
    writer = csv.DictWriter(text, columns, extrasaction="ignore")
    writer.writeheader()
    for game in past.games:
        words = " ".join(word.word for word in game.words)
        struck = " ".join(word.word for word in game.struck)
        rules = f"{game.rules} ({game.mode})" if game.mode else game.rules
        texts = {"board": game.board, "rules": rules, "friend": game.friend or "", "terms": game.terms}
        as_text = {column: text_cell(text) for column, text in texts.items()}
        writer.writerow(asdict(game) | as_text | {"words": words, "struck": struck})
    return text.getvalue()


def summary_of(stored: StoredGame) -> GameSummary:
    """The result of a game that is over."""
    round_ = Round.restored(replace(stored.round, finished=True), now=lambda: 0.0)
    puzzle = round_.puzzle
    found = round_.found(YOU)
    you, *rivals = round_.standings()
    share = review.expected_share(puzzle, found)
    return GameSummary(
        id=stored.id,
        started=stored.started,
        board=str(puzzle.board),
        rules=puzzle.rules.name,
        opponent=opponent_of(round_),
        daily=stored.daily,
        score=you.score,
        computer_score=sum(rival.score for rival in rivals),
        common_found=share.found,
        common_total=share.total,
        hints=stored.hints_taken,
        words=[ScoredWord(answer.word, 0 if answer in you.struck else answer.points) for answer in found],
        struck=[ScoredWord(answer.word, answer.points) for answer in you.struck],
        mode=puzzle.mode,
        result_of=stored.result_of,
        **facts_of(stored.round.setup),
    )


def _summaries(store: Store, owner: str) -> tuple[list[GameSummary], int]:
    """The newest first, and how many could not be read."""
    summaries = []
    unreadable = 0
    with store.reading() as tables:
        for game_id, written in tables.games.ended(owner, store.now()).items():
            try:
                summaries.append(written or summary_of(tables.games.get(owner, game_id)))
            except DamagedError:
                unreadable += 1
    return summaries, unreadable


def _played_afresh(newest_first: list[GameSummary]) -> dict[str, PastGame]:
    """By their first ids. A result whose own game is not here counts as one, since it has that game's words."""
    ids = {first_id(summary.id) for summary in newest_first}
    afresh = [summary for summary in newest_first if summary.result_of not in ids]
    first_on_board = {summary.board: summary.id for summary in afresh}
    return {first_id(each.id): _past(each, replay=first_on_board[each.board] != each.id) for each in afresh}


def _with_results(newest_first: list[GameSummary], played: dict[str, PastGame]) -> list[PastGame]:
    """The games to list. A result takes the place of its game, unless that was itself against a friend."""
    answered = {summary.result_of for summary in newest_first}
    games = []
    for summary in newest_first:
        if own := played.get(summary.result_of or ""):
            games.append(_past(replace(summary, daily=own.daily), own.replay))
        elif (game := played.get(first_id(summary.id))) and (game.friend or first_id(game.id) not in answered):
            games.append(game)
    return games


def _past(summary: GameSummary, replay: bool) -> PastGame:
    return PastGame(**vars(summary), replay=replay, mode_title=mode_named(summary.mode).title)


def _records(games: Iterable[PastGame]) -> list[PersonalBest]:
    """Only a first try at a race sets one."""
    by_terms = defaultdict(list)
    for game in games:
        if game.terms and not game.replay and mode_named(game.mode).is_race:
            by_terms[game.terms, game.rules_text].append(game)
    records = [
        PersonalBest(
            terms=terms,
            games=len(alike),
            best_score=max(game.score for game in alike),
            best_share=max(game.common_found / (game.common_total or 1) for game in alike),
        )
        for (terms, _), alike in by_terms.items()
    ]
    return sorted(records, key=lambda record: -record.games)


def _best_words(games: Iterable[PastGame]) -> list[ScoredWord]:
    """A word that was struck out has the points that it would have scored."""
    distinct = {word.word: word for game in games if not game.replay for word in game.words + game.struck}
    longest_first = sorted(distinct.values(), key=lambda word: (-len(word.word), -word.points, word.word))
    return longest_first[:_BEST_WORDS]
