// The search, step by step, on a board of the visitor's choice. The address holds the board and the search.
import { get, post } from "../api.js";
import { form, ProblemLine } from "../controls.js";
import { h, notesList, replace } from "../dom.js";
import { SearchPlayer } from "../learn/player.js";
import { cameraButtons } from "../photo/camera.js";
import { boardField, forServer, wordFields } from "../settings.js";

// It is small enough to follow, and most of the mistakes show on it.
const FIRST_BOARD = "T E A\nI Qu S\nR O N";

/** @param {Stage} stage @param {string} query */
export async function learnPage(stage, query) {
  const options = await get("/api/options");
  /** @type {Record<string, string>} */
  const chosen = query ? Object.fromEntries(new URLSearchParams(query)) : { board: FIRST_BOARD, words: "common" };
  const { run = "right", ...values } = chosen;
  const addressFor = (/** @type {Record<string, string>} */ given) => `#/learn/${new URLSearchParams(given)}`;
  const ask = (/** @type {string} */ name) => post("/api/learn", { body: forServer({ ...values, run: name }) });

  const board = boardField(values.board);
  const another = form(
    (given) => location.assign(addressFor(given)),
    h("label", {}, "Board, a row on each line", board),
    h("div", { class: "fields" }, ...wordFields(options, values)),
    h("div", { class: "row even" }, cameraButtons(board, stage.signal), h("button", { class: "primary" }, "Trace it")),
  );
  const choosing = h("details", {}, h("summary", {}, "Another board"), another);
  const problem = new ProblemLine();
  const lesson = h(
    "div",
    { class: "lesson-space" },
    h("p", { class: "soft", role: "status" }, "Recording the search…"),
  );
  const heading = h("div", { class: "learn-heading" }, h("h1", {}, "Watch the search"), choosing, problem.element);
  stage.show(h("div", { class: "learn" }, heading, lesson));

  /** @param {string} name */
  async function fetchRun(name) {
    /** @type {SearchRun | undefined} */
    let found;
    await problem.attempt(async () => {
      found = (await ask(name)).lesson.runs.find((each) => each.name === name);
      if (!stage.signal.aborted) history.replaceState(null, "", addressFor({ ...values, run: name }));
    });
    return found;
  }

  await problem.attempt(async () => {
    const view = await ask(run).finally(() => replace(lesson));
    heading.append(notesList(view.notes) || "");
    replace(lesson, new SearchPlayer(view, run, fetchRun, stage.signal).element);
  });
  choosing.open = !problem.element.hidden;
}
