// The labels of the model in use, as the server gives them, and what they say of an analysis.

import { readLabels } from "./client.js";

export let MEANINGS = {};
export let SCORES = [];
export let GROUPS = [];
export let THRESHOLD;

/** From the strictest to the mildest. */
export const ACTIONS = ["block", "review", "allow"];

/** Called before each batch, since the server may have taken up another model. */
export async function loadLabels(signal) {
  ({ scores: MEANINGS, groups: GROUPS, threshold: THRESHOLD } = await readLabels(signal));
  SCORES = Object.keys(MEANINGS);
}

export const isFlagged = ({ scores }) =>
  scores !== null && (scores.offensive >= THRESHOLD || scores.hateful >= THRESHOLD);

/** Whether a moderator should be spared it until they ask. */
export const isHarsh = (analysis) => isFlagged(analysis) || analysis.decision.action === "block";

/** A blank post has an error too, but nothing in it went unread. */
export const isUnjudged = ({ error }) => error !== null && error.code !== "empty";

/** The groups that a post mentions, likeliest first. */
export const groupsOf = ({ groups }) =>
  Object.keys(groups ?? {})
    .filter((name) => groups[name] >= THRESHOLD)
    .sort((a, b) => groups[b] - groups[a]);

/** The stereotype that a post rests on, and then the broader ones above it. */
export const stereotypesOf = ({ explanation }) => explanation?.stereotype?.path ?? [];
