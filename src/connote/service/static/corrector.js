// The panel on a card in which the moderator sets labels.

import { correct, inWords, labelsOf } from "./corrections.js";
import { element, percent } from "./elements.js";
import { GROUPS, MEANINGS, SCORES } from "./labels.js";

const ANSWERS = { Yes: true, No: false, Unset: undefined };

let groupsMade = 0;

/** `refresh` shows the labels that are kept for the post, which is what a download has. */
export function corrector(post) {
  const summary = element("summary");
  const node = element("details", { className: "correct" }, summary);
  const radios = [];

  function refresh() {
    const labels = labelsOf(post);
    const said = inWords(labels);
    summary.textContent = said ? `Your labels: ${said}` : "Correct labels";
    node.classList.toggle("corrected", Boolean(said));
    for (const { radio, name, value } of radios) radio.checked = labels[name] === value;
  }

  function choice(name) {
    const group = `choice-${groupsMade++}`;
    const answers = Object.entries(ANSWERS).map(([word, value]) => {
      const radio = element("input", { type: "radio", name: group, onchange: () => correct(post, name, value) });
      radios.push({ radio, name, value });
      return element("label", {}, radio, element("span", {}, word));
    });
    const model = { ...post.analysis.scores, ...post.analysis.groups }[name];
    const hint = model !== undefined && element("span", { className: "hint" }, ` ${percent(model)}`);
    const caption = element("span", { title: MEANINGS[name] ?? "" }, name, hint);
    return element("div", { className: "choice", role: "radiogroup", ariaLabel: name }, caption, answers);
  }

  const section = (title, names) => element("fieldset", {}, element("legend", {}, title), names.map(choice));
  // Most panels are never opened, so each is filled only then.
  node.ontoggle = () => {
    if (radios.length > 0) return;
    node.append(section("What it is", SCORES), section("Whom it mentions, kindly or not", GROUPS));
    refresh();
  };
  return { node, refresh };
}
