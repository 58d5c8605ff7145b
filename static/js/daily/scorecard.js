import { kind } from "../api.js";
import { byId, plural } from "../dom.js";
import { gamePath, todayPath, wordsPath } from "../links.js";
import { share } from "../share.js";
import { legsOf } from "./legs.js";
import { hintsUsed, MARKS } from "./wording.js";

const MAX_STEPS = 49;

/** The score that a challenge's link carries, if it is one that the puzzle allows. */
export function scoreToBeat({ pair, steps: par }) {
  const query = new URLSearchParams(location.search);
  const [steps, hints] = [query.get("beat"), query.get("hints") ?? "0"].map((text) => (/^\d{1,3}$/.test(text) ? Number(text) : NaN));
  return pair && steps >= par && steps <= MAX_STEPS && hints >= 0 ? { steps, hints } : null;
}

export const scoreText = ({ steps, hints }) => `${plural(steps, "step")} with ${hintsUsed(hints)}`;

/** Fewer steps win, and then fewer hints. */
export function versus({ puzzle, solution }) {
  const theirs = scoreToBeat(puzzle);
  if (!theirs) return "";
  if (!solution) return `Your friend wins this one, in ${scoreText(theirs)}.`;
  const own = { steps: solution.chain.length - 1, hints: solution.hints };
  const lead = theirs.steps - own.steps || theirs.hints - own.hints;
  if (lead === 0) return `A tie! You both took ${scoreText(own)}.`;
  return `${lead > 0 ? "You win!" : "Your friend wins."} You took ${scoreText(own)}, and they took ${scoreText(theirs)}.`;
}

export function offerShare(play, review) {
  byId("share").hidden = !play?.hasResult;
  byId("share").onclick = () => share(shareText(play, review));
  byId("share-text").hidden = true;
  byId("share-status").textContent = "";
}

/** Names the start and the target, and no word between. */
function shareText({ puzzle, solution, hints: used }, review) {
  const hints = solution?.hints ?? used;
  const steps = solution ? solution.chain.length - 1 : 0;
  const chain = [puzzle.from, ...(review?.moves ?? []).map(({ word }) => word)];
  const stops = legsOf(puzzle, { chain, compounds: [] }).flatMap(({ done, isLast, last }) => (done && !isLast ? last : []));
  const mark = (move, index) => MARKS[move.mark] + (stops.includes(index + 1) ? " " : "");
  const marks = review ? review.moves.map(mark).join("") : "🔗".repeat(steps);
  const path = puzzle.pair ? wordsPath("challenge", puzzle) : puzzle.isDaily ? todayPath(kind) : gamePath(kind, puzzle.number);
  const score = puzzle.pair && solution ? `?beat=${steps}${hints ? `&hints=${hints}` : ""}` : "";
  return [
    `Word Chain ${kind === "journey" ? "Journey " : ""}${puzzle.pair ? "challenge" : `#${puzzle.number}`}${puzzle.credited ? ` “${puzzle.credited}”` : ""}`,
    `${puzzle.from} → ${puzzle.to}`,
    solution ? marks : `${marks}🏳️`,
    `${solution ? plural(steps, "step") : "Gave up"}, par ${puzzle.steps}, ${hintsUsed(hints)}`,
    location.origin + path.replace(/^\/$/, "") + score,
  ].join("\n");
}
