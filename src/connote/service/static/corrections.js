// The moderator's corrections. They hold posts, so they are kept in this browser and nowhere else.

import { isHarsh } from "./labels.js";
import { report } from "./problems.js";

const PREFIX = "connote-correction:";

// Each has its own entry in the browser's storage, so that two tabs never undo each other's work.
const kept = new Map();
const unstored = new Set();

/** Sends "change" when a correction is made or removed, in this tab or in another. */
export const corrections = new EventTarget();

/** Identical posts are told apart by their row. A pasted one keeps its key when its line moves. */
const keyOf = ({ text, file, sheet, id, row, copy }) =>
  PREFIX + JSON.stringify({ text, file, sheet, id, place: copy ?? row });

export const labelsOf = (post) => kept.get(keyOf(post))?.labels ?? {};

export const countCorrections = () => kept.size;

/** Oldest first. */
export const allCorrections = () =>
  Array.from(kept, ([key, correction]) => ({ key, ...JSON.parse(key.slice(PREFIX.length)), ...correction }))
    .sort((a, b) => a.made - b.made);

export const inWords = (labels) =>
  Object.entries(labels).map(([name, yes]) => (yes ? name : `not ${name}`)).join(", ");

/** A `value` of undefined takes the label back. */
export function correct(post, name, value) {
  const key = keyOf(post);
  const labels = { ...labelsOf(post), [name]: value };
  if (value === undefined) delete labels[name];
  if (Object.keys(labels).length === 0) return remove([key]);
  const made = kept.get(key)?.made ?? Date.now();
  kept.set(key, { labels, made, unit: post.unit, row: post.row, harsh: isHarsh(post.analysis) });
  try {
    localStorage.setItem(key, JSON.stringify(kept.get(key)));
    unstored.delete(key);
  } catch {
    unstored.add(key);
    report("The browser's storage is full or turned off. Download your corrections before you leave.");
  }
  corrections.dispatchEvent(new Event("change"));
}

export function remove(keys) {
  const stored = new Map(storedEntries());
  for (const key of keys) {
    kept.delete(key);
    unstored.delete(key);
    if (stored.has(key)) localStorage.removeItem(key);
  }
  corrections.dispatchEvent(new Event("change"));
}

function storedEntries() {
  try {
    return Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
  } catch {
    return []; // storage is turned off, which the first correction reports
  }
}

function load() {
  for (const key of kept.keys()) if (!unstored.has(key)) kept.delete(key);
  for (const [key, value] of storedEntries()) if (!kept.has(key)) kept.set(key, JSON.parse(value));
  corrections.dispatchEvent(new Event("change"));
}

load();
addEventListener("storage", load);
addEventListener("beforeunload", (event) => unstored.size > 0 && event.preventDefault());
