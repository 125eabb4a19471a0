// The dialog that lists the kept corrections, and removes them.

import { allCorrections, corrections, countCorrections, inWords, remove } from "./corrections.js";
import { byId, capitalised, counted, element, figure } from "./elements.js";
import { veil } from "./veil.js";

const dialog = byId("kept");

function entry({ key, text, file, sheet, unit, row, id, labels, harsh }) {
  const place = `${unit} ${row}`;
  const origin = [capitalised(place), id && `id ${id}`, file ?? "pasted", sheet].filter(Boolean).join(" · ");
  const post = element("div", { className: "reading" }, element("p", { className: "text", dir: "auto" }, text));
  const onclick = () => {
    remove([key]);
    byId("close").focus({ preventScroll: true });
  };
  return element(
    "li",
    {},
    element(
      "div",
      { className: "main" },
      element("p", { className: "heading hint" }, origin),
      harsh ? veil(post, place).node : post,
      element("p", { className: "labels" }, inWords(labels)),
    ),
    element("button", { type: "button", ariaLabel: `Remove the correction of ${place}`, onclick }, "Remove"),
  );
}

function refresh() {
  byId("kept-count").textContent = figure(countCorrections());
  byId("clear").disabled = countCorrections() === 0;
  byId("kept-list").replaceChildren(...(dialog.open ? allCorrections().reverse().map(entry) : []));
}

byId("list").onclick = () => {
  dialog.showModal();
  refresh();
};
byId("close").onclick = () => dialog.close();
byId("clear").onclick = () => {
  const question = `Clear ${counted(countCorrections(), "correction")} from this browser? This cannot be undone.`;
  if (confirm(question)) remove(allCorrections().map(({ key }) => key));
};
dialog.onclose = refresh;
corrections.addEventListener("change", refresh);
refresh();
