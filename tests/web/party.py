"""Devices in a room, for tests that talk to its socket."""

import httpx  # noqa: F401 (TestClient needs it, and this skips the file where it is missing)
from starlette.testclient import TestClient


class Device:
    def __init__(self, socket):
        self.socket, self.heard = socket, []

    def hear(self, kind, **expected):
        while True:
            self.heard.append(message := self.socket.receive_json())
            assert message["type"] != "refusal" or kind == "refusal", message
            if message["type"] == kind and expected.items() <= message.items():
                return message

    def send(self, kind, **fields):
        self.socket.send_json({"type": kind, **fields})

    def refused(self, kind, **fields):
        self.send(kind, **fields)
        return self.hear("refusal")["detail"]

    def room(self):
        """The room as it is now. A refusal marks the end of what was sent earlier."""
        self.refused("nonsense")
        return next(message for message in reversed(self.heard) if message["type"] == "room")

    def play(self, words):
        verdicts, round_id = [], self.room()["round_id"]
        for word in words.split():
            self.send("word", word=word, round_id=round_id)
            verdicts.append(self.hear("verdict")["entry"]["verdict"])
        return verdicts


class Party:
    def __init__(self, app, stack, time):
        self.client = stack.enter_context(TestClient(app, base_url="http://localhost"))
        self.stack, self.time, self.code = stack, time, None

    def headers(self, name):
        return {"Cookie": f"boggle_id={name.ljust(43, '_')}"}

    def open(self, name="ann"):
        self.code = self.client.post("/api/rooms", json={"name": name}, headers=self.headers(name)).json()["code"]
        return self.connect(name)

    def connect(self, name, code=None, query="", **headers):
        url = f"ws://localhost/api/rooms/{code or self.code.lower()}/socket{query}"
        return Device(
            self.stack.enter_context(self.client.websocket_connect(url, headers=self.headers(name) | headers))
        )

    def join(self, name):
        device = self.connect(name)
        device.send("join", name=name)
        assert device.room()["you"]
        return device

    def start(self, host, *guests):
        host.send("start")
        host.hear("room", phase="countdown")
        self.time.seconds += 3
        for device in host, *guests:
            device.hear("room", phase="playing")
