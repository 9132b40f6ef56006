"""A browser's finished games."""

import csv
import io

from boggle.game import review
from boggle.game.duel import YOU
from boggle.web.games import Game, Games
from boggle.web.models import GameSummary, History, ScoredWord
from boggle.web.store import Store

_BEST_WORDS = 20


def history(store: Store, games: Games, owner: str) -> History:
    """A game is summed up the first time that it is seen to be over, so a long history stays quick."""
    with store.writing() as db:
        for row in db.execute("SELECT * FROM games WHERE owner = ? AND summary IS NULL", [owner]).fetchall():
            if (game := games.load(db, row)).round.over:
                summary = _summary(game).model_dump_json()
                db.execute("UPDATE games SET summary = ?, finished = 1 WHERE id = ?", [summary, row["id"]])
        rows = db.execute("SELECT summary FROM games WHERE owner = ? AND summary NOT NULL ORDER BY rowid DESC", [owner])
        summaries = [GameSummary.model_validate_json(summary) for (summary,) in rows]
    words = {word.word: word for summary in summaries for word in summary.words}
    best = sorted(words.values(), key=lambda word: (-len(word.word), -word.points, word.word))
    return History(games=summaries, best_words=best[:_BEST_WORDS])


def _summary(game: Game) -> GameSummary:
    puzzle, found = game.round.puzzle, game.round.found(YOU)
    you, computer = game.round.standings()
    share = review.common_share(puzzle, found)
    return GameSummary(
        id=game.row["id"],
        started=game.row["started"],
        board=str(puzzle.board),
        rules=puzzle.rules.name,
        opponent=game.opponent,
        daily=game.row["daily"],
        score=you.score,
        computer_score=computer.score,
        common_found=share.found,
        common_total=share.total,
        hints=game.row["hints"],
        words=[ScoredWord(word=answer.word, points=answer.points) for answer in found],
    )


def to_csv(past: History) -> str:
    """Boards and words are letters, so no cell can be a formula. The id, which may start with -, is left out."""
    text = io.StringIO()
    writer = csv.DictWriter(text, [name for name in GameSummary.model_fields if name != "id"], extrasaction="ignore")
    writer.writeheader()
    for game in past.games:
        writer.writerow(game.model_dump() | {"words": " ".join(word.word for word in game.words)})
    return text.getvalue()
