// A puzzle can change under an open page. The page then loads again, and says why.

import { announce, byId } from "../dom.js";

const MARK = "#changed"; // in the address, as storage may be blocked

export const meansChanged = (error) => ["game_changed", "no_game", "too_early"].includes(error.code);

export function reloadChanged(error) {
  if (error.code !== "too_early") history.replaceState(null, "", MARK);
  location.reload();
}

/** Returns whether this page is such a reload. */
export function explainReload(isScheduled) {
  if (location.hash !== MARK) return false;
  history.replaceState(null, "", location.pathname + location.search);
  byId("changed").textContent = isScheduled
    ? "An editor changed this puzzle while you had it open, so the board has been reloaded."
    : "The dictionary has changed this puzzle’s par, so the board has been reloaded.";
  byId("changed").hidden = false;
  announce(byId("changed").textContent);
  return true;
}
