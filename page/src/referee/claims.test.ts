import assert from "node:assert/strict";
import { test } from "node:test";
import { matching, meant, offersOf, toggled, wordsIn } from "./claims";

const FRENCH = { language: "fr", folds: { é: "e" } };
const OFFERS = offersOf(FRENCH, [
  { word: "étain", common: true },
  { word: "étai", common: false },
  { word: "état", common: true },
  { word: "tain", common: false },
]);

test("everyday words are offered first, but not before the very word that was typed", () => {
  const offered = (typed: string) => matching(OFFERS, typed).map(({ word }) => word);
  assert.deepEqual(offered("eta"), ["état", "étain", "étai"]);
  assert.deepEqual(offered("etai"), ["étai", "étain"]);
});

test("Enter takes a word only when no other can be meant", () => {
  const taken = ["t", "etai", "eta", "x"].map((typed) => meant(matching(OFFERS, typed), typed));
  assert.deepEqual(taken, ["tain", "étai", "eta", "x"]);
});

const list = (text: string, ...runs: string[]) => ({ text, skipped: runs.map((run) => run.split(" ")) });

test("a word comes off a list however it was written, and the rest stays as it was", () => {
  assert.equal(toggled(FRENCH, list("tain, ETAT, étai\nétats état"), "état"), "tain, étai\nétats");
  assert.equal(toggled(FRENCH, list("tain\n"), "état"), "tain état");
  assert.equal(toggled(FRENCH, list(""), "état"), "état");
});

test("a list's numbers are not counted as words", () => {
  assert.deepEqual(wordsIn(list("1. tain\n2. état")), ["tain", "état"]);
  assert.deepEqual(wordsIn(list("tain--état")), ["tain", "état"]);
});

test("a remark that repeats an entry stays whole", () => {
  const remarked = list("tain\nétai (like a tain)", "like a tain");
  assert.equal(toggled(FRENCH, remarked, "tain"), "étai (like a tain)");
});

test("a tap keeps the list's layout, from which headings are told", () => {
  assert.equal(toggled(FRENCH, list("Étain\ntain\nétai"), "tain"), "Étain\nétai");
  const added = (text: string, ...runs: string[]) => toggled(FRENCH, list(text, ...runs), "état").slice(text.length);
  assert.equal(added("Name: Pat\nÉtai Tain", "Name", "Pat"), " état");
  for (const text of ["étai\ntain", "tain: 1", "# tain"]) assert.equal(added(text), "\nétat");
  assert.equal(added("tain\nMy list", "My list"), "\nétat");
});

test("a heading is no entry, and stays when an entry like it comes off", () => {
  const headed = list("Tain\ntain/étai ~~état~~", "Tain");
  assert.deepEqual(wordsIn(headed), ["tain", "étai"]);
  assert.equal(toggled(FRENCH, headed, "tain"), "Tain\nétai ~~état~~");
  assert.equal(toggled(FRENCH, headed, "étai"), "Tain\ntain ~~état~~");
  assert.equal(toggled(FRENCH, headed, "état"), `${headed.text}\nétat`);
});
