import { kind } from "../api.js";
import { byId, plural } from "../dom.js";
import { gamePath, todayPath, wordsPath } from "../links.js";
import { share } from "../share.js";
import { legsOf } from "./legs.js";

// They differ in shape as well as colour.
const MARKS = { closer: "🟢", level: "🟨", further: "🔻" };

export function offerShare(play, review) {
  byId("share").hidden = !play?.hasResult;
  byId("share").onclick = () => share(shareText(play, review));
  byId("share-text").hidden = true;
  byId("share-status").textContent = "";
}

/** Names no word of the chain. */
function shareText({ puzzle, solution, hints: used }, review) {
  const hints = solution?.hints ?? used;
  const steps = solution ? solution.chain.length - 1 : 0;
  const chain = [puzzle.from, ...(review?.moves ?? []).map(({ word }) => word)];
  const stops = legsOf(puzzle, { chain, compounds: [] }).flatMap(({ done, isLast, last }) => (done && !isLast ? last : []));
  const mark = (move, index) => MARKS[move.mark] + (stops.includes(index + 1) ? " " : "");
  const marks = review ? review.moves.map(mark).join("") : "🔗".repeat(steps);
  const path = puzzle.pair ? wordsPath("challenge", puzzle) : puzzle.isDaily ? todayPath(kind) : gamePath(kind, puzzle.number);
  return [
    `Word Chain ${kind === "journey" ? "Journey " : ""}${puzzle.pair ? "challenge" : `#${puzzle.number}`}`,
    solution ? marks : `${marks}🏳️`,
    `${solution ? plural(steps, "step") : "Gave up"}, par ${puzzle.steps}, ${hints ? plural(hints, "hint") : "no hints"}`,
    location.origin + path.replace(/^\/$/, ""),
  ].join("\n");
}
