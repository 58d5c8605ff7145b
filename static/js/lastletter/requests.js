import { byId, reportTo } from "../dom.js";

let busy = false;

/** One request at a time, so a double tap sends once. */
export async function attempt(action) {
  if (busy) return;
  const waiting = byId("entry") ?? document.querySelector("main");
  busy = waiting.ariaBusy = true;
  await reportTo(byId("problem"), action);
  busy = waiting.ariaBusy = false;
}

/** Fills the page now, and offers to try again for as long as that fails. */
export function loadPage(load) {
  const retry = byId("retry");
  const tryOnce = () =>
    attempt(async () => {
      try {
        await load();
        retry.hidden = true;
      } catch (error) {
        retry.hidden = false;
        throw error;
      }
    });
  retry.addEventListener("click", tryOnce);
  tryOnce();
}
