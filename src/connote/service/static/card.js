// One post: where it came from, the decision on it, and its scores.

import { corrector } from "./corrector.js";
import { capitalised, counted, element, languageName, percent } from "./elements.js";
import { MEANINGS, THRESHOLD, groupsOf, isHarsh } from "./labels.js";
import { reading } from "./reading.js";
import { veil } from "./veil.js";

const FIELDS_SHOWN = 4;
const SHORT_FIELD = 60;
const WHO_OR_WHEN = /author|user|name|sender|date|time|created/i;

/** `refresh` brings the card up to date with the blur and the corrections. */
export function card(post) {
  const { analysis } = post;
  const place = `${post.unit} ${post.row}`;
  const content = reading(post.text, analysis);
  const veiled = isHarsh(analysis) ? veil(content, place) : null;
  const correcting = post.text.trim() ? corrector(post) : null;
  const node = element(
    "li",
    { className: `card panel ${analysis.decision.action}`, tabIndex: -1 },
    element(
      "div",
      { className: "main" },
      heading(place, analysis),
      origin(post),
      veiled?.node ?? content,
    ),
    element("div", { className: "side" }, decision(analysis), analysis.scores && scoreBars(analysis.scores)),
    correcting?.node,
  );
  return { node, refresh: () => [veiled, correcting].forEach((part) => part?.refresh()) };
}

function verdict({ error, scores }) {
  if (error) return ["unjudged", error.code === "empty" ? "Blank" : "Not judged"];
  if (scores.hateful >= THRESHOLD) return ["hateful", "Likely hateful"];
  if (scores.offensive >= THRESHOLD) return ["offensive", "Likely offensive"];
  return ["clear", "Not flagged"];
}

function heading(place, analysis) {
  const [kind, words] = verdict(analysis);
  const { language, error } = analysis;
  const groups = groupsOf(analysis).map((name) =>
    element("span", { className: "group" }, `${name} ${percent(analysis.groups[name])}`),
  );
  return element(
    "div",
    { className: "heading" },
    element("h2", {}, capitalised(place)),
    element("span", { className: `verdict ${kind}` }, words),
    language && language !== "en" && !error && element("span", { className: "language hint" }, languageName(language)),
    groups.length > 0 && element("span", { className: "mentions hint" }, "mentions", groups),
  );
}

/** The file and the row's other cells. The id, the author and the date come first. */
function origin({ file, sheet, fields }) {
  if (!file) return null;
  const rank = ({ name, isId }) => (isId ? 0 : WHO_OR_WHEN.test(name) ? 1 : 2);
  const all = fields().sort((a, b) => rank(a) - rank(b));
  const shown = all.filter(({ value, isId }) => isId || value.length <= SHORT_FIELD).slice(0, FIELDS_SHOWN);
  const rest = all.filter((field) => !shown.includes(field));
  const list = (entries) =>
    element(
      "dl",
      { className: "fields" },
      entries.map(({ name, value }) => element("div", {}, element("dt", {}, name), element("dd", { dir: "auto" }, value))),
    );
  const source = [{ name: "file", value: file }, sheet && { name: "sheet", value: sheet }].filter(Boolean);
  return element(
    "div",
    { className: "origin" },
    list([...shown, ...source]),
    rest.length > 0 && element("details", {}, element("summary", {}, counted(rest.length, "more column")), list(rest)),
  );
}

function decision({ decision: { action, reason }, error }) {
  // The card gives an error in words, so its code is left out.
  const words = error ? reason.replace(`: ${error.code}`, "") : reason;
  return element(
    "p",
    { className: "decision" },
    element("strong", { className: "action" }, capitalised(action)),
    " ",
    element("span", { className: "reason" }, words),
  );
}

function scoreBars(scores) {
  const rows = Object.keys(scores).map((name) => {
    const bar = element("span", { className: "bar" }, element("span"));
    bar.firstChild.style.width = percent(scores[name]);
    return element(
      "div",
      { className: scores[name] >= THRESHOLD ? "high" : "" },
      element("dt", { title: MEANINGS[name] ?? "" }, name),
      element("dd", {}, bar, percent(scores[name])),
    );
  });
  return element("dl", { className: "scores" }, rows);
}
