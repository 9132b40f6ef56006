"""A player's finished games."""

import csv
import io
from dataclasses import asdict, dataclass, fields, replace
from typing import Annotated

from boggle.errors import DamagedError
from boggle.game import Round, review
from boggle.game.duel import YOU, opponent_of
from boggle.game.modes import mode_named
from boggle.service.requests import Doc
from boggle.service.storage import GameSummary, ScoredWord, Store, StoredGame
from boggle.text.tables import text_cell

_BEST_WORDS = 20


@dataclass(frozen=True, kw_only=True)
class PastGame(GameSummary):
    replay: Annotated[bool, Doc("The player had this board in an earlier game, so this one sets no record")]
    mode_title: str | None


@dataclass(frozen=True, kw_only=True)
class History:
    games: Annotated[list[PastGame], Doc("Finished games, the newest first")]
    best_words: Annotated[list[ScoredWord], Doc("The longest that the player has found, but for those of replays")]
    unreadable: Annotated[int, Doc("Games that are damaged, and so left out")]


def history(store: Store, owner: str) -> History:
    """The owner's games that are over. This only reads, and for most games only their summaries."""
    summaries = []
    unreadable = 0
    with store.reading() as tables:
        for game_id, written in tables.games.ended(owner, store.now()).items():
            try:
                summaries.append(written or summary_of(tables.games.get(owner, game_id)))
            except DamagedError:
                unreadable += 1
    games = _with_replays_marked(summaries)
    return History(games=games, best_words=_best_words(games), unreadable=unreadable)


def history_csv(past: History) -> str:
    """A row for each game, without its id. A mode comes after the name of the rules."""
    columns = [field.name for field in fields(PastGame) if field.name not in ("id", "mode", "mode_title")]
    text = io.StringIO()
    text.write("\ufeff")  # without the byte-order mark, Excel misreads accents
    writer = csv.DictWriter(text, columns, extrasaction="ignore")
    writer.writeheader()
    for game in past.games:
        words = " ".join(word.word for word in game.words)
        struck = " ".join(word.word for word in game.struck)
        rules = f"{game.rules} ({game.mode})" if game.mode else game.rules
        as_text = {"board": text_cell(game.board), "rules": text_cell(rules)}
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
    )


def _with_replays_marked(newest_first: list[GameSummary]) -> list[PastGame]:
    first_on_board = {summary.board: summary.id for summary in newest_first}
    return [
        PastGame(
            **vars(summary),
            replay=first_on_board[summary.board] != summary.id,
            mode_title=mode_named(summary.mode).title,
        )
        for summary in newest_first
    ]


def _best_words(games: list[PastGame]) -> list[ScoredWord]:
    """A word that was struck out has the points that it would have scored."""
    distinct = {word.word: word for game in games if not game.replay for word in game.words + game.struck}
    longest_first = sorted(distinct.values(), key=lambda word: (-len(word.word), -word.points, word.word))
    return longest_first[:_BEST_WORDS]
