import * as api from "./api.js";
import { byId, reportTo } from "./dom.js";
import { wordsPath } from "./links.js";
import { share } from "./share.js";

const LONGEST_DAILY = 4;

const practise = (steps) =>
  reportTo(byId("practice-status"), async () => {
    const puzzle = await api.get("/puzzle", { steps, ...(steps > LONGEST_DAILY && { kind: "journey" }) });
    location.assign(wordsPath("practice", puzzle));
  });

for (const button of document.querySelectorAll("[data-par]")) {
  button.addEventListener("click", () => practise(button.dataset.par));
}

// "Next puzzle" comes here with the par that was just played.
const nextPar = new URLSearchParams(location.search).get("par");
if (nextPar) {
  history.replaceState(null, "", location.pathname); // or going back would start another
  practise(nextPar);
}

function makeLink(event) {
  event.preventDefault();
  byId("made").hidden = byId("share-text").hidden = true;
  byId("share-status").textContent = "";
  reportTo(byId("challenge-status"), async () => {
    // The two forms share one outcome, which goes under the one that asked.
    event.target.after(...["challenge-status", "made", "share-status", "share-text"].map(byId));
    const puzzle = await api.get("/puzzle", Object.fromEntries(new FormData(event.target)));
    const { from, via, to, steps } = puzzle;
    const by = via ? `, by way of ${via.join(", then ")}` : "";
    const link = Object.assign(byId("challenge-link"), { href: wordsPath("challenge", puzzle) });
    byId("share").onclick = () => share(`Can you get from ${from} to ${to}${by}? Par is ${steps}.\n${link.href}`);
    byId("made").hidden = false;
    const given = puzzle.legs?.flatMap(({ compound }) => compound ?? []) ?? [];
    const note = given.length ? ` Your friend is given ${given.join(", ")}, as no stop could hide that.` : "";
    return `“${from}” to “${to}”${by && `${by},`} works, with par ${steps}.${note}`;
  });
}

for (const id of ["challenge", "own-chain"]) byId(id).addEventListener("submit", makeLink);
