// Which posts the moderator wants to see, and in what order.

import { byId, capitalised, offer } from "./elements.js";
import { ACTIONS, GROUPS, SCORES, groupsOf, isUnjudged, stereotypesOf } from "./labels.js";

const CONTROLS = ["action", "group", "stereotype", "score", "floor", "order"];

const any = () => new Option("Any", "");

export function onFilter(handler) {
  for (const id of CONTROLS) byId(id).addEventListener("input", handler);
}

/** Offers the model's labels, and the stereotypes that these posts have. */
export function offerFilters(posts) {
  offer(byId("action"), [any(), ...ACTIONS.map((name) => new Option(capitalised(name), name))]);
  offer(byId("group"), [any(), ...GROUPS.map((name) => new Option(name))]);
  offer(byId("score"), SCORES.map((name) => new Option(name)), "offensive");
  offer(byId("stereotype"), [any(), ...stereotypeOptions(posts)]);
}

/** Each stereotype is indented below the broader one that takes it in. */
function stereotypeOptions(posts) {
  const paths = new Map();
  for (const { analysis } of posts) {
    stereotypesOf(analysis).forEach((label, at, path) => paths.set(label, path.slice(at).reverse()));
  }
  return [...paths]
    .sort(([, a], [, b]) => a.join("\n").localeCompare(b.join("\n")))
    .map(([label, path]) => new Option("\u2003".repeat(path.length - 1) + label, label));
}

/** A post that was not judged may be anything, so only its action can filter it out. */
export function selection(posts) {
  const [action, group, stereotype, name, floor, order] = CONTROLS.map((id) => byId(id).value);
  const score = ({ analysis }) => (isUnjudged(analysis) ? 2 : (analysis.scores?.[name] ?? 0));
  const matches = (post) =>
    Math.round(score(post) * 100) >= floor &&
    (!group || groupsOf(post.analysis).includes(group)) &&
    (!stereotype || stereotypesOf(post.analysis).includes(stereotype));
  const ranks = {
    highest: () => 0,
    lowest: score,
    action: ({ analysis }) => ACTIONS.indexOf(analysis.decision.action),
    group: ({ analysis }) => [...GROUPS, undefined].indexOf(groupsOf(analysis)[0]),
    given: ({ row }) => row,
  };
  return posts
    .filter(({ analysis }) => !action || analysis.decision.action === action)
    .filter((post) => isUnjudged(post.analysis) || matches(post))
    .map((post) => ({ post, rank: ranks[order](post), score: score(post) }))
    .sort((a, b) => a.rank - b.rank || b.score - a.score)
    .map(({ post }) => post);
}

byId("floor").oninput = ({ target }) => (byId("floor-value").textContent = `${target.value}%`);
