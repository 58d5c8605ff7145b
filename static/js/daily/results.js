// The dialog with the player's result and statistics.

import * as api from "../api.js";
import { openDialog } from "../dialogs.js";
import { byId } from "../dom.js";
import { drawBars } from "./chart.js";
import { drawReview } from "./review.js";
import { offerShare } from "./scorecard.js";
import { verdict } from "./wording.js";

/** `play` is null on a day without a game. Pass `stats` and `review` if they are at hand. */
export async function showResults(play, { stats, review, wantsStats = false } = {}) {
  const { title, text } = play?.hasResult ? verdict(play) : { title: "Statistics", text: "" };
  byId("results-title").textContent = title;
  byId("results-text").textContent = text;

  byId("improve").hidden = !(play?.finished && play.canImprove);
  byId("next-practice").hidden = !(play?.finished && play.puzzle.isPractice && !play.canImprove);
  byId("results").classList.toggle("answer-first", Boolean(play?.revealed) && !wantsStats);
  const reviewing = review ?? (play?.hasResult ? api.get("/review", play.choice).catch(() => null) : null);

  let problem = play?.hasCookie === false ? play.cookieProblem : "";
  try {
    stats ??= await api.get("/stats");
    for (const figure of document.querySelectorAll("[data-stat]")) {
      figure.textContent = stats[figure.dataset.stat];
    }
    drawBars(byId("distribution"), stats.dist, play?.counted_extra ?? null, "this game");
  } catch (error) {
    problem = error.message;
  }
  // Archive and practice results leave the stats alone, so showing them would mislead.
  byId("stats").hidden = !stats || (play?.hasResult && !isInStats(play) && !wantsStats);
  byId("stats-problem").textContent = problem;
  review = await reviewing;
  drawReview(play, review);
  offerShare(play, review);
  openDialog("results");
}

const isInStats = ({ puzzle, counted_extra: extra }) => puzzle.isDaily || extra !== null;
