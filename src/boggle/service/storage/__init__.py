"""All of the SQL, the migrations and the stored forms. It takes and gives plain values, and decides no rule."""

from boggle.service.storage.games import COPY, GameSummary, ScoredWord, StoredGame, facts_of, first_id
from boggle.service.storage.own_words import HouseWord, LastRuling, ListLabel, Ruling, parts_of
from boggle.service.storage.portable import game_from_portable, portable_game
from boggle.service.storage.rooms import RoundOrigin, StoredRoom
from boggle.service.storage.store import FILE_NAME, Store, Tables

__all__ = [
    "COPY",
    "FILE_NAME",
    "GameSummary",
    "HouseWord",
    "LastRuling",
    "ListLabel",
    "RoundOrigin",
    "Ruling",
    "ScoredWord",
    "Store",
    "StoredGame",
    "StoredRoom",
    "Tables",
    "facts_of",
    "first_id",
    "game_from_portable",
    "parts_of",
    "portable_game",
]
