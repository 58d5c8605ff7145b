// Opens and closes the results. Their code is fetched once play begins, and not with the page.

import { byId } from "../dom.js";

const panel = byId("results");
const wide = matchMedia("(min-width: 56rem)"); // as in the style sheets
let isSetAside = false; // it lay beside the board until the window narrowed
const fetchCode = () => import("./results.js");

byId("entry").addEventListener("submit", () => fetchCode().catch(() => {}), { once: true });
wide.addEventListener("change", () => {
  const wasOpen = panel.open;
  panel.close();
  if (wide.matches) panel.open = wasOpen || isSetAside;
  isSetAside = wasOpen && !wide.matches;
});

export async function showResults(play, options = {}) {
  // After an upgrade the old address is gone. The result is saved, so a fresh page shows it.
  const code = await fetchCode().catch(() => options.quietly || location.reload());
  await code?.show?.(play, { ...options, modal: !wide.matches });
}

/** Where there is room, a finished game shows its results unasked, and the focus stays put. */
export const showBeside = (play) => wide.matches && showResults(play, { quietly: true });

export function closeResults() {
  isSetAside = false;
  panel.close();
}
