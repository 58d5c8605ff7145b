import * as api from "../api.js";
import { openDialog } from "../dialogs.js";
import { announce, byId } from "../dom.js";
import { recall, remember } from "../storage.js";
import { Controls } from "./controls.js";
import { watchMidnight } from "./midnight.js";
import { Play } from "./play.js";
import { showResults } from "./results.js";

let play = null;

async function start() {
  const game = await api.get("/game");
  const loading = new Play(game, { game: game.number });
  await loading.load();
  play = loading;

  const day = new Date(`${game.date}T12:00`).toLocaleDateString("en", { month: "short", day: "numeric" });
  byId("game-title").textContent = `No. ${game.number} · ${day}`;
  byId("message").hidden = true;
  byId("game").hidden = false;
  byId("no-cookies").hidden = play.hasCookie;
  new Controls(play);
  watchMidnight(play);

  if (!recall("seen-help") && !play.steps && !play.finished) {
    openDialog("help").addEventListener("close", focusInput, { once: true });
  } else {
    focusInput();
  }
  remember("seen-help", true);
}

/** On a phone, that would cover half the puzzle with a keyboard before the player has seen it. */
function focusInput() {
  if (matchMedia("(pointer: fine)").matches) byId("word").focus();
}

function showFailure(error) {
  const [title, text] =
    error.code === "no_game"
      ? ["No puzzle today", "We’re taking the day off. Your streak is safe, so come back tomorrow."]
      : ["The puzzle didn’t load", error.message];
  byId("message-title").textContent = title;
  byId("message-text").textContent = text;
  byId("reload").hidden = error.code === "no_game";
  announce(`${title}. ${text}`);
}

byId("reload").addEventListener("click", () => location.reload());
byId("open-stats").addEventListener("click", () => showResults(play));
start().catch(showFailure);
