// A room: keeps the right scene on the screen, and passes it the server's messages.
import { get } from "../api.js";
import { h, sentence } from "../dom.js";
import { lifeWithin } from "../lifetime.js";
import { Outbox, troubleText } from "../outbox.js";
import { RoomLink } from "../room/link.js";
import { countdownScene, lobbyScene } from "../room/lobby.js";
import { playingScene } from "../room/playing.js";
import { revealScene } from "../room/reveal.js";

const SCENES = { lobby: lobbyScene, countdown: countdownScene, playing: playingScene, reveal: revealScene };

/** @param {Stage} stage @param {string} code */
export const tvPage = (stage, code) => roomPage(stage, code, true);

/** @param {Stage} stage @param {string} code */
export async function roomPage(stage, code, tv = false) {
  const options = await get("/api/options");
  if (stage.signal.aborted) return;
  document.documentElement.classList.toggle("tv", tv);
  stage.signal.addEventListener("abort", () => document.documentElement.classList.remove("tv"));

  /** @type {Scene | undefined} */
  let scene;
  let sceneKey = "";
  let sceneLife = new AbortController();
  let dropped = false;

  /** @param {Room} room */
  function showRoom(room) {
    const key = `${room.phase} ${room.round_id} ${room.you}`;
    if (!scene || key !== sceneKey) {
      sceneLife.abort();
      sceneLife = lifeWithin(stage.signal);
      sceneKey = key;
      scene = SCENES[room.phase](room, {
        link,
        outbox,
        options,
        tv,
        signal: sceneLife.signal,
      });
      stage.show(scene.element);
    }
    if (dropped) scene.complain("");
    dropped = false;
    scene.update(room);
  }

  /** @param {import("../room/link.js").News} news */
  function onNews(news) {
    if (news.type === "room") showRoom(news);
    else if (news.type === "counts") scene?.onCounts?.(news.counts, news.clock);
    else if (scene) scene.complain(sentence(news.detail));
    else stage.show(refusalPage(news.detail));
  }

  function onDrop() {
    dropped = true;
    scene?.complain("Reconnecting. Your words will be sent.");
  }

  const outbox = new Outbox((cause) => {
    if (!dropped) scene?.complain(cause ? troubleText(cause) : "");
  });
  const link = new RoomLink(code, tv, { onNews, onDrop, signal: stage.signal });
}

/** @param {string} reason */
const refusalPage = (reason) =>
  h(
    "div",
    { class: "page stack" },
    h("h1", {}, "That room could not be opened"),
    h("p", { class: "bad", role: "alert" }, sentence(reason)),
    h("a", { href: "#/together" }, "Join or open a room"),
  );
