"""How often the coach finds a planted habit, and how often it tells of one that is not there: coach.py [PLAYERS]."""

import random
import sys

from simulated_players import HABITS, SKILLS, SimulatedPlayer

from boggle.coach.evidence import LEAST_GAMES
from boggle.coach.habits import habits
from boggle.coach.records import PlayedGame

GAMES = 20
MOST_GAMES = 50
BOARDS = range(1000)


def told(records: list[PlayedGame]) -> set[str]:
    """The kinds of habit that the coach names."""
    return {habit.name.partition("-")[0] for habit in habits(records)}


def games_of(player: SimulatedPlayer, count: int, seed: int) -> list[PlayedGame]:
    return player.games(random.Random(seed).sample(BOARDS, count), seed)


def main() -> None:
    seeds = range(int(sys.argv[1]) if sys.argv[1:] else 100)
    print(f"Of {len(seeds)} players:", *SKILLS, sep="\t")
    for habit in HABITS:
        players = [SimulatedPlayer(skill, habit) for skill in SKILLS]
        counts = [sum(habit in told(games_of(player, GAMES, seed)) for seed in seeds) for player in players]
        print(f"{habit}, found after {GAMES} games", *counts, sep="\t", flush=True)

    without = [[games_of(SimulatedPlayer(skill), MOST_GAMES, seed) for seed in seeds] for skill in SKILLS]
    counts = [sum(bool(told(records[-GAMES:])) for records in players) for players in without]
    print(f"none, but told of one after {GAMES} games", *counts, sep="\t", flush=True)
    looks = range(LEAST_GAMES, MOST_GAMES + 1, 5)
    counts = [sum(any(told(records[-games:]) for games in looks) for records in players) for players in without]
    print(f"none, but told of one at any fifth game up to {MOST_GAMES}", *counts, sep="\t")


if __name__ == "__main__":
    main()
