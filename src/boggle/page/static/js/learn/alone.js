// Starts the player in the file that `boggle trace --html` writes, which holds every run.
import { SearchPlayer } from "./player.js";

/** @type {{view: Schemas["LessonView"], run: string}} */
const { view, run } = JSON.parse(document.getElementById("lesson")?.textContent ?? "");
const runNamed = async (/** @type {string} */ wanted) => view.lesson.runs.find(({ name }) => name === wanted);
document.querySelector("main")?.append(new SearchPlayer(view, run, runNamed, new AbortController().signal).element);
