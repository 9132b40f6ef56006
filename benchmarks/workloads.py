"""The five benchmark workloads: flat boards, with q for the Qu face."""

import random
import string

from boggle import DiceSet


def workloads(seed: int = 1) -> dict[str, list[str]]:
    rng = random.Random(seed)

    def rolls(name: str, count: int) -> list[str]:
        dice = [[face[0] for face in die] for die in DiceSet.load(name).dice]
        boards = []
        for _ in range(count):
            faces = [rng.choice(die) for die in dice]
            rng.shuffle(faces)
            boards.append("".join(faces))
        return boards

    def vary(board: str) -> str:
        faces = list(board)
        for _ in range(2):
            faces[rng.randrange(len(faces))] = rng.choice(string.ascii_lowercase)
        return "".join(faces)

    return {
        "uniform4": ["".join(rng.choices(string.ascii_lowercase, k=16)) for _ in range(200_000)],
        "dice4": rolls("new", 100_000),
        "dice5": rolls("big", 40_000),
        "dense4": [vary("perslatgsineters") for _ in range(30_000)],
        "dense5": [vary("ligdrmanesietildsracsepes") for _ in range(10_000)],
    }
