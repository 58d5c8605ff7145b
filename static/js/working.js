// While a form's answer is slow to come, shows the editor how far the work has got.

import { byId } from "./dom.js";

const EVERY_MS = 1000;
const banner = byId("working");
let timer;

async function ask() {
  banner.hidden = false;
  const answer = await fetch(banner.dataset.url).then((response) => response.json()).catch(() => ({}));
  byId("working-text").textContent = `${answer.progress || "Working"}…`;
}

addEventListener("submit", (event) => {
  if (event.defaultPrevented || event.target.method !== "post" || !banner) return;
  clearInterval(timer);
  timer = setInterval(ask, EVERY_MS);
});
addEventListener("pageshow", () => {
  clearInterval(timer);
  if (banner) banner.hidden = true;
});
