import { byId, plural } from "../dom.js";
import { share } from "../share.js";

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
  const marks = review ? review.moves.map(({ mark }) => MARKS[mark]).join("") : "🔗".repeat(steps);
  const path = puzzle.pair ? `/challenge/${puzzle.from}/${puzzle.to}` : puzzle.isDaily ? "" : `/archive/${puzzle.number}`;
  return [
    puzzle.pair ? "Word Chain challenge" : `Word Chain #${puzzle.number}`,
    solution ? marks : `${marks}🏳️`,
    `${solution ? plural(steps, "step") : "Gave up"}, par ${puzzle.steps}, ${hints ? plural(hints, "hint") : "no hints"}`,
    location.origin + path,
  ].join("\n");
}
