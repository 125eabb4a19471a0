// The labels of the model in use, as the server gives them.

import { readLabels } from "./client.js";

export let MEANINGS = {};
export let SCORES = [];
export let GROUPS = [];
export let THRESHOLD;

/** Called before each set of posts, since the server may have taken up another model. */
export async function loadLabels(signal) {
  ({ scores: MEANINGS, groups: GROUPS, threshold: THRESHOLD } = await readLabels(signal));
  SCORES = Object.keys(MEANINGS);
}

export const isFlagged = ({ scores }) =>
  scores !== null && (scores.offensive >= THRESHOLD || scores.hateful >= THRESHOLD);

/** The groups that a post mentions, likeliest first. */
export const groupsOf = ({ groups }) =>
  Object.keys(groups ?? {})
    .filter((name) => groups[name] >= THRESHOLD)
    .sort((a, b) => groups[b] - groups[a]);
