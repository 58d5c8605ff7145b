import * as api from "./api.js";
import { byId, reportTo } from "./dom.js";
import { share } from "./share.js";

const practise = (steps) =>
  reportTo(byId("practice-status"), async () => {
    const { from, to } = await api.get("/puzzle", { steps });
    location.assign(`/practice/${from}/${to}`);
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

byId("challenge").addEventListener("submit", (event) => {
  event.preventDefault();
  byId("made").hidden = byId("share-text").hidden = true;
  byId("share-status").textContent = "";
  reportTo(byId("challenge-status"), async () => {
    const { from, to, steps } = await api.get("/puzzle", Object.fromEntries(new FormData(event.target)));
    const link = Object.assign(byId("challenge-link"), { href: `/challenge/${from}/${to}` });
    byId("share").onclick = () => share(`Can you get from ${from} to ${to}? Par is ${steps}.\n${link.href}`);
    byId("made").hidden = false;
    return `“${from}” to “${to}” works, with par ${steps}.`;
  });
});
