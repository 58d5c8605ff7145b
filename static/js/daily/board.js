// Draws a Play.

import { announce, byId, element, fromTemplate, plural } from "../dom.js";

const MAX_PIPS = 8;
const APPEALABLE = ["not_compound", "reversed", "unknown_word"];

const scroller = byId("chain-scroll");
const scrollToEnd = () => (scroller.scrollTop = scroller.scrollHeight);
new ResizeObserver(scrollToEnd).observe(scroller);
// Otherwise the start would seem to link to whichever word is scrolled beneath it.
scroller.addEventListener("scroll", () => byId("board").classList.toggle("scrolled", scroller.scrollTop > 8));

/** `fresh` animates the newest word; `sending` means the result is on its way to the server. */
export function drawBoard(play, { fresh = false, sending = false } = {}) {
  const { puzzle } = play;
  const { chain, compounds } = (play.finished && (play.solution ?? play.answer)) || play;
  const reached = chain.at(-1) === puzzle.to;
  const playing = !play.finished && !reached;
  const middle = chain.slice(1, reached ? -1 : undefined);

  byId("start").textContent = puzzle.from;
  byId("target").textContent = puzzle.to;
  byId("board").classList.toggle("long-ends", Math.max(puzzle.from.length, puzzle.to.length) > 9);
  byId("target-button").disabled = !playing;

  const rows = middle.map((word, index) => wordRow(word, chain[index], compounds[index]));
  if (play.wrong && playing) rows.push(wrongRow(play.wrong));
  if (fresh && !reached) rows.at(-1)?.classList.add("fresh");
  byId("chain").replaceChildren(...rows);

  const blanks = playing && !play.wrong ? Math.max(puzzle.steps - chain.length - 1, 0) : 0;
  byId("blanks").replaceChildren(...Array.from({ length: Math.min(blanks, 3) }, blankRow));
  byId("last-link").classList.toggle("open", !reached);
  byId("last-link").replaceChildren(reached ? compoundLabel(chain.at(-2), compounds.at(-1)) : "");

  byId("entry").hidden = !playing;
  byId("word").placeholder = play.wrong ? "try another word" : `${play.last} + …`;
  byId("word-label").textContent = `The word after ${play.last}`;

  byId("tools").hidden = !playing;
  byId("undo").ariaDisabled = !play.steps && !play.wrong;
  byId("unsent").hidden = !play.unsent || sending;
  byId("after").hidden = !play.finished;
  byId("try-shorter").hidden = !play.canImprove;

  byId("play-more").hidden = play.canImprove;
  byId("give-up-label").textContent = play.solution ? "Answer" : "Give up";
  byId("give-up-text").textContent = play.solution
    ? "Your result stands, but you can no longer improve it."
    : "This ends the game, and it will not count as solved.";

  drawMeter(chain.length - 1, puzzle.steps);
  scroller.tabIndex = rows.length ? 0 : -1;
  scrollToEnd();
}

/** Shows a line under the board and speaks it, or `spoken` in its place. */
export function say(text, tone = "", spoken = text) {
  byId("feedback").textContent = text;
  byId("feedback").className = `feedback ${tone}`;
  if (spoken) announce(spoken);
}

/** The compound, with its first word picked out. */
export function compoundLabel(first, compound) {
  const parts = compound.startsWith(first)
    ? [element("b", {}, first), compound.slice(first.length)]
    : [compound];
  return element("span", { translate: "no" }, ...parts);
}

function wordRow(word, previous, compound) {
  return element(
    "li",
    {},
    element("p", { class: "link" }, compoundLabel(previous, compound)),
    element("p", { class: "tile", translate: "no" }, word),
  );
}

function wrongRow({ word, reason, code, reported }) {
  const appeal = reported
    ? element("b", {}, "Reported, thanks.")
    : element("button", { type: "button", class: "text-button", "data-action": "report" }, "That should count");
  return element(
    "li",
    {},
    element("div", { class: "link broken" }),
    element(
      "p",
      { class: "tile wrong" },
      element("span", { class: "visually-hidden" }, "Wrong word: "),
      element("s", { translate: "no" }, word),
      fromTemplate("clear-button"),
    ),
    element("p", { class: "reason" }, reason, " ", APPEALABLE.includes(code) && /^[a-z]+$/.test(word) && appeal),
  );
}

function blankRow() {
  return element("div", {}, element("div", { class: "link open" }), element("div", { class: "tile blank" }));
}

function drawMeter(steps, par) {
  const pips = Array.from({ length: Math.min(Math.max(steps, par), MAX_PIPS) }, (_, index) =>
    element("i", { class: index >= par ? "over" : index < steps ? "taken" : "" }),
  );
  byId("pips").replaceChildren(...pips);
  byId("steps").textContent = `${plural(steps, "step")} · par ${par}`;
}
