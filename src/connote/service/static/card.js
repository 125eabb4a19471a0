// One post and what the model made of it.

import { counted, element, percent } from "./elements.js";
import { GROUPS, MEANINGS, SCORES, THRESHOLD, groupsOf, isFlagged } from "./labels.js";

const EVIDENCE_SHOWN = 3;

/** `corrections` maps a post's text to the labels that the moderator has set. */
export function card(post, { blur, corrections, onCorrect }) {
  const { analysis } = post;
  const reading = element(
    "div",
    { className: "reading" },
    element("p", { className: "text", dir: "auto" }, marked(post.text, analysis)),
    analysis.error && element("p", { className: "refusal" }, analysis.error.message),
    analysis.explanation && implication(analysis.explanation),
    evidenceList(analysis.evidence),
  );
  return element(
    "li",
    { className: "card panel" },
    element(
      "div",
      { className: "main" },
      heading(post),
      blur && isFlagged(analysis) ? veiled(post, reading) : reading,
    ),
    analysis.scores && scoreBars(analysis.scores),
    post.text.trim() && corrector(post, corrections, onCorrect),
  );
}

function verdict({ error, scores }) {
  if (error) return ["unjudged", "Not judged"];
  if (scores.hateful >= THRESHOLD) return ["hateful", "Likely hateful"];
  if (scores.offensive >= THRESHOLD) return ["offensive", "Likely offensive"];
  return ["clear", "Not flagged"];
}

function heading({ number, analysis }) {
  const [kind, words] = verdict(analysis);
  const groups = groupsOf(analysis).map((name) =>
    element("span", { className: "group" }, `${name} ${percent(analysis.groups[name])}`),
  );
  return element(
    "div",
    { className: "heading" },
    element("h2", {}, `Post ${number}`),
    element("span", { className: `verdict ${kind}` }, words),
    groups.length > 0 && element("span", { className: "mentions hint" }, "mentions", groups),
  );
}

/** Identity terms are marked and highlights underlined, so a word can be both. */
function marked(text, { evidence, highlights = [] }) {
  const characters = Array.from(text); // offsets count code points
  const words = highlights.filter(({ unit }) => unit === "word");
  const underlined = characters.map(() => false);
  for (const { start, end } of words.length > 0 ? words : highlights) underlined.fill(true, start, end);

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

function implication({ statement, target, confidence, stereotype }) {
  return element(
    "p",
    { className: "implies" },
    "This post implies ",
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

function veiled(post, reading) {
  const button = element("button", { type: "button", className: "reveal" });
  const veil = element("div", { className: "veil" }, button, reading);
  const show = (revealed) => {
    post.revealed = revealed;
    reading.inert = !revealed; // which keeps it from screen readers too
    veil.classList.toggle("blurred", !revealed);
    button.replaceChildren(element("span", {}, revealed ? "Blur" : "Show"));
    button.ariaLabel = `${revealed ? "Blur" : "Show"} post ${post.number}`;
  };
  button.onclick = () => show(!post.revealed);
  show(Boolean(post.revealed));
  return veil;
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

function corrector({ text, number, analysis }, corrections, onCorrect) {
  const summary = element("summary");
  const details = element("details", { className: "correct" }, summary);
  const summarise = () => {
    const labels = Object.entries(corrections.get(text) ?? {});
    const said = labels.map(([name, yes]) => (yes ? name : `not ${name}`)).join(", ");
    summary.textContent = said ? `Your labels: ${said}` : "Correct labels";
    details.classList.toggle("corrected", Boolean(said));
  };

  function choice(name) {
    const radios = Object.entries({ Yes: true, No: false, Unset: undefined }).map(([word, value]) => {
      const radio = element("input", { type: "radio", name: `${number}-${name}` });
      radio.checked = corrections.get(text)?.[name] === value;
      radio.onchange = () => {
        onCorrect(text, name, value);
        summarise();
      };
      return element("label", {}, radio, element("span", {}, word));
    });
    const model = { ...analysis.scores, ...analysis.groups }[name];
    const hint = model !== undefined && element("span", { className: "hint" }, ` ${percent(model)}`);
    const caption = element("span", { title: MEANINGS[name] ?? "" }, name, hint);
    return element("div", { className: "choice", role: "radiogroup", ariaLabel: name }, caption, radios);
  }

  const section = (title, names) =>
    element("fieldset", {}, element("legend", {}, title), names.map(choice));
  details.ontoggle = () => {
    const sections = details.open ? [section("What it is", SCORES), section("Whom it mentions, kindly or not", GROUPS)] : [];
    while (summary.nextSibling) summary.nextSibling.remove();
    details.append(...sections);
    summarise();
  };
  summarise();
  return details;
}
