// A post's text, with the words behind its flag, what it implies, and its identity terms.

import { counted, element, languageName, percent } from "./elements.js";

const EVIDENCE_SHOWN = 3;

export function reading(text, { evidence, highlights = [], explanation, error, language }) {
  const words = highlights.filter(({ unit }) => unit === "word");
  return element(
    "div",
    { className: "reading" },
    element("p", { className: "text", dir: "auto", lang: language ?? "" }, marked(text, evidence, words.length > 0 ? words : highlights)),
    error && element("p", { className: "refusal" }, refusal(error, language)),
    words.length > 0 && finding("Behind the flag", flagWords(words)),
    explanation && finding("Implies", implication(explanation)),
    evidence.length > 0 && finding("Identity terms", evidenceList(evidence)),
  );
}

function refusal({ code, message }, language) {
  if (code !== "unsupported_language") return message;
  const name = language ? ` (${languageName(language)})` : "";
  return `The post seems to be in a language that the model does not read${name}.`;
}

function finding(caption, content) {
  return element("div", { className: "finding" }, element("h3", {}, caption), element("div", {}, content));
}

/** Identity terms are marked and highlights underlined, so a word can be both. */
function marked(text, evidence, highlights) {
  const characters = Array.from(text); // offsets count code points
  const underlined = characters.map(() => false);
  for (const { start, end } of highlights) underlined.fill(true, start, end);

  function runs(start, end) {
    const found = [];
    for (let at = start + 1; at <= end; at++) {
      if (at < end && underlined[at] === underlined[start]) continue;
      const run = characters.slice(start, at).join("");
      found.push(underlined[start] ? element("u", {}, run) : run);
      start = at;
    }
    return found;
  }

  const parts = [];
  let position = 0;
  for (const { start, end, label, definition, path } of evidence) {
    if (start < position) continue;
    const title = [definition ?? label, path.join(" › ")].join("\n");
    parts.push(...runs(position, start));
    parts.push(element("mark", { title }, runs(start, end)));
    position = end;
  }
  return [...parts, ...runs(position, characters.length)];
}

/** Listed as well as underlined, since in a long post they may lie out of view. */
function flagWords(words) {
  const items = [...new Set(words.map(({ text }) => text))].map((text) => element("li", { dir: "auto" }, text));
  return element("ul", { className: "flag-words" }, items);
}

function implication({ statement, target, confidence, stereotype }) {
  return element(
    "p",
    { className: "implies" },
    element("q", {}, statement),
    element("span", { className: "hint" }, `About ${target} · confidence ${percent(confidence)}`),
    stereotype &&
      element(
        "span",
        { className: "hint stereotype", title: stereotype.definition },
        `Stereotype: ${stereotype.path.join(" › ")}`,
      ),
  );
}

function evidenceList(evidence) {
  const rows = [...new Map(evidence.map((found) => [found.entity, found])).values()].map(entity);
  const list = (items) => items.length > 0 && element("ul", { className: "evidence" }, items);
  const rest = rows.slice(EVIDENCE_SHOWN);
  const summary = element("summary", {}, counted(rest.length, "more term"));
  return [
    list(rows.slice(0, EVIDENCE_SHOWN)),
    rest.length > 0 && element("details", {}, summary, list(rest)),
  ];
}

function entity({ text, kind, definition, path, group, contribution }) {
  const weight = `${contribution < 0 ? "" : "+"}${contribution?.toFixed(1)} to ${group}`;
  return element(
    "li",
    {},
    element("bdi", { className: "term" }, text),
    kind && kind !== "neutral" && element("span", { className: "kind" }, kind),
    definition && ` ${definition}`,
    element("span", { className: "hint" }, path.join(" › "), group && ` · ${weight}`),
  );
}
