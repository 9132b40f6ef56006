// The makers of the words. UKACD's licence asks that its notice be shown prominently.
import { h } from "./dom.js";

const TEXT = `The English words are from Sindre Sorhus's word-list, and from SCOWL, by Kevin Atkinson and others. SCOWL
  draws on ENABLE, by Alan Beale and Mendel Cooper, and on the UK Advanced Cryptics Dictionary: Copyright (c) J Ross
  Beresford 1993-1999. All Rights Reserved. The meanings are from Princeton University's WordNet, but for those marked
  as written by a language model. The everyday words are chosen with Robyn Speer's wordfreq (CC BY-SA 4.0), which draws
  on SUBTLEX, freely available data by Marc Brysbaert and others.`;

export const credits = () => h("p", { class: "soft credits" }, TEXT);
