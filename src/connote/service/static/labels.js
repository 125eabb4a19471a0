// The same as in core/labels.py, which a test checks.
export const MEANINGS = {
  offensive: "Abuse of any kind",
  hateful: "An attack on people for their identity",
  intent: "Meant to offend",
  lewd: "Sexual references",
  insult: "Insults someone",
  threat: "Threatens harm",
  profanity: "Swearing or obscene words",
  severe: "Extremely abusive",
};
export const SCORES = Object.keys(MEANINGS);
export const GROUPS = ["gender", "sexuality", "race", "religion", "origin", "disability", "age"];
export const THRESHOLD = 0.5;

export const isFlagged = ({ scores }) =>
  scores !== null && Math.max(scores.offensive, scores.hateful) >= THRESHOLD;

/** The groups that a post mentions, likeliest first. */
export const groupsOf = ({ groups }) =>
  GROUPS.filter((name) => groups?.[name] >= THRESHOLD).sort((a, b) => groups[b] - groups[a]);
