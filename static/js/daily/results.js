// The player's result, and the parts that follow it.

import * as api from "../api.js";
import { openDialog } from "../dialogs.js";
import { byId, showFigures } from "../dom.js";
import { todayPath } from "../links.js";
import { drawBars } from "./chart.js";
import { watchLeague } from "./league.js";
import { drawMap } from "./map.js";
import { drawReview } from "./review.js";
import { offerShare, versus } from "./scorecard.js";
import { MARKS, verdict } from "./wording.js";

const panel = byId("results");
const MAX_MARKS = 24; // more would push Share off a small screen
const NEXT = { daily: "Today’s puzzle", journey: "Today’s Journey" };

/** `play` is null on a day without a game. `known` may hold what a finishing move returned. */
export async function show(play, { modal, wantsStats = false, quietly = false, ...known } = {}) {
  const hasResult = Boolean(play?.hasResult);
  const reviewing = known.review ?? (hasResult ? api.get("/review", play.choice).catch(() => null) : null);
  const record = known.stats ? known : await api.get("/history").catch((error) => ({ error }));
  const review = await reviewing;

  const { title, text } = hasResult ? verdict(play) : { title: "Statistics", text: "" };
  byId("results-title").textContent = title;
  byId("results-text").textContent = text;
  byId("marks").textContent = play?.solution && review?.moves.length <= MAX_MARKS ? review.moves.map(({ mark }) => MARKS[mark]).join("") : "";
  byId("versus").textContent = hasResult ? versus(play) : "";
  byId("versus").hidden = !byId("versus").textContent;
  byId("improve").hidden = !(play?.finished && play.canImprove);
  byId("stats-problem").textContent = record.error?.message ?? (play?.hasCookie === false ? play.cookieProblem : "");
  // Whoever gave up came for the answer.
  byId(play?.solution ? "review" : "map").before(byId(play?.solution ? "map" : "review"));

  // Archive and practice results leave the stats alone, so showing them would mislead.
  drawStats(record, play, !hasResult || isInStats(play) || wantsStats);
  offerNext(play, review);
  offerShare(play, review);
  drawMap(play, review);
  drawReview(play, review);
  watchLeague();
  if (quietly) panel.open = true;
  else openDialog("results", { modal });
  if (wantsStats && hasResult) byId("stats").scrollIntoView({ block: "center" });
  else panel.scrollTop = 0;
}

const isInStats = ({ puzzle, counted_extra: extra }) => puzzle.isDaily || extra !== null;

function drawStats(figures, play, isWanted) {
  const { stats } = figures;
  byId("stats").hidden = byId("streak-box").hidden = !(stats && isWanted);
  if (!stats) return;
  showFigures(figures);
  byId("streak").textContent = stats.current_streak;
  drawBars(byId("distribution"), stats.dist, play?.counted_extra ?? null, "this game");
}

function offerNext(play, review) {
  let [text, href] = ["Play another", "/practice"];
  if (play?.puzzle.isPractice) [text, href] = ["Next puzzle", `/practice?par=${play.puzzle.steps}`];
  else if (review?.up_next) [text, href] = [NEXT[review.up_next], todayPath(review.up_next)];
  Object.assign(byId("up-next"), { textContent: text, href, hidden: !play?.hasResult });
}
