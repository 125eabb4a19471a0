// Calls to the server. The key stays in this page's memory and is sent only in a header.

const POSTS_AT_ONCE = 200;
const CHARACTERS_AT_ONCE = 600_000; // under 4 MiB, however they are escaped
const TRIES = 20;

let key = "";

export class NeedsKey extends Error {}

export function useKey(value) {
  key = value.trim();
}

async function call(path, body, signal) {
  const method = body === null ? "GET" : "POST";
  const headers = key ? { Authorization: `Bearer ${key}` } : {};
  for (let tries = 1; ; tries++) {
    const response = await fetch(path, { method, headers, body, signal }).catch(() => {
      throw new Error("The server cannot be reached.");
    });
    if (response.ok) return response;
    if (response.status === 401) {
      throw new NeedsKey(key ? "That key is not valid." : "This server needs its API key.");
    }
    if (response.status !== 429 || tries === TRIES) {
      const answer = await response.json().catch(() => null);
      throw new Error(`Not done: ${answer?.error?.message ?? `status ${response.status}`}.`);
    }
    await new Promise((resume) => setTimeout(resume, 1000));
  }
}

/** Yields analyses a request at a time, so that the first ones show early. */
export async function* analyze(texts, signal) {
  let start = 0;
  while (start < texts.length) {
    const chunk = [];
    let characters = 0;
    for (const text of texts.slice(start, start + POSTS_AT_ONCE)) {
      // What is cut here is still far over a post's limit, so it is refused, never half judged.
      const sent = text.slice(0, CHARACTERS_AT_ONCE);
      if ((characters += sent.length) > CHARACTERS_AT_ONCE) break;
      chunk.push(sent);
    }
    yield (await call("analyze", JSON.stringify({ texts: chunk, explain: true }), signal)).json();
    start += chunk.length;
  }
}

export async function readLabels(signal) {
  return (await call("review/model", null, signal)).json();
}

export async function readFile(file, column, signal) {
  const suffix = file.name.replace(/\.gz$/i, "").match(/\.(\w+)$/)?.[1] ?? "";
  const query = new URLSearchParams({ suffix, column });
  return (await call(`review/posts?${query}`, file, signal)).json();
}

export async function writeLabels(corrections, format) {
  return (await call("review/labels", JSON.stringify({ corrections, format }))).blob();
}
