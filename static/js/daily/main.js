import * as api from "../api.js";
import { announce, byId, hasMouse, shortDate } from "../dom.js";
import { recall, remember } from "../storage.js";
import { explainReload, meansChanged, reloadChanged } from "./changes.js";
import { Controls } from "./controls.js";
import { teach } from "./lesson.js";
import { watchMidnight } from "./midnight.js";
import { showResults } from "./panel.js";
import { Play } from "./play.js";
import { scoreText, scoreToBeat } from "./scorecard.js";

let play = null;
const page = byId("play").dataset;
const isReload = explainReload(!page.pair);
const TITLES = { practice: "Practice", challenge: "Challenge", preview: "Editor’s preview" };

function fetchPuzzle() {
  if (page.pair) return api.get("/puzzle", { pair: page.pair });
  return api.get(page.mode === "daily" ? "/game" : `/game/${page.number}`);
}

function newPlay(puzzle) {
  if (puzzle.pair) {
    return new Play({ ...puzzle, isPractice: page.mode === "practice", title: TITLES[page.mode] }, { pair: puzzle.pair });
  }
  const title = `No. ${puzzle.number} · ${shortDate(puzzle.date)}`;
  return new Play({ ...puzzle, isDaily: page.mode === "daily", title, credited: puzzle.title }, { game: puzzle.number });
}

async function start() {
  const opening = JSON.parse(byId("opening").textContent);
  const { puzzle, progress } = (api.rememberZone() === opening?.zone && opening) || {};
  const chosen = newPlay(puzzle ?? (await fetchPuzzle()));
  // On a first visit, only a second request shows whether the cookie was kept.
  try {
    await chosen.load(progress?.cookie && progress);
  } catch (error) {
    if (meansChanged(error) && !isReload) return reloadChanged(error);
    throw error;
  }
  if (chosen.standing.uncounted === "early") return showTooEarly(chosen.puzzle);
  play = chosen;

  byId("game-title").textContent = play.puzzle.title;
  if (play.puzzle.isPractice) byId("play-more").search = `?par=${play.puzzle.steps}`;
  const { credited, author } = play.puzzle;
  byId("byline").textContent = [credited && `“${credited}”`, author && `by ${author}`].filter(Boolean).join(" ");
  byId("message").hidden = true;
  byId("game").hidden = false;
  byId("no-cookies").hidden = play.hasCookie;
  byId("no-cookies").textContent = play.cookieProblem;
  const controls = new Controls(play);
  if (!play.puzzle.pair) watchMidnight(play, () => controls.refresh());

  const toBeat = scoreToBeat(play.puzzle);
  byId("to-beat").hidden = !toBeat;
  if (toBeat) byId("to-beat").textContent = `Your friend took ${scoreText(toBeat)}.`;

  const isUntouched = !play.canUndo && !play.finished;
  byId("about-stops").hidden = !(play.puzzle.via && isUntouched && !recall("seen-stops"));
  byId("entry").addEventListener("submit", () => (byId("about-stops").hidden = true));
  if (isUntouched && !recall("seen-help")) teach().then(focusInput);
  else focusInput();
  remember("seen-help", true);
  if (play.puzzle.via) remember("seen-stops", true);
}

function focusInput() {
  if (hasMouse()) byId("word").focus();
}

function showTooEarly({ number, date }) {
  const text = `Puzzle No. ${number} is for ${shortDate(date)}. It opens at midnight where you are, and counts from then.`;
  showMessage("Not yet", text);
}

function showFailure(error) {
  if (error.code === "no_game" && page.mode === "daily") {
    showMessage(`No ${api.kind === "daily" ? "puzzle" : "Journey"} today`, "We’re taking the day off. Your streak is safe, so come back tomorrow.");
  } else if (error.code === "no_puzzle") {
    showMessage("This puzzle isn’t available", error.message);
  } else {
    showMessage("The puzzle didn’t load", error.message, { canRetry: error.status !== 404 });
  }
}

function showMessage(title, text, { canRetry = false } = {}) {
  byId("message-title").textContent = title;
  byId("message-text").textContent = text;
  byId("reload").hidden = !canRetry;
  byId("elsewhere").hidden = canRetry;
  announce(`${title}. ${text}`);
}

byId("reload").addEventListener("click", () => location.reload());
byId("open-stats").addEventListener("click", () => showResults(play, { wantsStats: true }));
start().catch(showFailure);
