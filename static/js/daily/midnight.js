// Counts down to the next game, and says what the turn of the day means for this one.

import * as api from "../api.js";
import { announce, byId } from "../dom.js";
import { gamePath } from "../links.js";
import { prospect, timeOfDay } from "./wording.js";

const RETRY_MS = 10_000;

/** `refresh` asks the server again where the player stands. */
export function watchMidnight(play, refresh) {
  let askedAt = 0;
  const tick = () => {
    const left = Math.ceil(play.puzzle.expires - play.now);
    byId("next-game").hidden = left <= 0 || !play.puzzle.isDaily;
    if (left > 0) byId("countdown").textContent = clockFace(left);
    if (play.isStale && Date.now() - askedAt > RETRY_MS) {
      askedAt = Date.now();
      refresh();
    }
    drawProspect(play);
  };
  tick();
  setInterval(tick, 1000);
  if (play.puzzle.isDaily) offerLastNight(play).catch(() => {});
}

export function drawProspect(play) {
  const isNewDay = play.puzzle.isDaily && play.now >= play.puzzle.expires;
  const text = `${isNewDay ? "It’s a new day." : ""} ${prospect(play)}`.trim();
  byId("new-game").hidden = !text;
  byId("new-game").classList.toggle("minor", !isNewDay);
  byId("new-game-link").hidden = !isNewDay;
  if (byId("new-game-text").textContent === text) return;
  byId("new-game-text").textContent = text;
  if (isNewDay) announce(text);
}

/** A reload just after midnight must not strand a game that can still count. */
async function offerLastNight(play) {
  if (new Date(play.now * 1000).getHours() > 1) return; // where clocks go forward, the day starts at 1
  const game = play.puzzle.number - 1; // numbers count days
  const { counts, deadline, solution } = await api.get("/progress", { game });
  if (!counts || solution) return;
  const offer = byId("last-night");
  offer.querySelector("a").href = gamePath(api.kind, game);
  offer.querySelector("time").textContent = timeOfDay(deadline);
  offer.hidden = false;
  const watch = setInterval(() => {
    offer.hidden = play.now > deadline;
    if (offer.hidden) clearInterval(watch);
  }, 1000);
}

function clockFace(seconds) {
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}
