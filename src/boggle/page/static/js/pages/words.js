// This browser's house words, uploaded lists and rules files.
import { get, post } from "../api.js";
import { AS_TYPED, button, dropDown, form, ProblemLine, readText } from "../controls.js";
import { confirmed } from "../dialog.js";
import { h, notesList } from "../dom.js";
import { host } from "../host.js";
import { save, saved, savedList } from "../settings.js";
import { columnField, readTable } from "../tables.js";
import { plural, splitWords } from "../text.js";

/** What the last action did, and the words that it refused, which go back in their field.
 * @typedef {{done?: string, notes?: string[], refused?: string[], language?: string, ruling?: string}} News */
/** @typedef {{options: Options, news: News, redraw: (news: News) => Promise<void>, signal: AbortSignal}} Kit */

/** @param {Stage} stage @param {string} [_] @param {News} [news] */
export async function wordsPage(stage, _, news = {}) {
  const [options, house] = await Promise.all([get("/api/options"), get("/api/house-words")]);
  /** @type {Kit} */
  const kit = { options, news, redraw: (latest) => wordsPage(stage, "", latest), signal: stage.signal };
  stage.show(
    h(
      "div",
      { class: "page stack" },
      h("h1", {}, "Your words and rules"),
      h("div", { class: "stack", role: "status" }, h("p", { class: "good" }, news.done), notesList(news.notes ?? [])),
      h("div", { class: "cards" }, houseWordsCard(house, kit), listsCard(kit), rulesCard(kit)),
    ),
  );
}

/** Unless one is chosen, it is that of the list that the player plays with.
 * @param {Options} options @param {string} [chosen] */
function languageField(options, chosen) {
  const inPlay = savedList(options).words || options.default_words;
  const usual = options.word_lists.find(({ id }) => id === inPlay)?.language ?? "en";
  return dropDown("Language", "language", Object.entries(options.languages), chosen ?? usual);
}

/** @param {HouseWord[]} house @param {Kit} kit */
function houseWordsCard(house, kit) {
  const problem = new ProblemLine();
  const inRooms = host.hasRooms ? " and in rooms that you host" : "";

  /** @param {HouseWord} houseWord */
  function undoChip({ word, language }) {
    const undo = async () => {
      await post("/api/house-words", { body: { word, language, ruling: null } });
      await kit.redraw({ done: `Undid ${word}.` });
    };
    const chip = button(word, () => problem.attempt(undo), "chip", `Undo ${word}`);
    chip.append(h("small", {}, `${language} ✕`));
    return h("li", {}, chip);
  }

  /** @param {string} title @param {Ruling} ruling */
  function group(title, ruling) {
    const chips = house.filter((entry) => entry.ruling === ruling).map(undoChip);
    const list = h("ul", { class: "chips" }, ...chips);
    return chips.length > 0 && h("div", { class: "word-group" }, h("h3", {}, title), list);
  }

  return h(
    "section",
    { class: "card stack" },
    h("h2", {}, "House words"),
    h("p", { class: "soft" }, `They hold in your later games${inRooms}, but not on the daily board.`),
    group("Added", "add"),
    group("Banned", "ban"),
    problem.element,
    rulingForm(kit),
  );
}

/** @param {Kit} kit */
function rulingForm({ options, news, redraw }) {
  /** @param {Record<string, string>} values */
  async function rule({ words, language, ruling }) {
    const body = { words: splitWords(words), language, ruling: /** @type {Ruling} */ (ruling) };
    const { saved, refused, notes } = await post("/api/house-words/many", { body });
    await redraw({
      done: saved.length ? `${ruling === "add" ? "Added" : "Banned"} ${saved.join(", ")}.` : "",
      notes: [...refused.map(({ reason }) => reason), ...notes],
      refused: refused.map(({ word }) => word),
      language,
      ruling,
    });
  }
  const words = h("input", { name: "words", required: true, value: news.refused?.join(", "), ...AS_TYPED });
  const rulings = Object.entries({ add: "Add", ban: "Ban" });
  return form(
    rule,
    h("label", {}, "Words", words),
    h(
      "div",
      { class: "fields" },
      dropDown("Ruling", "ruling", rulings, news.ruling),
      languageField(options, news.language),
    ),
    h("button", { class: "primary" }, "Save"),
  );
}

/** @param {Kit} kit */
function listsCard({ options, redraw, signal }) {
  const problem = new ProblemLine();
  const file = h("input", { type: "file", required: true });

  /** @param {Record<string, string>} values */
  async function upload({ language, column }) {
    const [chosen] = file.files ?? [];
    const name = chosen.name.replace(/(.)\.\w+$/, "$1").slice(0, 40);
    const { text, notes } = await readTable(chosen, signal);
    if (!text) throw new Error("that file is empty");
    const list = await post("/api/lists", { body: { name, language, text, column } });
    save({ ...saved(), words: list.id });
    await redraw({
      done: `Kept ${plural(list.kept, "word")}. New games will use this list.`,
      notes: [...notes, ...list.notes],
    });
  }

  /** @param {string} id @param {string} name */
  async function remove(id, name) {
    const detail = "To play with it again, you would have to upload its file. Past games keep their words.";
    if (!(await confirmed({ question: `Remove ${name}?`, detail, yes: "Remove the list" }, signal))) return;
    await post("/api/lists/remove", { body: { id } });
    const { words, ...otherSettings } = saved();
    if (words === id) save(otherSettings);
    await redraw({ done: `Removed ${name}.` });
  }

  const lists = options.word_lists
    .filter(({ uploaded }) => uploaded)
    .map(({ id, name }) => {
      const removal = button("Remove", () => problem.attempt(() => remove(id, name)), undefined, `Remove ${name}`);
      return h("p", { class: "row spread" }, h("b", {}, name), removal);
    });
  return h(
    "section",
    { class: "card stack" },
    h("h2", {}, "Your lists"),
    ...lists,
    problem.element,
    form(
      upload,
      h("label", {}, "A file with a word on each line, a CSV file, or an Excel workbook", file),
      columnField(),
      languageField(options),
      h("button", { class: "primary" }, "Upload"),
    ),
  );
}

/** @param {Kit} kit */
function rulesCard({ options, redraw }) {
  const problem = new ProblemLine();
  const file = h("input", { type: "file", required: true });

  async function load() {
    const [chosen] = file.files ?? [];
    const rules = await post("/api/rules", { body: { name: chosen.name, text: await readText(chosen) } });
    save({ ...saved(), rules: rules.name });
    await redraw({ done: `New games will use the rules “${rules.title}”.` });
  }

  /** @param {Edition} rules */
  async function remove(rules) {
    await post("/api/rules/remove", { body: { name: rules.name } });
    const { rules: chosen, ...otherSettings } = saved();
    if (chosen === rules.name) save(otherSettings);
    return redraw({ done: `Removed ${rules.title}. Past games and links keep their rules.` });
  }

  const kept = options.own_rules.flatMap((rules) => {
    const removal = button("Remove", () => problem.attempt(() => remove(rules)), undefined, `Remove ${rules.title}`);
    return [h("p", { class: "row spread" }, h("b", {}, rules.title), removal), h("p", { class: "soft" }, rules.about)];
  });
  const example = h("p", { class: "soft" }, "It has lines such as ", h("code", {}, 'adjacency = "torus"'), ".");
  return h(
    "section",
    { class: "card stack" },
    h("h2", {}, "Your rules"),
    ...kept,
    problem.element,
    form(
      load,
      h("label", {}, "A rules file, in TOML", file),
      example,
      h("button", { class: "primary" }, "Load the rules"),
    ),
  );
}
