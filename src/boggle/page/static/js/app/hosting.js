// Makes the worker the page's host.
import { host } from "../host.js";
import { DealingAhead } from "./ahead.js";
import { answerFileLinks } from "./files.js";
import { Installation } from "./installation.js";
import { line } from "./line.js";
import { homeNotes } from "./notes.js";
import { showProgress } from "./progress.js";
import { scanHere } from "./scanning.js";

const installation = new Installation();
const ahead = new DealingAhead(line);

host.hasRooms = false;
host.printsBooks = false;
host.scan = scanHere;
host.fateOfWords = "counted";
host.homeNotes = (signal) => homeNotes(installation, signal);
host.carry = async (path, { body }) => {
  const early = ahead.answer(path, body);
  if (early) return { status: 200, json: early };
  const { status, text } = (await ahead.catchUp(path)) ?? (await line.ask(path, body));
  ahead.restock(path, body);
  return { status, json: JSON.parse(text) };
};

function followWorker() {
  const { type } = line.state;
  host.isStarting = type !== "ready";
  host.silence = host.isStarting ? "the game is still starting" : "the game is busy";
  // By now the browser has the large files, so installing does not download them a second time.
  if (type === "ready") installation.begin();
}

line.watchers.add(followWorker);
line.start();
showProgress(line);
answerFileLinks(line);
