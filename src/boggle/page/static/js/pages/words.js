// This browser's house words and uploaded lists.
import { get, post } from "../api.js";
import { button, dropDown, form, h, plural, readText, sentence, splitWords } from "../dom.js";
import { forServer, save, saved } from "../settings.js";

/** @param {Stage} stage @param {string} [_] @param {string} [news] */
export async function wordsPage(stage, _, news = "") {
  const [options, house] = await Promise.all([get("/api/options"), get("/api/house-words")]);
  const redraw = (text = "") => wordsPage(stage, "", text);
  const languageField = () => dropDown("Language", "language", Object.entries(options.languages), "en");

  /** @param {string} title @param {Ruling} ruling */
  function rulings(title, ruling) {
    const chips = house
      .filter((entry) => entry.ruling === ruling)
      .map(({ word, language }) => {
        const undo = () =>
          post("/api/house-words", { body: { word, language, ruling: null } }).then(() => redraw(`Undid ${word}.`));
        return h(
          "li",
          {},
          h(
            "button",
            { type: "button", class: "chip", "aria-label": `Undo ${word}`, onclick: undo },
            word,
            h("small", {}, `${language} ✕`),
          ),
        );
      });
    return (
      chips.length > 0 && h("div", { class: "word-group" }, h("h3", {}, title), h("ul", { class: "chips" }, ...chips))
    );
  }

  const rule = form(
    async ({ words, language, ruling }) => {
      for (const word of splitWords(words))
        await post("/api/house-words", { body: forServer({ word, language, ruling }) });
      await redraw();
    },
    h("label", {}, "Words", h("input", { name: "words", required: true, autocapitalize: "none" })),
    h(
      "div",
      { class: "fields" },
      dropDown("Ruling", "ruling", [
        ["add", "Add"],
        ["ban", "Ban"],
      ]),
      languageField(),
    ),
    h("button", { class: "primary" }, "Save"),
  );

  const file = h("input", { type: "file", required: true });
  const upload = form(
    async ({ language }) => {
      const [chosen] = file.files ?? [];
      const name = chosen.name.replace(/(.)\.\w+$/, "$1").slice(0, 40);
      const list = await post("/api/lists", { body: { name, language, text: await readText(chosen) } });
      save({ ...saved(), words: list.id });
      const notes = list.notes.map(sentence).join(" ");
      await redraw(`Kept ${plural(list.kept, "word")}. ${notes} New games will use this list.`);
    },
    h("label", {}, "A UTF-8 file with a word on each line", file),
    languageField(),
    h("button", { class: "primary" }, "Upload"),
  );
  const lists = options.word_lists
    .filter(({ uploaded }) => uploaded)
    .map(({ id, name }) => {
      const remove = () =>
        post("/api/lists/remove", { body: { id } }).then(() => redraw(`Removed ${name}. Past games keep their words.`));
      return h("p", { class: "row spread" }, h("b", {}, name), button(`Remove ${name}`, remove));
    });

  const about = h(
    "p",
    { class: "soft" },
    "They hold in your later games and in rooms that you host, but not on the daily board.",
  );
  stage.show(
    h(
      "div",
      { class: "page stack" },
      h("h1", {}, "Your words"),
      h("p", { class: "good", role: "status" }, news),
      h(
        "div",
        { class: "cards" },
        h(
          "section",
          { class: "card stack" },
          h("h2", {}, "House words"),
          about,
          rulings("Added", "add"),
          rulings("Banned", "ban"),
          rule,
        ),
        h("section", { class: "card stack" }, h("h2", {}, "Your lists"), ...lists, upload),
      ),
    ),
  );
}
