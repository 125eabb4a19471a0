// The posts of one file or one paste, and how far their analysis has come.

import { NoAnswer, analyze } from "./client.js";

const POSTS_AT_ONCE = 200;
const CHARACTERS_AT_ONCE = 100_000;
// Under 4 MiB however it is escaped, and far over a post's limit: it is refused, never half judged.
const LONGEST_SENT = 600_000;

/** It sends "change" whenever results arrive, and when it starts or stops. */
export class Batch extends EventTarget {
  /** The posts that have their analysis, in the order given. */
  analysed = [];
  #running = null;
  #postsAtOnce = POSTS_AT_ONCE;

  /** `source` is null for pasted posts. Otherwise it has the `file` and the `table` read from it. */
  constructor(title, posts, source = null) {
    super();
    Object.assign(this, { title, posts, source });
  }

  get isRunning() {
    return this.#running !== null;
  }

  get isComplete() {
    return this.analysed.length === this.posts.length;
  }

  /** Analyses the posts that are left, a request at a time, so that the first ones show early. */
  async run() {
    if (this.isRunning) return;
    const { signal } = (this.#running = new AbortController());
    try {
      while (!this.isComplete) {
        this.dispatchEvent(new Event("change"));
        const posts = this.#next();
        const analyses = await analyze(posts.map(({ text }) => text.slice(0, LONGEST_SENT)), signal);
        signal.throwIfAborted();
        posts.forEach((post, at) => (post.analysis = analyses[at]));
        this.analysed.push(...posts);
      }
    } catch (error) {
      // A slow server would otherwise fail on the same request each time.
      if (error instanceof NoAnswer) this.#postsAtOnce = Math.ceil(this.#postsAtOnce / 4);
      throw error;
    } finally {
      if (!signal.aborted) this.stop();
    }
  }

  stop() {
    this.#running?.abort();
    this.#running = null;
    this.dispatchEvent(new Event("change"));
  }

  #next() {
    const start = this.analysed.length;
    let characters = 0;
    return this.posts
      .slice(start, start + this.#postsAtOnce)
      .filter(({ text }, at) => (characters += text.length) <= CHARACTERS_AT_ONCE || at === 0);
  }
}
