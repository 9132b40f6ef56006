// The rules that a player can choose from: the host's, and those from files of their own.
import { post } from "./api.js";

// The first release kept a player's rules here, and not with their games.
const KEY = "boggle.ownRules";

/** Hands any such rules to the host. It is tried at each visit until it has worked. */
export async function moveOwnRules() {
  /** @type {Edition[]} */
  const kept = JSON.parse(localStorage.getItem(KEY) ?? "[]");
  if (!kept.length) return;
  const rules = kept.map(({ name }) => name);
  await post("/api/profile", { body: { format: "boggle-kit profile", version: 2, rules } });
  localStorage.removeItem(KEY);
}

/** @param {Options} options */
export const allRules = (options) => [
  ...options.rules,
  ...options.own_rules.filter((own) => !options.rules.some(({ name }) => name === own.name)),
];

/** The rules with that name, or for none, the server's own. @param {Options} options @param {string | null} [name] */
export const rulesNamed = (options, name) =>
  allRules(options).find((rules) => rules.name === (name || options.default_rules));
