// What is shown beside the board as the search plays: the step, the call stack, the trie and the counts.
import { h } from "../dom.js";
import { plural } from "../text.js";

/** @typedef {import("./playback.js").Playback} Playback */

const MOST_WORDS = 60;

/** @param {number | bigint} count */
const figure = (count) => count.toLocaleString("en");

/** The last step, in a sentence. @param {Playback} playback @param {number} minLength
 * @param {(cell: number) => number[]} neighboursOf */
export function stepText(playback, minLength, neighboursOf) {
  const { step, path, run } = playback;
  if (!step) return "The search will try each die in turn as a word's first.";
  const letters = playback.lettersOf(step.kind === "enter" || step.kind === "word" ? path : [...path, step.cell]);
  const shown = letters.toUpperCase();
  const ending = !playback.isOver ? "" : run.is_cut_short ? " The recording stops here." : " The search is over.";
  if (step.kind === "word") {
    const isRepeat = playback.words.indexOf(letters) < playback.words.length - 1;
    const verdict = run.wrong.includes(letters) ? ", which should not count" : isRepeat ? ", again" : "";
    return `Word: ${shown}${verdict}.${ending}`;
  }
  if (step.kind === "back") {
    const left = neighboursOf(step.cell).filter((cell) => !path.includes(cell) && !playback.lastTried.includes(cell));
    const why = left.length
      ? `it has not tried ${plural(left.length, "free neighbour")}`
      : "every free neighbour has been tried";
    return `Back up from ${shown}: ${why}.${ending}`;
  }
  const node = run.trie[letters];
  if (step.kind === "prune") {
    return `Prune ${shown}: ${node === undefined ? "no word starts that way" : "it gives up, though words start that way"}.${ending}`;
  }
  if (node === undefined) return `Enter ${shown}, though no word starts that way.${ending}`;
  const isShortWord = node.startsWith("*") && letters.length < minLength;
  return `Enter ${shown}: ${isShortWord ? "a word, but a short one" : "some word starts that way"}.${ending}`;
}

/** A line for each call, with the newest on top. @param {Playback} playback @param {number} cols */
export function stackLines(playback, cols) {
  const { path, step } = playback;
  const cells = step?.kind === "prune" ? [...path, step.cell] : path;
  const lines = cells.map((cell, depth) => {
    const call = `visit(r${Math.floor(cell / cols) + 1}c${(cell % cols) + 1})`;
    const letters = playback.lettersOf(cells.slice(0, depth + 1)).toUpperCase();
    return h("li", { class: depth >= path.length && "bad" }, h("code", {}, call), " ", h("b", {}, letters));
  });
  return [...lines.reverse(), h("li", { class: "soft" }, h("code", {}, "search()"))];
}

/** A line for each node from the root to the search's, with the letters that may follow it. @param {Playback} playback */
export function trieLines(playback) {
  const { path, step, run } = playback;
  const inPath = [...playback.lettersOf(path)];
  const tried = step?.kind === "prune" ? [...run.faces[step.cell]][0] : null;
  const lines = [];
  for (let depth = 0; depth <= inPath.length; depth += 1) {
    const prefix = inPath.slice(0, depth).join("");
    const node = run.trie[prefix];
    if (node === undefined) return [h("li", { class: "bad" }, "The path has left the trie."), ...lines];
    const next = inPath[depth] ?? tried;
    const edges = [...node.replace("*", "")];
    const letters = edges.map((letter) => h("span", { class: letter === next && "taken" }, letter));
    if (next && !edges.includes(next)) letters.push(h("span", { class: "lacking" }, next));
    const name = h("b", { class: node.startsWith("*") && "good" }, prefix.toUpperCase() || "root");
    lines.unshift(h("li", {}, h("span", {}, name, node.startsWith("*") && " ✓"), h("span", {}, ...letters)));
  }
  return lines;
}

/** The table's rows: this search so far, and the totals of the searches to compare it with.
 * @param {Playback} playback @param {Lesson} lesson */
export function countRows({ counts, run }, { runs: [right], paths, paths_are_exact }) {
  const roughly = Number(paths).toExponential(1).replace("e+", " × 10^");
  const everyPath = paths_are_exact ? figure(Number(paths)) : `about ${roughly}`;
  const totals = (/** @type {SearchRun} */ { entered, pruned, word_count }) =>
    [entered, pruned, word_count].map(figure);
  const rows = [
    ["So far", ...[counts.enter, counts.prune, counts.word].map(figure)],
    ["With pruning", ...totals(right)],
    ["Without", everyPath, "0", figure(right.word_count)],
    ...(run.meaning ? [["With the mistake", ...totals(run)]] : []),
  ];
  const head = h("tr", {}, h("td"), ...["Entered", "Pruned", "Words"].map((title) => h("th", { scope: "col" }, title)));
  const row = (/** @type {string[]} */ [title, ...figures]) =>
    h("tr", {}, h("th", { scope: "row" }, title), ...figures.map((text) => h("td", {}, text)));
  return [head, ...rows.map(row)];
}

/** The words so far, the newest first. @param {Playback} playback */
export const wordChips = ({ words, run }) =>
  words
    .slice(-MOST_WORDS)
    .reverse()
    .map((word) => h("li", { class: run.wrong.includes(word) ? "chip bad" : "chip" }, word));

/** What the run's mistake does on this board. @param {SearchRun} run @param {SearchRun} right */
export function mistakeText({ name, meaning, missed, wrong, word_count }, right) {
  if (!meaning) return "";
  const some = (/** @type {string[]} */ words) => `${words.slice(0, 4).join(", ")}${words.length > 4 ? "…" : ""}`;
  const effects = [
    missed.length > 0 && `misses ${figure(missed.length)} (${some(missed)})`,
    wrong.length > 0 && `wrongly gives ${figure(wrong.length)} (${some(wrong)})`,
    name === "duplicates" && word_count > right.word_count && `repeats ${figure(word_count - right.word_count)}`,
  ].filter(Boolean);
  const here = effects.length ? `Of the words here, it ${effects.join(" and ")}.` : "That does not show on this board.";
  return `The program ${meaning}. ${here}`;
}
