// Moves a player's games, house words, lists and rules between hosts, as one file.
import { post } from "./api.js";
import { ProblemLine, readText } from "./controls.js";
import { h, notesList, replace } from "./dom.js";
import { addressOf } from "./host.js";
import { plural } from "./text.js";

const FORMAT = "boggle-kit profile";
// A part this small keeps a server free for other players' words, and shows progress often.
const GAMES_IN_A_PART = 25;
const TIMEOUT_MS = 120_000;

/** @typedef {Required<Schemas["Profile"]>} Profile */
/** @typedef {Schemas["Imported"]} Imported */

/** @param {(imported: Imported) => unknown} onImported @param {Imported} [imported] what the last import did */
export function profilePanel(onImported, imported) {
  const problem = new ProblemLine();
  const status = h("p", { class: "good", role: "status" }, imported && describe(imported));
  const file = h("input", { type: "file" });

  async function importChosen() {
    const [chosen] = file.files ?? [];
    if (!chosen) return;
    file.disabled = true;
    try {
      const profile = profileIn(await readText(chosen));
      await onImported(await send(profile, (share) => replace(status, `Importing: ${Math.floor(100 * share)}%`)));
    } finally {
      replace(status);
      file.disabled = false;
      file.value = ""; // or choosing the same file again would do nothing
    }
  }

  file.addEventListener("change", () => problem.attempt(importChosen));
  const name = `boggle-profile-${new Date().toISOString().slice(0, 10)}.json`;
  const about = "One file holds your games, house words, lists and rules. The app and any server can import it.";
  return h(
    "div",
    { class: "stack profile" },
    h("p", { class: "soft" }, about),
    h(
      "div",
      { class: "row end" },
      h("a", { class: "button", href: addressOf("/api/profile"), download: name }, "Export profile"),
      h("label", {}, "Import a profile", file),
    ),
    status,
    notesList(imported?.notes ?? []),
    problem.element,
  );
}

/** @param {string} text @returns {Profile} */
function profileIn(text) {
  let profile;
  try {
    profile = JSON.parse(text);
  } catch {
    if (text.includes(FORMAT)) throw new Error("that profile is cut short or damaged; export it again");
  }
  if (profile?.format !== FORMAT) throw new Error("that file is not a profile; choose one made by Export profile");
  return { house_words: [], lists: [], rules: [], games: [], ...profile };
}

/** The parts of a profile, each of which is a profile. The first holds nothing, so a newer version is refused whole.
 * @param {Profile} profile @returns {Generator<Schemas["Profile"]>} */
function* partsOf({ format, version, lists, games, ...rest }) {
  yield { format, version };
  if (![lists, games].every(Array.isArray)) throw new Error("that profile is damaged; export it again");
  yield { format, version, ...rest };
  for (const list of lists) yield { format, version, lists: [list] };
  for (let start = 0; start < games.length; start += GAMES_IN_A_PART)
    yield { format, version, games: games.slice(start, start + GAMES_IN_A_PART) };
}

/** What was new. After a failure, what was sent stays, and sending it again adds nothing twice.
 * @param {Profile} profile @param {(share: number) => void} onProgress @returns {Promise<Imported>} */
async function send(profile, onProgress) {
  /** @type {Imported[]} */
  const results = [];
  let gamesSent = 0;
  for (const part of partsOf(profile)) {
    onProgress(gamesSent && gamesSent / profile.games.length);
    results.push(await post("/api/profile", { body: part, timeout: TIMEOUT_MS }));
    gamesSent += part.games?.length ?? 0;
  }
  const total = (/** @type {Exclude<keyof Imported, "notes">} */ kind) =>
    results.reduce((sum, result) => sum + result[kind], 0);
  return {
    games: total("games"),
    updated_games: total("updated_games"),
    house_words: total("house_words"),
    lists: total("lists"),
    rules: total("rules"),
    notes: results.flatMap(({ notes }) => notes),
  };
}

/** @param {Imported} imported */
function describe({ games, updated_games, house_words, lists, rules, notes }) {
  const counts = Object.entries({ game: games, list: lists, "rules file": rules });
  const added = counts.filter(([, count]) => count).map(([noun, count]) => plural(count, noun));
  const sentences = [
    added.length > 0 && `Added ${new Intl.ListFormat("en").format(added)}.`,
    house_words > 0 && `Added or changed ${plural(house_words, "house word")}.`,
    updated_games > 0 && `Brought ${plural(updated_games, "game")} up to date.`,
  ].filter(Boolean);
  return sentences.join(" ") || (notes.length ? "Nothing was added." : "All of that was here already.");
}
