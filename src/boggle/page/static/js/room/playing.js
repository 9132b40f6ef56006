// A round in a room, for a player or for someone watching.
import { BoardWidget } from "../board.js";
import { button } from "../controls.js";
import { confirmed } from "../dialog.js";
import { h, replace } from "../dom.js";
import { WordEntry } from "../entry.js";
import { every } from "../lifetime.js";
import { Countdown, drawScore, WordsSoFar, wordPanel } from "../table.js";
import { plural, sentence } from "../text.js";
import { isHosting, joinPanel, redrawOn } from "./panels.js";
import { CORRECTED, wrongBoardButton } from "./table-board.js";

const MAX_LIST_TEXT = 2000; // as on the server

/** @param {Room} first @param {SceneKit} kit @returns {Scene} */
export function playingScene(first, kit) {
  const board = new BoardWidget(/** @type {Board} */ (first.board));
  const countdown = new Countdown(/** @type {Clock} */ (first.clock), kit.signal);
  const about = h("h1", { class: "soft" }, `Room ${first.code} · round ${first.round_number} of ${first.rounds}`);
  const tally = wordPanel("their-words tally", "Words found so far");
  const part = first.you ? playersPart(first, board, countdown, kit) : watchersPart(first, kit);
  /** @type {Room | undefined} */
  let shown;

  /** @param {Record<string, number>} counts @param {Clock} clock */
  function onCounts(counts, clock) {
    countdown.set(clock);
    const rows = kit
      .latest()
      .seats.filter(({ play }) => play)
      .map(({ id, name, present, finished }) =>
        h(
          "li",
          { class: !present && "soft" },
          h("span", {}, name, finished && ", finished"),
          " ",
          h("b", {}, counts[id] ?? 0),
        ),
      );
    replace(tally, h("h2", { class: "soft" }, "Words found"), h("ul", {}, ...rows));
  }

  return {
    ...part,
    element: h(
      "div",
      { class: `table playing together ${first.you ? "" : "watching"}` },
      h("div", { class: "status" }, countdown.element, about),
      board.element,
      ...part.nodes,
      tally,
    ),
    onCounts,
    update(room) {
      if (room === shown) return; // its clock and words are out of date by now
      shown = room;
      const counts = Object.fromEntries(room.seats.map(({ id, play }) => [id, play?.word_count ?? 0]));
      onCounts(counts, /** @type {Clock} */ (room.clock));
      part.update(room);
    },
  };
}

/** With no clock, only the players know when they have copied their words in. @param {Room} room */
function whoIsLeft({ clock, seats, you }) {
  if (clock?.limit) return "";
  const writing = seats.filter(
    ({ id, play, opponent, left, finished }) => id !== you && play && !(opponent || left || finished),
  );
  if (!writing.length) return "Everyone else has finished. ";
  return `${writing.map(({ name }) => name).join(", ")} ${writing.length > 1 ? "have" : "has"} not finished. `;
}

/** @param {SceneKit} kit */
function endButton({ command, latest, signal }) {
  const wording = () => ({
    question: "End the round now?",
    detail: `${whoIsLeft(latest())}It ends for every player.`,
    yes: "End it for everyone",
    no: "Keep playing",
  });
  return button("End the round", async () => (await confirmed(wording(), signal)) && command({ type: "finish" }));
}

/** @param {Room} first @param {SceneKit} kit */
function watchersPart(first, kit) {
  const news = first.corrected && h("p", { role: "status" }, CORRECTED);
  return { nodes: [h("div", { class: "below" }, news, joinPanel(first, kit))], update() {} };
}

/** @param {Room} first @param {BoardWidget} board @param {Countdown} countdown @param {SceneKit} kit */
function playersPart(first, board, countdown, kit) {
  const { outbox, message, signal } = kit;
  const entry = new WordEntry(board, { onWord: enter, onList: enterList, signal });
  const score = h("div", { class: "score mine" });
  const list = new WordsSoFar();
  const tools = h("div", { class: "tools" });
  /** @type {Word[]} */
  let words = [];

  function draw() {
    const points = words.reduce((sum, word) => sum + word.points, 0);
    drawScore(score, { name: "You", score: points, word_count: words.length, words, struck: [] });
    list.draw(words, outbox.words);
  }

  /** @param {string} word @param {number[]} [path] */
  function enter(word, path) {
    outbox.post({ type: "word", word, path, seconds: countdown.played, round_id: first.round_id ?? "" });
    draw();
  }

  /** The server finds the words in it. @param {string} text */
  function enterList(text) {
    if (text.length > MAX_LIST_TEXT) {
      message.say(
        `That was not entered: give at most ${MAX_LIST_TEXT.toLocaleString("en")} characters at once.`,
        "bad",
      );
      return false;
    }
    outbox.post({ type: "list", text, seconds: countdown.played, round_id: first.round_id ?? "" });
    draw();
    return true;
  }

  const aim = first.strikes_shared ? " that nobody else will" : "";
  const advice = `Find words of ${plural(first.min_length ?? 0, "letter")} or more${aim}. ${first.board?.advice}`;
  message.holdStillOver(board.grid, signal);
  if (first.corrected) message.say(CORRECTED);
  else if (message.isBlank) message.say(first.notes.length ? first.notes.map(sentence).join(" ") : advice);
  queueMicrotask(() => entry.focus());
  // With no connection, nothing else would end the round.
  every(100, () => entry.close(countdown.remaining === 0), signal);
  return {
    nodes: [score, h("div", { class: "below" }, message.element, entry.element, tools), list.element],
    /** @param {Judged} judged */
    onVerdict(judged) {
      entry.showVerdict(judged);
      // After a reconnection, the room comes before the verdict, and may have the word already.
      const isNew = judged.verdict === "accepted" && !words.some(({ word }) => word === judged.word);
      if (isNew)
        words = [...words, { ...judged, path: judged.path ?? [], common: true, near_miss: null, better: null }];
      draw();
    },
    /** @param {Room} room */
    update(room) {
      const seat = room.seats.find(({ id }) => id === room.you);
      words = seat?.play?.words ?? [];
      draw();
      const hosting = isHosting(room);
      const finished = Boolean(seat?.finished);
      const sayFinished = () => kit.command({ type: "finished", round_id: first.round_id ?? "", finished: !finished });
      redrawOn(tools, [hosting, finished], () => [
        button("Rotate", () => board.rotate(), "repeatable"),
        !hosting && !room.clock?.limit && button(finished ? "I have more" : "I have finished", sayFinished),
        hosting && wrongBoardButton(room, kit),
        hosting && endButton(kit),
      ]);
    },
  };
}
