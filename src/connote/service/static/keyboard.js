// Short ways through a long list: from card to card, and from any card to the downloads.

import { byId, element } from "./elements.js";

const TAKES_LETTERS = "textarea, select, input[type=password], dialog *";

let last = null;

// It moves to the start of the card that has the focus, so only Shift+Tab stops on it.
const skip = element("button", { type: "button", className: "skip", onclick: toDownloads }, "Go to the downloads");

function toDownloads() {
  [byId("download-corrections"), byId("download-results")].find(({ disabled }) => !disabled)?.focus();
}

/** From outside the list, either direction leads back to the card that was left. */
function toCard(neighbour) {
  const { firstChild } = byId("results");
  const card = !last?.isConnected ? firstChild : last.matches(":focus-within") ? last[neighbour] : last;
  card?.focus({ preventScroll: true });
  card?.scrollIntoView({ block: "nearest" });
}

const KEYS = { j: () => toCard("nextSibling"), k: () => toCard("previousSibling"), d: toDownloads };

byId("results").addEventListener("focusin", ({ target }) => {
  last = target.closest(".card");
  if (skip.parentNode !== last) last.prepend(skip);
});
addEventListener("keydown", ({ key, target, ctrlKey, metaKey, altKey }) => {
  if (!(ctrlKey || metaKey || altKey || target.matches(TAKES_LETTERS))) KEYS[key?.toLowerCase()]?.();
});
