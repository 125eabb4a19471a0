// Says what went wrong, and asks for the key when that is the cause.

import { NeedsKey, useKey } from "./client.js";
import { byId, onSubmit } from "./elements.js";

const awaitingKey = [];

export function report(message) {
  byId("problem").textContent = message;
  byId("trouble").hidden = !message;
  byId("unlock").hidden = true;
}

function askForKey(message) {
  report(message);
  byId("unlock").hidden = false;
  byId("key").select();
}

/** Runs an action, shows why it failed, and runs it again once a key is given. */
export async function attempt(action, preface = "") {
  dismiss();
  try {
    await action();
  } catch (error) {
    if (error.name === "AbortError") return; // the moderator cancelled it
    if (!(error instanceof NeedsKey)) return report(preface + error.message);
    awaitingKey.push([action, preface]);
    askForKey(error.message);
  }
}

function dismiss() {
  awaitingKey.length = 0;
  report("");
}

byId("dismiss").onclick = dismiss;
onSubmit(byId("unlock"), () => {
  try {
    useKey(byId("key").value);
  } catch (error) {
    return askForKey(error.message);
  }
  for (const waiting of awaitingKey.splice(0)) attempt(...waiting);
});
