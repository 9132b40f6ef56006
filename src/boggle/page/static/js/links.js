// Reads the links that open a game.

// A link's names for the fields of a new game.
const FIELDS = {
  board: "board",
  rules: "rules",
  min: "min_length",
  words: "words",
  language: "language",
  time: "seconds",
  opponent: "opponent",
  dice: "dice",
  size: "size",
  seed: "seed",
  house: "house",
  mode: "mode",
  from: "challenger",
  game: "from_game",
  re: "reply_to",
  found: "found",
};

/** The fields of the game that a query asks for. @param {string} query @returns {Record<string, string>} */
export function gameIn(query) {
  const values = new URLSearchParams(query);
  const given = Object.entries(FIELDS).filter(([name]) => values.get(name));
  return Object.fromEntries(given.map(([name, field]) => [field, values.get(name) ?? ""]));
}
