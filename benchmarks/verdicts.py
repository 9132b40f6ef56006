"""How long a solo game's verdict takes over HTTP. Every word is accepted, so every one is written to the disk."""

import tempfile
import time

import httpx
from serving import Server, latencies

GAMES, WORDS = 20, 50


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        server, seconds = Server(folder), []
        try:
            with httpx.Client(base_url=f"{server.url}api", trust_env=False) as client:
                for seed in range(GAMES):
                    game = client.post("/games", json={"seed": seed}).json()
                    solution = client.post("/solve", json={"board": game["board"]["text"]}).json()
                    for word in solution["words"][:WORDS]:
                        entry = {"word": word["word"], "id": word["word"]}
                        start = time.perf_counter()
                        client.post(f"/games/{game['id']}/words", json=entry).raise_for_status()
                        seconds.append(time.perf_counter() - start)
        finally:
            server.kill()
    print(latencies(seconds))


if __name__ == "__main__":
    main()
