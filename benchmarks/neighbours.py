"""What one browser's heavy requests cost another's verdicts, and what house words cost. It runs on loopback."""

import json
import random
import statistics
import string
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import httpx
from serving import Server
from timing import print_table

UPLOAD_BYTES = 15_900_000
BROWSERS = 30


def browser(server: Server) -> httpx.Client:
    client = httpx.Client(base_url=f"{server.url}api", trust_env=False, timeout=120)
    client.get("/options")  # for its cookie
    return client


def timed(request: Callable[[], httpx.Response]) -> float:
    """The request's milliseconds."""
    start = time.perf_counter()
    request().raise_for_status()
    return (time.perf_counter() - start) * 1000


def verdicts_during(request: Callable[[], httpx.Response], player: httpx.Client) -> list[str]:
    """The request's time, and the median and the worst of the verdicts that the player gets meanwhile."""
    game = player.post("/games", json={"seconds": 0}).json()["id"]
    waits: list[float] = []
    with ThreadPoolExecutor(1) as pool:
        heavy = pool.submit(timed, request)
        while not waits or not heavy.done():
            entry = {"word": "cat", "id": str(len(waits))}
            waits.append(timed(partial(player.post, f"/games/{game}/words", json=entry)))
            time.sleep(0.02)
    return [f"{milliseconds:,.0f}" for milliseconds in (heavy.result(), statistics.median(waits), max(waits))]


def upload_body(letters: str) -> bytes:
    """A request with as many random words as fit."""
    rng = random.Random(1)
    text = "\n".join("".join(rng.choices(letters, k=8)) for _ in range(UPLOAD_BYTES // 10))
    cut = text[: len(text) * UPLOAD_BYTES // len(json.dumps(text, ensure_ascii=False).encode())]
    return json.dumps({"name": "large", "text": cut}, ensure_ascii=False).encode()


def time_neighbours(server: Server) -> None:
    player = browser(server)
    other = browser(server)
    for seed in range(70):
        other.post("/games", json={"size": "10x10", "seconds": 0, "seed": seed})
    rows = {"History, after 70 unfinished 10x10 games": verdicts_during(partial(other.get, "/history"), player)}
    for name, letters in {"a to z": string.ascii_lowercase, "Cyrillic": "абвгдеиклмнопрстуя"}.items():
        headers = {"Content-Type": "application/json"}
        upload = partial(other.post, "/lists", content=upload_body(letters), headers=headers)
        rows[f"Uploading 16 MB, {name}"] = verdicts_during(upload, player)
    print_table(["One browser's request", "Its ms", "Another's verdict, median ms", "Worst ms"], rows)


def time_house_words(server: Server) -> None:
    browsers = [browser(server) for _ in range(BROWSERS)]
    for number, client in enumerate(browsers):
        client.post("/house-words", json={"word": "zz" + "a" * (number + 1), "ruling": "add"})
    starts = [timed(partial(client.post, "/games", json={})) for client in browsers * 3]
    median = statistics.median(starts)
    print(f"{BROWSERS} browsers with different house words: {median:.0f} ms a game, {server.peak_megabytes()} MB")


def main() -> None:
    for part in time_neighbours, time_house_words:
        with tempfile.TemporaryDirectory() as folder:
            server = Server(folder)
            try:
                part(server)
            finally:
                server.kill()


if __name__ == "__main__":
    main()
