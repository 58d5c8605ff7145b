// The dialog with the player's result and statistics.

import * as api from "../api.js";
import { openDialog } from "../dialogs.js";
import { byId, plural } from "../dom.js";
import { drawBars } from "./chart.js";
import { drawReview } from "./review.js";
import { offerShare } from "./scorecard.js";

export function verdict(play) {
  if (!play.solution) return { title: "Next time", text: "Here is a shortest chain." };
  const steps = play.solution.chain.length - 1;
  const solved = `Solved in ${plural(steps, "step")}`;
  if (steps < play.puzzle.steps) return { title: "You beat par!", text: `${solved}. We didn’t think it could be done.` };
  if (play.extra === 0) return { title: "Perfect chain!", text: `${solved}, the fewest possible.` };
  return { title: play.extra === 1 ? "So close to par!" : "Linked up!", text: `${solved}, ${play.extra} over par.` };
}

/** `play` is null on a day without a game. Pass `stats` and `review` if they are at hand. */
export async function showResults(play, { stats, review, wantsStats = false } = {}) {
  const { title, text } = play?.finished ? verdict(play) : { title: "Statistics", text: "" };
  byId("results-title").textContent = title;
  byId("results-text").textContent = text;

  byId("improve").hidden = !(play?.finished && play.canImprove);
  byId("next-practice").hidden = !(play?.finished && play.puzzle.isPractice && !play.canImprove);
  byId("results").classList.toggle("answer-first", Boolean(play?.revealed) && !wantsStats);
  const reviewing = review ?? (play?.finished ? api.get("/review", play.choice).catch(() => null) : null);

  let problem = play?.hasCookie === false ? play.cookieProblem : "";
  try {
    stats ??= await api.get("/stats");
    for (const figure of document.querySelectorAll("[data-stat]")) {
      figure.textContent = stats[figure.dataset.stat];
    }
    drawBars(byId("distribution"), stats.dist, play?.counted ? play.extra : null, "this game");
  } catch (error) {
    problem = error.message;
  }
  // Archive and practice results leave the stats alone, so showing them would mislead.
  byId("stats").hidden = !stats || (play?.finished && !play.puzzle.isDaily && !play.counted && !wantsStats);
  byId("stats-problem").textContent = problem;
  review = await reviewing;
  drawReview(play, review);
  offerShare(play, review);
  openDialog("results");
}
