// The two downloads: the results within the filters, and every kept correction.

import { writeLabels, writeResults } from "./client.js";
import { allCorrections, corrections, countCorrections } from "./corrections.js";
import { byId, counted, element } from "./elements.js";
import { attempt } from "./problems.js";

let results = { batch: null, posts: [] };

export function offerResults(batch, posts) {
  results = { batch, posts };
  refresh();
}

function refresh() {
  const counts = { result: results.posts.length, correction: countCorrections() };
  for (const [noun, count] of Object.entries(counts)) {
    const button = byId(`download-${noun}s`);
    button.disabled = count === 0;
    button.lastElementChild.textContent = count > 0 ? counted(count, noun) : `${noun}s`;
  }
  byId("downloads").hidden = results.batch === null && counts.correction === 0;
}

function onDownload(button, prepare) {
  async function download() {
    const format = byId("format").value;
    button.ariaBusy = "true"; // disabling it would take the focus away
    try {
      const { name, content } = await prepare(format);
      const href = URL.createObjectURL(content);
      element("a", { href, download: `${name}.${format}` }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    } finally {
      button.ariaBusy = null;
    }
  }
  button.onclick = () => button.ariaBusy || attempt(download, "The download failed: ");
}

onDownload(byId("download-results"), async (format) => {
  const { file, table } = results.batch.source ?? {};
  const { columns, column } = table ?? { columns: ["text"], column: 0 };
  const rows = results.posts
    .toSorted((a, b) => a.row - b.row)
    .map(({ row, text, cells = [null], analysis }) => ({ row, cells: cells.with(column, text), analysis }));
  const name = file ? `${file.name.replace(/\.\w+(\.gz|\.zst)?$/i, "")}-results` : "results";
  return { name, content: await writeResults({ columns, results: rows, format }) };
});

onDownload(byId("download-corrections"), async (format) => {
  const rows = allCorrections().map(({ file, sheet, row, id, text, labels }) => ({ file, sheet, row, id, text, labels }));
  return { name: "corrections", content: await writeLabels({ corrections: rows, format }) };
});

corrections.addEventListener("change", refresh);
refresh();
