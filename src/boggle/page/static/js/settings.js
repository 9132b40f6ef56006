// The player's settings, which this browser remembers.
import { addressOf, post } from "./api.js";
import { clockText, dropDown, h } from "./dom.js";

const KEY = "boggle.settings";
const NOTES = "boggle.notes";
const BY_RULES = ["", "By the rules"];
const NUMBERS = ["min_length", "seconds", "rounds", "min_words", "max_words", "min_score", "max_score"];

/** @type {Record<string, string>} */
const OPPONENT_NAMES = {
  perfect: "Perfect",
  handicapped: "5 to 8 letters only",
  beginner: "Beginner",
  casual: "Casual",
  expert: "Expert",
};

/** @returns {Record<string, string>} */
export const saved = () => JSON.parse(localStorage.getItem(KEY) ?? "{}");

/** @param {Record<string, string>} values */
export const save = (values) => localStorage.setItem(KEY, JSON.stringify(values));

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

/** @param {FormValues} settings */
export async function startGame(settings, replacing = false) {
  const game = await post("/api/games", { body: forServer(settings) });
  sessionStorage.setItem(NOTES, JSON.stringify({ id: game.id, notes: game.notes }));
  const address = addressOf(`/#/game/${game.id}`);
  if (replacing) history.replaceState(null, "", address);
  else location.assign(address);
}

/** The notes on how a game's board was read, if it is the last that this tab started.
 * @param {string} gameId @returns {string[]} */
export function notesOnBoard(gameId) {
  const { id, notes } = JSON.parse(sessionStorage.getItem(NOTES) ?? "{}");
  return id === gameId ? notes : [];
}

/** @param {string} [text] */
export const boardField = (text) =>
  h(
    "textarea",
    {
      name: "board",
      rows: 4,
      required: true,
      spellcheck: "false",
      autocapitalize: "none",
      placeholder: "pers\nlatg\nsine\nters",
    },
    text,
  );

/** @param {string} label @param {unknown} [chosen] @param {string[]} [unset] */
export function lengthField(label, chosen, unset = BY_RULES) {
  const lengths = [2, 3, 4, 5, 6].map((n) => [String(n), `${n} letters`]);
  return dropDown(label, "min_length", [unset, ...lengths], chosen);
}

/** @param {Options} options @param {Record<string, string>} chosen */
export function wordFields(options, chosen) {
  const rules = options.rules.map(({ name }) => [name === options.default_rules ? "" : name, name]);
  const lists = options.word_lists.map(({ id, name }) => [id === options.default_words ? "" : id, name]);
  return [dropDown("Rules", "rules", rules, chosen.rules), dropDown("Word list", "words", lists, chosen.words)];
}

/** @param {Options} options @param {Record<string, string>} chosen */
export function boardFields(options, chosen) {
  const times = [30, 60, 90, 120, 180, 240, 300, 600].map((seconds) => [String(seconds), clockText(seconds)]);
  const sizes = ["3x3", "3x4", "4x4", "4x5", "5x5", "6x6", "7x7", "8x8"].map((size) => [
    size,
    size.replace("x", " × "),
  ]);
  return [
    dropDown("Clock", "seconds", [BY_RULES, ["0", "No clock"], ...times], chosen.seconds),
    dropDown("Dice", "dice", [BY_RULES, ...options.dice.map((name) => [name])], chosen.dice),
    dropDown("Size", "size", [["", "By the dice"], ...sizes], chosen.size),
    lengthField("Shortest word", chosen.min_length),
  ];
}

/** @param {Options} options @param {Record<string, string>} chosen */
export function opponentField(options, chosen) {
  const opponents = options.opponents.map((name) => [name, OPPONENT_NAMES[name] ?? name]);
  return dropDown("Opponent", "opponent", opponents, chosen.opponent);
}
