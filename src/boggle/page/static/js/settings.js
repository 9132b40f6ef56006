// The player's settings, which this browser remembers.
import { post } from "./api.js";
import { AS_TYPED, dropDown } from "./controls.js";
import { h } from "./dom.js";
import { allRules, rulesNamed } from "./editions.js";
import { lineTo } from "./game/line.js";
import { addressOf } from "./host.js";
import { remember } from "./memory.js";
import { clockText } from "./text.js";

const KEY = "boggle.settings";
const NOTES = "boggle.notes";
const BY_RULES = ["", "By the rules"];
const NUMBERS = ["min_length", "seconds", "rounds", "min_words", "max_words", "min_score", "max_score"];

export const NO_OPPONENT = "none";
export const TIMES = [30, 60, 90, 120, 180, 240, 300, 600].map((seconds) => [String(seconds), clockText(seconds)]);

/** @type {Record<string, string>} */
const OPPONENT_NAMES = {
  perfect: "Perfect",
  handicapped: "5 to 8 letters only",
  beginner: "Beginner",
  casual: "Casual",
  expert: "Expert",
  none: "No opponent",
};

/** @returns {Record<string, string>} */
export const saved = () => JSON.parse(localStorage.getItem(KEY) ?? "{}");

/** @param {Record<string, string>} values */
export const save = (values) => remember(KEY, JSON.stringify(values));

/** The saved word list as a form's value, unless it has been removed.
 * @param {Options} options @returns {Record<string, string>} */
export function savedList(options) {
  const { words } = saved();
  return { words: options.word_lists.some(({ id }) => id === words) ? words : "" };
}

/**
 * A form's values as the request that the caller needs. What does not fit is passed on, for the server to explain.
 * @template Request
 * @param {FormValues} values
 * @returns {Request}
 */
export function forServer(values) {
  const typed = Object.entries(values).map(([name, value]) => [
    name,
    NUMBERS.includes(name) && !Number.isNaN(+value) ? +value : value,
  ]);
  return /** @type {Request} */ (Object.fromEntries(typed));
}

/** The pages that are waiting for a game, by their signals. @type {WeakSet<AbortSignal>} */
const waitingForGames = new WeakSet();

/** Starts a game and goes to it. A page waits for one at a time, so that no clock runs unseen.
 * @param {FormValues} settings @param {AbortSignal} signal the page's */
export async function startGame(settings, signal, replacing = false) {
  if (waitingForGames.has(signal)) return;
  waitingForGames.add(signal);
  const game = await post("/api/games", { body: forServer(settings) }).finally(() => waitingForGames.delete(signal));
  if (signal.aborted) {
    // The player has gone elsewhere. The game waits among the unfinished ones.
    const { limit, remaining, paused } = game.clock;
    if (limit !== null && !paused && !game.over)
      lineTo(game.id).outbox.post({ type: "pause", seconds: limit - (remaining ?? 0) });
    return;
  }
  remember(NOTES, JSON.stringify({ id: game.id, notes: game.notes }), sessionStorage);
  if (replacing) history.replaceState(null, "", addressOf(`/#/game/${game.id}`));
  else location.assign(`#/game/${game.id}`);
}

/** The notes on how a game was dealt, if this tab has just started it. They are given once.
 * @param {string} gameId @returns {string[]} */
export function takeNotesOnGame(gameId) {
  const { id, notes } = JSON.parse(sessionStorage.getItem(NOTES) ?? "{}");
  sessionStorage.removeItem(NOTES);
  return id === gameId ? notes : [];
}

/** @param {string} [text] */
export const boardField = (text) =>
  h("textarea", { name: "board", rows: 4, required: true, placeholder: "pers\nlatg\nsine\nters", ...AS_TYPED }, text);

/** @param {string} label @param {unknown} [chosen] @param {string[]} [unset] */
export function lengthField(label, chosen, unset = BY_RULES) {
  const lengths = [2, 3, 4, 5, 6].map((n) => [String(n), `${n} letters`]);
  return dropDown(label, "min_length", [unset, ...lengths], chosen);
}

/** @param {string} label @param {string} [chosen] */
export function difficultyField(label, chosen) {
  const levels = Object.entries({ "": "Any", easy: "Easy", medium: "Medium", hard: "Hard" });
  return dropDown(label, "difficulty", levels, chosen);
}

/** A menu in which the server's default has the empty value. A choice that it lacks is added, for the server to judge.
 * @param {string} label @param {string} name @param {string[][]} choices @param {string} usual @param {string} [chosen] */
function menuWithDefault(label, name, choices, usual, chosen = "") {
  const isMissing = chosen !== "" && !choices.some(([value]) => value === chosen);
  const sendable = (/** @type {string} */ value) => (value === usual ? "" : value);
  const all = [...choices, ...(isMissing ? [[chosen, chosen]] : [])].map(([value, text]) => [sendable(value), text]);
  return dropDown(label, name, all, sendable(chosen));
}

/** The menus of rules and lists, and a line that explains the chosen rules.
 * @param {Options} options @param {Record<string, string>} chosen */
export function wordFields(options, chosen) {
  const editions = allRules(options).map(({ name, title }) => [name, title]);
  // Such a name is all of a file's keys, which nobody could read in a menu.
  if (chosen.rules?.startsWith("{") && !rulesNamed(options, chosen.rules))
    editions.push([chosen.rules, "Shared rules"]);
  const lists = options.word_lists.map(({ id, name }) => [id, name]);
  const rules = menuWithDefault("Rules", "rules", editions, options.default_rules, chosen.rules);
  const about = h("p", { class: "soft about-rules" });
  const explain = () => {
    about.textContent = rulesNamed(options, rules.querySelector("select")?.value)?.about ?? "";
  };
  rules.addEventListener("change", explain);
  explain();
  return [rules, menuWithDefault("Word list", "words", lists, options.default_words, chosen.words), about];
}

/** @param {Options} options @param {Record<string, string>} chosen */
export function boardFields(options, chosen) {
  const sizes = ["3x3", "3x4", "4x4", "4x5", "5x5", "6x6", "7x7", "8x8"].map((size) => [
    size,
    size.replace("x", " × "),
  ]);
  return [
    dropDown("Clock", "seconds", [BY_RULES, ["0", "No clock"], ...TIMES], chosen.seconds),
    dropDown("Dice", "dice", [BY_RULES, ...options.dice.map((name) => [name])], chosen.dice),
    dropDown("Size", "size", [["", "By the dice"], ...sizes], chosen.size),
    lengthField("Shortest word", chosen.min_length),
  ];
}

/** @param {string[]} names @param {Record<string, string>} chosen */
export function opponentField(names, chosen) {
  const opponents = names.map((name) => [name, OPPONENT_NAMES[name] ?? name]);
  return dropDown("Opponent", "opponent", opponents, chosen.opponent);
}
