import * as api from "./api.js";
import { byId, reportTo } from "./dom.js";
import { share } from "./sharing.js";

for (const button of document.querySelectorAll("[data-par]")) {
  button.addEventListener("click", () =>
    reportTo(byId("practice-status"), async () => {
      const { from, to } = await api.get("/puzzle", { steps: button.dataset.par });
      location.assign(`/practice/${from}/${to}`);
    }),
  );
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
