// Says how far the analysis has come, with Cancel or Continue, and counts its decisions.

import { byId, counted, element, figure } from "./elements.js";
import { isFlagged, isUnjudged } from "./labels.js";

/** `opening` names what is being opened, if anything is. */
export function showStatus(batch, selected, opening) {
  const isBusy = Boolean(opening || batch?.isRunning);
  const isPartial = batch !== null && !batch.isComplete;
  const hadFocus = [byId("cancel"), byId("continue")].includes(document.activeElement);
  const parts = opening ? [`Opening ${opening}…`] : batch ? summary(batch, selected) : [];
  byId("status").replaceChildren(...parts.flatMap((part) => [" · ", element("span", {}, part)]).slice(1));
  byId("cancel").hidden = !isBusy;
  byId("continue").hidden = isBusy || !isPartial;
  if (hadFocus) byId(isBusy ? "cancel" : "continue").focus();
  byId("progress").hidden = !isPartial;
  if (isPartial) byId("progress").value = batch.analysed.length / batch.posts.length;
  byId("none").hidden = !batch?.analysed.length || selected.length > 0;
}

function summary({ posts, analysed, isComplete, isRunning }, selected) {
  const part = `${figure(analysed.length)} of ${counted(posts.length, "post")}`;
  const progress = isComplete ? counted(posts.length, "post") : isRunning ? `Analysing: ${part}` : `Stopped after ${part}`;
  const tally = (words, test, evenNone = false) => {
    const count = analysed.filter(({ analysis }) => test(analysis)).length;
    return (count > 0 || evenNone) && `${figure(count)} ${words}`;
  };
  return [
    progress,
    tally("flagged", isFlagged, isComplete),
    tally("not judged", isUnjudged),
    tally("to block", ({ decision }) => decision.action === "block"),
    tally("to review", ({ decision }) => decision.action === "review"),
    selected.length < analysed.length && `${figure(selected.length)} within the filters`,
  ].filter(Boolean);
}
