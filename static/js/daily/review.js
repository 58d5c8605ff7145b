// The player's chain beside a shortest one, and how everyone did.

import { byId, definitions, element, plural } from "../dom.js";
import { drawBars } from "./chart.js";
import { MARKS, meaningOf, percent } from "./wording.js";

const CHART_FROM = 5; // solvers

/** `review` is null before the game ends, or if the server has no record of it. */
export function drawReview(play, review) {
  byId("review").hidden = !review;
  byId("community").hidden = !review?.community?.solved;
  if (!review) return;

  const { moves, tail, answer, answer_note: note, community } = review;
  byId("best-title").textContent = note ? "Answer" : "Shortest";
  byId("best").hidden = JSON.stringify(answer) === JSON.stringify(moves); // it would only repeat theirs
  byId("answer-note").textContent = note;
  byId("answer-note").hidden = !note || !play.solution; // without a solution, the lede says it
  const secret = element("li", { class: "trail-secret" }, "Hidden while you can still find it, and so are the better moves.");
  byId("own-trail").replaceChildren(...trail(play.puzzle, moves, tail));
  byId("best-trail").replaceChildren(...(answer ? trail(play.puzzle, answer) : [secret]));

  const meanings = new Map([...moves, ...moves.flatMap(({ better }) => better ?? []), ...tail, ...(answer ?? [])].map((move) => [move.compound, meaningOf(move)]));
  byId("meanings-box").hidden = !meanings.size;
  byId("meanings").replaceChildren(...definitions(meanings));

  if (!community?.solved) return;
  const share = percent(community.at_par, community.solved).toLowerCase();
  byId("community-text").textContent = `${plural(community.solved, "player")} solved it on its day, ${share} at par.`;
  drawBars(byId("community-bars"), community.solved < CHART_FROM ? [] : community.dist, play.counted_extra, "you");
}

function trail({ from, via, to }, moves, tail = []) {
  const word = (text) => {
    const classes = ["trail-word", text === from && "start", text === to && "target", via?.includes(text) && "stop"];
    return element("p", { class: classes.filter(Boolean).join(" "), translate: "no" }, text);
  };
  const link = (move) =>
    element(
      "details",
      { class: `trail-link ${move.mark ?? ""}` },
      element(
        "summary",
        {},
        element("span", { translate: "no" }, move.compound),
        move.mark && element("small", {}, element("span", { "aria-hidden": "true" }, MARKS[move.mark]), ` ${move.mark}`),
        move.better && element("em", {}, "Better: ", element("b", { translate: "no" }, move.better.compound)),
      ),
      element("p", {}, meaningOf(move)),
    );
  const rows = [[word(from)], ...moves.map((move) => [link(move), word(move.word)])];
  if (tail.length) {
    rows.push([element("p", { class: "trail-gap" }, "not linked")], ...tail.map((step) => [word(step.word), link(step)]), [word(tail.at(-1).to)]);
  }
  return rows.map((parts) => element("li", {}, ...parts));
}
