"""Solo games: each call loads a round from the store, asks the game core, and saves what changed."""

import json
import secrets
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime

from boggle.dice import new_seed
from boggle.game import OPPONENTS, Clock, Round, review
from boggle.game.duel import YOU, computer_plays_live, duel, opponent_of, outcome, shared_word_rule
from boggle.game.hints import next_hint
from boggle.web import views
from boggle.web.catalogue import Catalogue, choose
from boggle.web.models import GameView, Hint, NewGame, Review, WordReply
from boggle.web.records import dump_round, load_round, save_word
from boggle.web.refusals import NotFoundError
from boggle.web.store import Store


@dataclass
class Game:
    row: sqlite3.Row
    round: Round

    @property
    def opponent(self) -> str:
        return opponent_of(self.round)

    def view(self) -> GameView:
        round_, puzzle = self.round, self.round.puzzle
        words = json.loads(self.row["setup"])["words"]
        return GameView(
            id=self.row["id"],
            board=views.board_view(puzzle.board),
            rules=puzzle.rules.name,
            min_length=puzzle.rules.min_length,
            shared_words=shared_word_rule(round_),
            opponent=self.opponent,
            computer_plays_live=computer_plays_live(round_),
            daily=self.row["daily"],
            link=views.link_to(puzzle, words, time=int(round_.clock.limit or 0), opponent=self.opponent),
            clock=views.clock_view(round_.clock),
            over=round_.over,
            players=views.player_views(round_, YOU),
            review=self._review() if round_.over else None,
        )

    def _review(self) -> Review:
        puzzle, found = self.round.puzzle, self.round.found(YOU)
        missed = views.word_views(review.missed(puzzle, found), review.near_misses(puzzle, found))
        share = review.common_share(puzzle, found)
        return Review(
            outcome=outcome(self.round),
            missed=missed,
            unlisted=self.round.disputed(YOU),
            common_found=share.found,
            common_total=share.total,
        )


class Games:
    def __init__(self, store: Store, catalogue: Catalogue) -> None:
        self._store, self._catalogue = store, catalogue

    def create(self, owner: str, asked: NewGame) -> GameView:
        today = datetime.now(UTC)
        daily = today.date().isoformat() if asked.daily else None
        if daily:
            seed = int(daily.replace("-", ""))
            asked = NewGame(rules="classic", min_length=3, words="full", opponent=asked.opponent, seed=seed)
        seed = new_seed() if asked.seed is None else asked.seed
        catalogue = self._catalogue.of(None if daily else owner)
        dealer = catalogue.dealer(asked)
        puzzle = dealer.deal(seed) if asked.board is None else dealer.set_up(catalogue.board(asked, asked.board))
        clock = Clock(self._store.now, catalogue.seconds(asked))
        record = dump_round(duel(puzzle, choose("opponent", asked.opponent, OPPONENTS), clock, seed))
        setup = json.dumps({"words": catalogue.list_name(asked)})
        game_id = secrets.token_urlsafe(9)
        with self._store.writing() as db:
            db.execute(
                "INSERT OR IGNORE INTO games (id, owner, started, daily, setup, round, banked, running_since) "
                "VALUES (?, ?, ?, ?, ?, ?, 0, ?)",
                [game_id, owner, today.isoformat(timespec="seconds"), daily, setup, record, self._store.now()],
            )
            found = db.execute("SELECT * FROM games WHERE id = ? OR (owner = ? AND daily = ?)", [game_id, owner, daily])
            return self.load(db, found.fetchone()).view()

    def get(self, owner: str, game_id: str) -> GameView:
        with self._store.reading() as db:
            return self._find(db, owner, game_id).view()

    def unfinished(self, owner: str) -> GameView | None:
        """The newest game, if it can still be played."""
        with self._store.reading() as db:
            row = db.execute("SELECT * FROM games WHERE owner = ? ORDER BY rowid DESC LIMIT 1", [owner]).fetchone()
            game = self.load(db, row) if row else None
        return game.view() if game and not game.round.over else None

    def enter(self, owner: str, game_id: str, word: str) -> WordReply:
        with self._changing(owner, game_id) as (db, game):
            game.round.resume()
            entry = game.round.enter(YOU, word)
            if entry.accepted or entry.word in game.round.disputed(YOU):
                save_word(db, game_id, YOU, entry.word)
        return WordReply(entry=views.entry_view(entry), game=game.view())

    def change(self, owner: str, game_id: str, action: Callable[[Round], None]) -> GameView:
        with self._changing(owner, game_id) as (_, game):
            action(game.round)
        return game.view()

    def hint(self, owner: str, game_id: str) -> Hint:
        with self._changing(owner, game_id) as (db, game):
            if not game.round.over:
                db.execute("UPDATE games SET hints = hints + 1 WHERE id = ?", [game_id])
        return Hint(**vars(next_hint(game.round.puzzle, game.round.found(YOU), game.row["hints"])))

    def load(self, db: sqlite3.Connection, row: sqlite3.Row) -> Game:
        return Game(row, load_round(db, row, self._store.now))

    def _find(self, db: sqlite3.Connection, owner: str, game_id: str) -> Game:
        row = db.execute("SELECT * FROM games WHERE id = ? AND owner = ?", [game_id, owner]).fetchone()
        if not row:
            raise NotFoundError("this browser has no such game; to share a board, use its Share button")
        return self.load(db, row)

    @contextmanager
    def _changing(self, owner: str, game_id: str) -> Iterator[tuple[sqlite3.Connection, Game]]:
        with self._store.writing() as db:
            game = self._find(db, owner, game_id)
            yield db, game
            clock = game.round.clock
            db.execute(
                "UPDATE games SET banked = ?, running_since = ?, finished = ? WHERE id = ?",
                [clock.banked, clock.running_since, game.round.over, game_id],
            )
