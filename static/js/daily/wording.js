// What the page says about a Play. Whether a game counts is always the server's word.

import { plural } from "../dom.js";

/** For the review and the share alike. They differ in shape as well as colour. */
export const MARKS = { closer: "🟢", level: "🟨", further: "🔻" };

/** Never rounded to nobody or to everybody. */
export function percent(part, whole) {
  const rounded = Math.round((100 * part) / whole);
  if (rounded === 0 && part > 0) return "Under 1%";
  return rounded === 100 && part < whole ? "Over 99%" : `${rounded}%`;
}

export const hintsUsed = (hints) => (hints ? plural(hints, "hint") : "no hints");

export const question = (play, backward = play.backward) =>
  backward ? `What comes before “${play.legTail[0]}”?` : `What comes after “${play.last}”?`;

export const timeOfDay = (seconds) =>
  new Date(seconds * 1000).toLocaleTimeString("en", { hour: "numeric", minute: "2-digit" });

export function arrival({ to, words, par }) {
  const extra = words.length - 1 - par;
  const measure = extra > 0 ? `${extra} over par` : extra ? "under par" : "right on par";
  return `“${to}” in ${plural(words.length - 1, "step")}, ${measure}!`;
}

/** Why the leg in hand starts further on than the player came. */
export function gift({ legs, leg }) {
  const given = leg.words.length === 1 && legs[leg.index - 1]?.given;
  return given ? `“${given}” is given. ` : "";
}

export function hintText({ standingHint: { text, clue, letters_follow }, backward, tail, last }) {
  if (clue) return `${text}\nClue for ${backward ? `… + ${tail[0]}` : `${last} + …`}: ${clue}`;
  return letters_follow ? `${text}\nThis link has no clue. Another hint gives letters.` : text;
}

export const meaningOf = ({ meaning, source }) =>
  meaning ? `${meaning}${source === "wordnet" ? " (WordNet)" : ""}` : "We have no meaning for this one.";

export function verdict(play) {
  if (!play.solution) return { title: "Next time", text: play.answer?.note ?? "The board now shows a chain that makes par." };
  const steps = play.solution.chain.length - 1;
  const hints = play.solution.hints ?? play.hints;
  const [title, measure] =
    steps < play.puzzle.steps
      ? ["You beat par!", "under par"]
      : play.extra === 0
        ? [hints ? "You made par!" : "Perfect chain!", "right on par"]
        : [play.extra === 1 ? "So close to par!" : "Linked up!", `${play.extra} over par`];
  return { title, text: `Solved in ${plural(steps, "step")}, ${measure}${hints ? `, with ${hintsUsed(hints)}` : ""}. ${uncountedResult(play)}`.trim() };
}

/** For a finished chain that did not become the player's result. */
export function unrecorded(play, { outcome, steps }) {
  const made = `Linked up in ${plural(steps, "step")}`;
  if (outcome === "revealed") return `${made}, but you had already asked for the answer elsewhere, so it is not recorded.`;
  return `${made}. Your earlier chain stands, at ${plural(play.solution.chain.length - 1, "step")}.`;
}

function uncountedResult({ puzzle, counted, counted_extra: extra, hasCookie, standing }) {
  if (counted || puzzle.pair || !hasCookie) return "";
  if (extra !== null) return `This chain is kept, but your stats hold the earlier result, ${extra} over par.`;
  if (standing.uncounted === "seen") return "You had seen the answer in practice, so it is not in your stats.";
  return "It is not in your stats or streak.";
}

/** What finishing will do, where that is not simply "count". */
export function prospect(play) {
  const { puzzle, standing } = play;
  if (play.finished || play.isStale || puzzle.pair || !play.hasCookie) return "";
  if (standing.counts) {
    return play.now < puzzle.expires ? "" : `Finish this puzzle by ${timeOfDay(standing.deadline)} and it still counts.`;
  }
  if (standing.uncounted === "seen") {
    return "You saw this answer in practice, so it won’t be in your stats. Finish it and your streak is safe.";
  }
  if (play.solution) return "This puzzle’s day is over. A shorter chain is kept, but won’t change your stats.";
  return "This puzzle’s day is over, so it won’t count in your stats or streak.";
}
