// A round in a room, for a player or for someone watching.
import { BoardWidget } from "../board.js";
import { button, h, plural, replace, sentence } from "../dom.js";
import { WordEntry } from "../entry.js";
import { Countdown, drawScore, drawWordsSoFar, wordPanel } from "../table.js";
import { joinForm, problemLine, redrawOn } from "./panels.js";

/** @param {Room} first @param {SceneKit} kit @returns {Scene} */
export function playingScene(first, kit) {
  const board = new BoardWidget(/** @type {Board} */ (first.board));
  const countdown = new Countdown(kit.signal);
  const status = h(
    "div",
    { class: "status" },
    countdown.element,
    h("h1", { class: "soft" }, `Room ${first.code} · round ${first.round_number} of ${first.settings.rounds}`),
  );
  const tally = wordPanel("their-words tally", "Words found so far");
  const part = first.you ? playersPart(first, board, kit) : watchersPart(kit);
  let room = first;

  /** @param {Record<string, number>} counts @param {Clock} clock */
  function onCounts(counts, clock) {
    countdown.set(clock);
    const rows = room.seats.map(({ id, name, present }) =>
      h("li", { class: !present && "soft" }, h("span", {}, name), " ", h("b", {}, counts[id] ?? 0)),
    );
    replace(tally, h("h2", { class: "soft" }, "Words found"), h("ul", {}, ...rows));
  }

  return {
    ...part,
    element: h(
      "div",
      { class: `table playing together ${first.you ? "" : "watching"}` },
      status,
      board.element,
      ...part.nodes,
      tally,
    ),
    onCounts,
    update(latest) {
      room = latest;
      onCounts(
        Object.fromEntries(room.seats.map(({ id, play }) => [id, play?.word_count ?? 0])),
        /** @type {Clock} */ (room.clock),
      );
      part.update(room);
    },
  };
}

/** It ends everyone's round, so a slip of the thumb must not be enough. @param {SceneKit["link"]} link */
function endButton(link) {
  const label = "End the round";
  const element = button(label, () => {
    if (element.textContent !== label) link.send({ type: "finish" });
    element.textContent = "Really end it?";
    setTimeout(() => replace(element, label), 4000);
  });
  return element;
}

/** @param {SceneKit} kit */
function watchersPart(kit) {
  const { element, complain } = problemLine();
  return { nodes: [h("div", { class: "below" }, element, !kit.tv && joinForm(kit))], complain, update() {} };
}

/** @param {Room} first @param {BoardWidget} board @param {SceneKit} kit */
function playersPart(first, board, { link, outbox, signal }) {
  const entry = new WordEntry(board, { onWord: enter, signal });
  const score = h("div", { class: "score mine" });
  const list = wordPanel("my-words", "Your words");
  const tools = h("div", { class: "tools" });
  /** @type {Word[]} */
  let words = [];
  const draw = () => {
    const points = words.reduce((sum, word) => sum + word.points, 0);
    drawScore(score, { name: "You", score: points, word_count: words.length, words, struck: [] });
    drawWordsSoFar(list, words);
  };

  /** @param {string} word */
  function enter(word) {
    outbox
      .sendWord(word, (request) => link.enter(request, first.round_id ?? ""))
      .then(showVerdict, (error) => entry.say(sentence(error), "bad"));
  }

  /** @param {Entry} judged */
  function showVerdict(judged) {
    entry.showVerdict(judged);
    // After a reconnection, the room comes before the verdict, and may have the word already.
    const isListed = words.some(({ word }) => word === judged.word);
    if (judged.verdict !== "accepted" || isListed) return;
    words = [...words, { ...judged, path: judged.path ?? [], common: true, near_miss: null }];
    draw();
  }

  entry.say(`Find words of ${plural(first.min_length ?? 0, "letter")} or more that nobody else will.`);
  queueMicrotask(() => entry.focus());
  return {
    nodes: [score, h("div", { class: "below" }, entry.message, entry.element, tools), list],
    complain: (/** @type {string} */ text) => entry.say(text, "bad"),
    /** @param {Room} room */
    update(room) {
      words = room.seats.find(({ id }) => id === room.you)?.play?.words ?? [];
      draw();
      const hosting = room.you === room.host;
      redrawOn(tools, hosting, () => [button("Rotate", () => board.rotate()), hosting && endButton(link)]);
    },
  };
}
