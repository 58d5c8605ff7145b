// Counts down to the next game, and offers it when the day turns.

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
