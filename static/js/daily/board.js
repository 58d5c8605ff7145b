// Draws a Play.

import { announce, byId, element, fromTemplate, plural } from "../dom.js";
import { legInHand, legsOf } from "./legs.js";
import { drawProspect } from "./midnight.js";
import { makeRoom, scrollToGap } from "./room.js";
import { drawRoute } from "./route.js";
import { question } from "./wording.js";

const MAX_PIPS = 10;
const MAX_BLANKS = 2;
const APPEALABLE = ["not_compound", "reversed", "unknown_word"];

const [board, upper, lower] = ["board", "chain-scroll", "tail-scroll"].map(byId);

/** `fresh` animates the newest word; `sending` means the result is on its way to the server. */
export function drawBoard(play, { fresh = false, sending = false } = {}) {
  const { puzzle, shown } = play;
  const legs = legsOf(puzzle, shown);
  const playing = !legs.at(-1).done;
  // In play the board holds the leg in hand, and afterwards the whole chain.
  const leg = playing ? legInHand(legs) : { ...shown, ...puzzle, words: shown.chain, index: 0, isLast: true };
  const { words: chain, compounds } = leg;
  const stops = playing ? [] : legs.map(({ last }) => last);

  byId("start").textContent = leg.from;
  byId("start-label").textContent = leg.index ? "Stop" : "Start";
  byId("target").textContent = leg.to;
  byId("target-label").textContent = leg.isLast ? "Target" : "Stop";
  board.classList.toggle("long-words", Math.max(leg.from.length, leg.to.length) > 9);
  byId("target-button").disabled = !playing;

  const linkRow = (word, index) =>
    element("li", {}, link(chain[index], word, compounds[index]), tile(word, stops.includes(index + 1)));
  const above = chain.slice(1, playing ? undefined : -1).map(linkRow);
  const below = playing ? tailRows(play) : [];
  if (playing && play.wrong) play.backward ? below.unshift(wrongRow(play)) : above.push(wrongRow(play));
  if (playing && fresh) (play.backward ? below[0] : above.at(-1))?.classList.add("fresh");
  byId("chain").replaceChildren(...above);
  byId("tail").replaceChildren(...below);
  upper.tabIndex = above.length ? 0 : -1;
  lower.hidden = !below.length;
  upper.classList.toggle("idle", playing && play.backward);
  lower.classList.toggle("idle", playing && !play.backward);

  const lastLink = playing ? element("div", { class: "link open" }) : link(chain.at(-2), puzzle.to, compounds.at(-1));
  lastLink.classList.toggle("fresh", fresh && !playing);
  byId("last-link").replaceWith(Object.assign(lastLink, { id: "last-link" }));

  drawRoute(play);
  drawGap(play, playing);
  drawTools(play, playing, sending);
  drawMeter(playing ? play.steps : shown === play.answer ? null : chain.length - 1, puzzle.steps);
  drawProspect(play);
  makeRoom();
  scrollToGap();
}

/** The empty tile, the way to the other half, and a blank for each further word that par needs. */
function drawGap(play, playing) {
  const { backward, wrong, leg, legTail } = play;
  const missing = wrong ? 0 : leg.par - leg.words.length - legTail.length + 1;
  const blanks = playing ? Math.min(Math.max(missing - 2, 0), MAX_BLANKS) : 0;
  byId("blanks").replaceChildren(...Array.from({ length: blanks }, blankRow));
  byId("entry")[backward ? "before" : "after"](byId("blanks"));

  for (const [id, isBack] of [["front-slot", false], ["back-slot", true]]) {
    byId(id).hidden = !playing || backward === isBack || !play.tailIsNear;
    byId(id).classList.toggle("spare", missing < 2); // a full tile would say that par needs it
    byId(id).querySelector("button").textContent = question(play, isBack);
  }

  const pattern = [...(play.standingHint?.pattern ?? "")];
  byId("letters").replaceChildren(...pattern.map((letter) => element("i", {}, letter.replace("_", ""))));
  byId("entry").hidden = !playing;
  byId("word").placeholder = backward ? `… + ${play.tail[0]}` : `${play.last} + …`;
  byId("word-label").textContent = backward ? `The word before ${play.tail[0]}` : `The word after ${play.last}`;
}

function drawTools(play, playing, sending) {
  byId("tools").hidden = !playing;
  byId("undo").ariaDisabled = !play.canUndo;
  byId("unsent").hidden = !play.unsent || sending;
  byId("after").hidden = !play.finished;
  byId("try-shorter").hidden = !play.canImprove;
  byId("play-more").hidden = play.canImprove;

  byId("earlier").hidden = !play.retrying;
  if (play.retrying) byId("earlier-text").textContent = `Your best is ${plural(play.solution.chain.length - 1, "step")}.`;
  byId("give-up-label").textContent = play.solution ? "Answer" : "Give up";
  byId("give-up-text").textContent = play.solution
    ? "Your result stands, but you can no longer improve it."
    : "This ends the game, and it will not count as solved.";
}

/** Shows a line under the board and speaks it, or `spoken` in its place. */
export function say(text, tone = "", spoken = text) {
  const lines = text.split("\n").filter(Boolean).map((line) => element("span", {}, line));
  Object.assign(byId("feedback"), { className: `feedback ${tone}`, scrollTop: 0 }).replaceChildren(...lines);
  makeRoom();
  if (spoken) announce(spoken);
}

/** The compound, in its two halves. A tap asks for its meaning. */
function link(first, second, compound) {
  // The first half may have gained letters, as in "bull's-eye", or the second, as in "sunglasses".
  const secondAt = compound.toLowerCase().lastIndexOf(second);
  const seam = secondAt > 0 ? secondAt : first.length;
  const parts = [compound.slice(0, seam), compound.slice(seam)].map((half) => element("b", {}, half));
  const asks = { type: "button", "aria-label": compound, translate: "no", title: "What does it mean?", "data-action": "explain", "data-pair": `${first}/${second}` };
  return element("p", { class: "link" }, element("button", asks, ...parts));
}

const tile = (word, isStop) => element("p", { class: isStop ? "tile stop" : "tile", translate: "no" }, word);

const tailRows = ({ legTail: tail, tail_compounds: compounds }) =>
  compounds.slice(0, tail.length - 1).map((compound, index) => element("li", {}, tile(tail[index]), link(tail[index], tail[index + 1], compound)));

function wrongRow({ wrong: { word, reason, code, reported }, backward }) {
  const appeal = reported
    ? element("b", {}, "Reported, thanks.")
    : element("button", { type: "button", class: "text-button", "data-action": "report" }, "That should count");
  const edit = { type: "button", class: "edit", "data-action": "edit", "aria-label": `Edit the wrong word, ${word}` };
  const parts = [
    element("div", { class: "link broken" }),
    element("p", { class: "tile wrong" }, element("button", edit, element("s", { translate: "no" }, word)), fromTemplate("clear-button")),
    element("p", { class: "reason" }, reason, " ", APPEALABLE.includes(code) && /^[a-z]+$/.test(word) && appeal),
  ];
  return element("li", { class: "refused" }, ...(backward ? parts.reverse() : parts));
}

function blankRow() {
  return element("div", {}, element("div", { class: "link open" }), element("div", { class: "tile blank" }));
}

/** `steps` is null while the board shows the answer, and not the player's chain. */
function drawMeter(steps, par) {
  const pips = Array.from({ length: Math.min(Math.max(steps, par), MAX_PIPS) }, (_, index) =>
    element("i", { class: index >= par ? "over" : index < steps ? "taken" : "" }),
  );
  byId("pips").replaceChildren(...pips);
  byId("pips").classList.toggle("many", pips.length > 6);
  byId("steps").textContent = `${steps === null ? "Answer" : plural(steps, "step")} · par ${par}`;
}
