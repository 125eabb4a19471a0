// The page's state: the posts, how they are sorted and filtered, and the corrections.

import { card } from "./card.js";
import { NeedsKey, analyze, readFile, useKey, writeLabels } from "./client.js";
import { counted, element } from "./elements.js";
import { GROUPS, SCORES, groupsOf, isFlagged, loadLabels } from "./labels.js";

const PAGE_SIZE = 50;
const byId = (id) => document.getElementById(id);

const corrections = new Map(); // by text, so that they outlast a new set of posts
let posts = [];
let expected = 0;
let shown = PAGE_SIZE;
let unsaved = false;
let file = null;
let running = new AbortController();
let afterKey = () => {};

/** Runs a call to the server, shows why it failed, and runs it again once a key is given. */
async function attempt(action) {
  byId("problem").textContent = "";
  try {
    await action();
  } catch (error) {
    byId("problem").textContent = error.message;
    if (!(error instanceof NeedsKey)) return;
    afterKey = () => attempt(action);
    byId("unlock").hidden = false;
    byId("key").select();
  }
}

function review(getTexts) {
  attempt(async () => {
    running.abort();
    const { signal } = (running = new AbortController());
    try {
      posts = [];
      expected = 0;
      render();
      const texts = await getTexts(signal);
      await loadLabels(signal);
      offer("score", SCORES.map((name) => new Option(name)), "offensive");
      offer("group", [new Option("Any", ""), ...GROUPS.map((name) => new Option(name))], "");
      expected = texts.length;
      shown = PAGE_SIZE;
      render();
      for await (const analyses of analyze(texts, signal)) {
        for (const analysis of analyses) {
          posts.push({ number: posts.length + 1, text: texts[posts.length], analysis });
        }
        byId("model").textContent = analyses[0].model;
        render();
      }
    } catch (error) {
      if (signal.aborted) return;
      byId("status").textContent = expected ? `Stopped after ${posts.length} of ${expected}.` : "";
      throw error;
    }
  });
}

/** Fills a menu, and keeps the choice if it is still there. */
function offer(id, options, usual) {
  const menu = byId(id);
  const chosen = options.some(({ value }) => value === menu.value) ? menu.value : usual;
  menu.replaceChildren(...options);
  menu.value = chosen;
}

function reviewPasted() {
  file = null;
  byId("column-choice").hidden = true;
  review(() => {
    const texts = byId("posts").value.split("\n").filter((line) => line.trim());
    if (texts.length === 0) throw new Error("Paste at least one post, or open a file.");
    return texts;
  });
}

function reviewFile(chosen, column = "") {
  file = chosen;
  review(async (signal) => {
    const table = await readFile(file, column, signal);
    const options = table.columns.map((name, position) => new Option(name, position));
    const prompt = element("option", { value: "", disabled: true }, "Choose…");
    byId("column").replaceChildren(prompt, ...options);
    byId("column").value = table.column ?? "";
    byId("column-choice").hidden = table.column !== null && options.length < 2;
    if (table.column === null && options.length > 0) {
      byId("column").focus();
      throw new Error("Choose the column that holds the posts.");
    }
    if (table.posts.length === 0) throw new Error("The file holds no posts.");
    return table.posts;
  });
}

function selection() {
  const [name, group, floor] = [byId("score").value, byId("group").value, byId("floor").value];
  // A post that was not judged is not a clean one: no score filters it out or sorts it last.
  const score = ({ analysis }) => analysis.scores?.[name] ?? 2;
  const firstGroup = ({ analysis }) => [...GROUPS, undefined].indexOf(groupsOf(analysis)[0]);
  const orders = {
    highest: (a, b) => score(b) - score(a),
    lowest: (a, b) => score(a) - score(b),
    group: (a, b) => firstGroup(a) - firstGroup(b) || score(b) - score(a),
    given: () => 0,
  };
  return posts
    .filter((post) => Math.round(score(post) * 100) >= floor)
    .filter((post) => !group || groupsOf(post.analysis).includes(group))
    .sort(orders[byId("order").value]);
}

function render() {
  const selected = selection();
  const blur = byId("blur").checked;
  // Cards and the focus are kept, so that a moderator can work while more results arrive.
  const build = (post) => (post.card ??= card(post, { blur, corrections, onCorrect }));
  const focused = document.activeElement;
  byId("results").replaceChildren(...selected.slice(0, shown).map(build));
  focused.focus({ preventScroll: true });
  const holdsFlagged = !file && posts.some(({ analysis }) => isFlagged(analysis));
  byId("posts").classList.toggle("blurred", blur && holdsFlagged);
  byId("more").hidden = selected.length <= shown;
  byId("controls").hidden = posts.length === 0 && corrections.size === 0;
  byId("floor-value").textContent = `${byId("floor").value}%`;
  byId("status").textContent = summary(selected.length);
}

function summary(selected) {
  if (posts.length < expected) return `Analysing: ${posts.length} of ${expected}…`;
  if (posts.length === 0) return "";
  const unjudged = posts.filter(({ analysis }) => analysis.error).length;
  return [
    counted(posts.length, "post"),
    `${posts.filter(({ analysis }) => isFlagged(analysis)).length} flagged`,
    unjudged > 0 && `${unjudged} not judged`,
    selected < posts.length && `${selected} within the filters`,
  ].filter(Boolean).join(" · ");
}

function onCorrect(text, name, value) {
  const labels = { ...corrections.get(text), [name]: value };
  if (value === undefined) delete labels[name];
  if (Object.keys(labels).length > 0) corrections.set(text, labels);
  else corrections.delete(text);
  unsaved = corrections.size > 0;
  byId("download").disabled = !unsaved;
  byId("download").textContent = `Download ${unsaved ? counted(corrections.size, "correction") : "corrections"}`;
}

async function download() {
  const format = byId("format").value;
  const rows = Array.from(corrections, ([text, labels]) => ({ text, labels }));
  const href = URL.createObjectURL(await writeLabels(rows, format));
  element("a", { href, download: `corrections.${format}` }).click();
  unsaved = false;
}

/** Handles an event in place of the browser. */
function instead(target, type, handler) {
  target.addEventListener(type, (event) => {
    event.preventDefault();
    handler(event);
  });
}

for (const id of ["score", "order", "group", "floor"]) byId(id).oninput = render;
byId("blur").oninput = () => {
  for (const post of posts) post.card = post.revealed = null;
  render();
};

instead(byId("input"), "submit", reviewPasted);
instead(byId("unlock"), "submit", () => {
  useKey(byId("key").value);
  byId("unlock").hidden = true;
  byId("analyze").focus();
  afterKey();
});
byId("posts").onkeydown = (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) reviewPasted();
};
byId("choose").onclick = () => byId("file").click();
byId("file").onchange = ({ target }) => {
  if (target.files.length > 0) reviewFile(target.files[0]);
  target.value = ""; // or choosing the same file again would do nothing
};
byId("column").onchange = ({ target }) => reviewFile(file, target.value);
byId("download").onclick = () => attempt(download);
byId("more").onclick = () => {
  shown += PAGE_SIZE;
  render();
  byId("results").children[shown - PAGE_SIZE].querySelector("button, summary")?.focus();
};

for (const type of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(type, (event) => {
    const { types, files } = event.dataTransfer;
    if (!types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dropping", type === "dragover");
    if (type !== "drop") return;
    if (files.length === 1) reviewFile(files[0]);
    else byId("problem").textContent = "Drop one file at a time.";
  });
}
addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
