// The rules that a player can choose from: the host's, and those from files of their own, which this browser keeps.
import { remember } from "./memory.js";

const KEY = "boggle.ownRules";

/** @returns {Edition[]} */
export const ownRules = () => JSON.parse(localStorage.getItem(KEY) ?? "[]");

/** @param {Edition[]} editions */
function keep(editions) {
  if (!remember(KEY, JSON.stringify(editions))) throw new Error("this browser's storage is full");
}

/** They replace any that have the same title. @param {Edition} rules */
export const addOwnRules = (rules) => keep([...ownRules().filter(({ title }) => title !== rules.title), rules]);

/** @param {Edition} rules */
export const removeOwnRules = (rules) => keep(ownRules().filter(({ name }) => name !== rules.name));

/** @param {Options} options */
export const allRules = (options) => [
  ...options.rules,
  ...ownRules().filter((own) => !options.rules.some(({ name }) => name === own.name)),
];

/** The rules with that name, or for none, the server's own. @param {Options} options @param {string | null} [name] */
export const rulesNamed = (options, name) =>
  allRules(options).find((rules) => rules.name === (name || options.default_rules));
