// The same as in core/labels.py, which a test checks.
export const SCORES = ["offensive", "hateful", "intent", "lewd", "insult", "threat", "profanity", "severe"];
export const GROUPS = ["gender", "sexuality", "race", "religion", "origin", "disability", "age"];
export const THRESHOLD = 0.5;

export const isFlagged = ({ scores }) =>
  scores !== null && Math.max(scores.offensive, scores.hateful) >= THRESHOLD;

/** The groups that a post mentions, likeliest first. */
export const groupsOf = ({ groups }) =>
  GROUPS.filter((name) => groups?.[name] >= THRESHOLD).sort((a, b) => groups[b] - groups[a]);
