// Turns pasted lines or a file into a batch. One that fails leaves the page's results as they are.

import { Batch } from "./batch.js";
import { readFile } from "./client.js";
import { byId, element, onSubmit } from "./elements.js";
import { loadLabels } from "./labels.js";
import { attempt, report } from "./problems.js";

let opening = null;
let offered = null;

/** Sends "batch" with each new one, and "change" when it starts or stops opening one. */
export const intake = new EventTarget();

export const beingOpened = () => opening?.name;

export const cancelOpening = () => opening?.controller.abort();

function open(name, read) {
  attempt(async () => {
    cancelOpening();
    const controller = new AbortController();
    opening = { name, controller };
    intake.dispatchEvent(new Event("change"));
    try {
      const batch = await read(controller.signal);
      await loadLabels(controller.signal);
      intake.dispatchEvent(new CustomEvent("batch", { detail: batch }));
    } finally {
      if (opening?.controller === controller) opening = null;
      intake.dispatchEvent(new Event("change"));
    }
  });
}

function openPasted() {
  const copies = new Map();
  const posts = byId("posts").value.split("\n").flatMap((text, at) => {
    if (!text.trim()) return [];
    copies.set(text, (copies.get(text) ?? 0) + 1);
    return { text, unit: "line", row: at + 1, copy: copies.get(text), fields: () => [] };
  });
  if (posts.length === 0) return report("Paste at least one post, or open a file.");
  open("the pasted posts", () => new Batch("Pasted posts", posts));
}

function openFile(file, choice = {}) {
  open(file.name, async (signal) => {
    const table = await readFile(file, choice, signal);
    if (table.sheets.length > 0 && table.columns.length === 0) ask("sheet", { file, table });
    if (table.columns.length > 0 && table.column === null) ask("column", { file, table });
    const sheet = table.sheets[table.sheet];
    const title = sheet ? `${file.name}, ${sheet}` : file.name;
    if (table.posts.length === 0) throw new Error(`${title} holds no posts.`);
    return new Batch(title, postsOf(table, file.name, sheet), { file, table });
  });
}

function postsOf({ posts, rows, cells, columns, column, id_column, objects, unit }, file, sheet) {
  return posts.map((text, at) => ({
    text,
    file,
    sheet,
    unit,
    row: rows[at],
    id: String(cells[at][id_column] ?? "") || undefined,
    cells: cells[at],
    fields: () =>
      columns
        .map((name, place) => ({ name, value: String(cells[at][place] ?? ""), isId: place === id_column }))
        .filter(({ value }, place) => place !== column && !objects.includes(place) && value.trim()),
  }));
}

function ask(part, source) {
  offerChoices(source);
  byId(part).focus();
  throw new Error(`Choose the ${part} of ${source.file.name} that holds the posts.`);
}

/** Shows a file's sheets and columns, so that the moderator can choose others. */
export function offerChoices(source) {
  offered = source;
  byId("choices").hidden = source === null;
  if (source === null) return;
  const { file, table } = source;
  byId("file-name").textContent = file.name;
  byId("notes").textContent = table.notes.join(" ");
  for (const [part, names] of Object.entries({ sheet: table.sheets, column: table.columns })) {
    const prompt = element("option", { value: "", disabled: true }, "Choose…");
    byId(part).replaceChildren(prompt, ...names.map((name, position) => new Option(name, position)));
    byId(part).value = table[part] ?? "";
    byId(part).parentNode.hidden = names.length < (table[part] === null ? 1 : 2);
  }
}

onSubmit(byId("input"), openPasted);
byId("posts").onkeydown = (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) openPasted();
};
byId("choose").onclick = () => byId("file").click();
byId("file").onchange = ({ target }) => {
  if (target.files.length > 0) openFile(target.files[0]);
  target.value = ""; // or choosing the same file again would do nothing
};
byId("sheet").onchange = ({ target }) => openFile(offered.file, { sheet: target.value });
byId("column").onchange = ({ target }) =>
  openFile(offered.file, { sheet: offered.table.sheet ?? "", column: target.value });

for (const type of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(type, (event) => {
    const { types, files } = event.dataTransfer;
    if (!types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dropping", type === "dragover");
    if (type !== "drop") return;
    if (files.length === 1) openFile(files[0]);
    else report("Drop one file at a time.");
  });
}
