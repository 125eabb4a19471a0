// Calls to the server. The key stays in this page's memory and is sent only in a header.

import { capitalised } from "./elements.js";

const MAX_FILE_MIB = 16;
const SECONDS = 30;
const SECONDS_FOR_A_FILE = 120;
const TRIES = 20;

let key = "";

export class NeedsKey extends Error {}
export class NoAnswer extends Error {}

export function useKey(value) {
  // No server has such a key, and the browser would refuse to send it.
  const [stray] = value.trim().match(/[^ -~]/u) ?? [];
  if (stray) {
    throw new NeedsKey(
      `That key is not valid: it has “${stray}”, and a key has only plain letters, digits and signs.`,
    );
  }
  key = value.trim();
}

/** One request. The time limit covers the whole answer, and not only its start. */
async function send(path, { body, headers = {}, signal, seconds = SECONDS }) {
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(), seconds * 1000);
  try {
    const response = await fetch(path, {
      method: body === undefined ? "GET" : "POST",
      headers: key ? { ...headers, Authorization: `Bearer ${key}` } : headers,
      body,
      signal: AbortSignal.any([limit.signal, signal].filter(Boolean)),
    });
    return { status: response.status, content: await response.blob() };
  } catch {
    signal?.throwIfAborted();
    if (limit.signal.aborted) throw new NoAnswer(`The server did not answer in ${seconds} seconds.`);
    throw new Error("The server cannot be reached.");
  } finally {
    clearTimeout(timer);
  }
}

const parsed = async (content) => JSON.parse(await content.text());

async function call(path, request) {
  for (let tries = 1; ; tries++) {
    const { status, content } = await send(path, request);
    if (status === 200) return content;
    if (status === 401) {
      throw new NeedsKey(key ? "That key is not valid." : "This server needs its API key.");
    }
    if (status !== 429 || tries === TRIES) {
      const { code, message } = (await parsed(content).catch(() => null))?.error ?? {};
      if (!message) throw new Error(`The server answered with status ${status}.`);
      // A message about a table starts with the file's name, which must stay as it is.
      throw new Error(`${code === "invalid_table" ? message : capitalised(message)}.`);
    }
    await new Promise((resume) => setTimeout(resume, 1000));
  }
}

export async function analyze(texts, signal) {
  return parsed(await call("analyze", { body: JSON.stringify({ texts, explain: true }), signal }));
}

export async function readLabels(signal) {
  return parsed(await call("review/model", { signal }));
}

/** `choice` may give the position of a `sheet` and of a `column`. */
export async function readFile(file, choice, signal) {
  if (file.size > MAX_FILE_MIB * 2 ** 20) {
    throw new Error(`${file.name} is over ${MAX_FILE_MIB} MiB. Split it, or use connote analyze.`);
  }
  const body = await file.arrayBuffer().catch(() => {
    throw new Error(`${file.name} cannot be read. If it has changed or moved, open it again.`);
  });
  const headers = { "File-Name": encodeURIComponent(file.name) };
  const request = { body, headers, signal, seconds: SECONDS_FOR_A_FILE };
  return parsed(await call(`review/posts?${new URLSearchParams(choice)}`, request));
}

const write = (path) => (asked) => call(path, { body: JSON.stringify(asked), seconds: SECONDS_FOR_A_FILE });

export const writeLabels = write("review/labels");
export const writeResults = write("review/results");
