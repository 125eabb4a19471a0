// The page's entry: it holds the open batches, and shows the chosen one.

import "./kept.js";
import "./keyboard.js";
import { offerResults } from "./downloads.js";
import { byId, offer } from "./elements.js";
import { offerFilters, onFilter, selection } from "./filters.js";
import { beingOpened, cancelOpening, intake, offerChoices } from "./intake.js";
import { isHarsh } from "./labels.js";
import { arrange, extend } from "./list.js";
import { attempt } from "./problems.js";
import { showStatus } from "./status.js";

const batches = new Map(); // by title, so that a file opened again takes its own place
let current = null;

/** `place` puts the selected posts on the list: `arrange` may move cards, and `extend` never does. */
function render(place = extend) {
  const analysed = current?.analysed ?? [];
  offerFilters(analysed);
  const selected = selection(analysed);
  place(selected);
  offerResults(current, selected);
  showStatus(current, selected, beingOpened());
  byId("model").textContent = analysed.at(-1)?.analysis.model ?? "";
  if (current?.source === null) {
    byId("posts").classList.toggle("harsh", analysed.some(({ analysis }) => isHarsh(analysis)));
  }
}

function show(batch) {
  current = batch;
  offer(byId("batch"), Array.from(batches.keys(), (title) => new Option(title, title)));
  byId("batch").value = batch.title;
  byId("batch").parentNode.hidden = batches.size < 2;
  byId("review").hidden = false;
  offerChoices(batch.source);
  render(arrange);
}

const run = (batch) => attempt(() => batch.run());

intake.addEventListener("change", () => render());
intake.addEventListener("batch", ({ detail: batch }) => {
  batches.get(batch.title)?.stop();
  batches.set(batch.title, batch);
  batch.addEventListener("change", () => batch === current && render());
  show(batch);
  run(batch);
});
onFilter(() => render(arrange));
byId("batch").onchange = ({ target }) => show(batches.get(target.value));
byId("cancel").onclick = () => (beingOpened() ? cancelOpening() : current.stop());
byId("continue").onclick = () => run(current);
