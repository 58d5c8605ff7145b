// Counts down to the next game, and offers it when the day turns.

import * as api from "../api.js";
import { announce, byId } from "../dom.js";

const GRACE_SECONDS = 60 * 60;

export function watchMidnight(play) {
  const tick = () => {
    // Read from the clock each time: a sleeping tab's timers stand still.
    const left = Math.ceil(play.puzzle.expires - (Date.now() + play.skew) / 1000);
    byId("next-game").hidden = left <= 0;
    if (left > 0) byId("countdown").textContent = clockFace(left);
    else offerNewGame(play.steps > 0 && !play.finished && -left < GRACE_SECONDS);
  };
  tick();
  setInterval(tick, 1000);
  document.addEventListener("visibilitychange", tick);
  offerLastNight(play).catch(() => {});
}

/** A reload just after midnight must not strand a game that can still count. */
async function offerLastNight({ puzzle, skew }) {
  if (new Date(Date.now() + skew).getHours() !== 0) return;
  const game = puzzle.number - 1; // numbers count days
  const { chain, solution, revealed } = await api.get("/progress", { game });
  byId("last-night").querySelector("a").href = `/archive/${game}`;
  byId("last-night").hidden = chain.length < 2 || Boolean(solution) || revealed;
}

function offerNewGame(canStillFinish) {
  const text = canStillFinish
    ? "It’s a new day. Finish this puzzle within an hour of midnight and it still counts."
    : "A new day, a new puzzle.";
  if (byId("new-game-text").textContent === text) return;
  byId("new-game-text").textContent = text;
  byId("new-game").hidden = false;
  announce(text);
}

function clockFace(seconds) {
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}
