// The list of cards. A card that is on it moves only when the moderator asks.

import { card } from "./card.js";
import { corrections } from "./corrections.js";
import { byId } from "./elements.js";

const PAGE_SIZE = 50;

const cards = new WeakMap(); // kept, with their open panels, while a filter hides them
let selected = [];
let listed = [];
let room = PAGE_SIZE;

/** Lists the posts in their order, from the top. */
export function arrange(posts) {
  listed = [];
  room = PAGE_SIZE;
  byId("results").replaceChildren();
  extend(posts);
  if (byId("review").getBoundingClientRect().top < 0) byId("review").scrollIntoView();
}

/** Adds posts below the listed ones while there is room, wherever their order would put them. */
export function extend(posts) {
  selected = posts;
  const present = new Set(listed);
  for (const post of selected.filter((each) => !present.has(each)).slice(0, room - listed.length)) {
    if (!cards.has(post)) cards.set(post, card(post));
    cards.get(post).refresh();
    byId("results").append(cards.get(post).node);
    listed.push(post);
  }
  byId("more").hidden = selected.length === listed.length;
  byId("sort-in").hidden = listed.every((post, at) => post === selected[at]);
}

function refresh() {
  for (const post of listed) cards.get(post).refresh();
}

corrections.addEventListener("change", refresh);
byId("blur").addEventListener("input", refresh);
byId("sort-in").onclick = () => {
  arrange(selected);
  byId("results").firstChild.focus({ preventScroll: true });
};
byId("more").onclick = () => {
  const first = listed.length;
  room += PAGE_SIZE;
  extend(selected);
  byId("results").children[first].focus();
};
