// Shares the board's height between its two halves and the line under it.

import { byId } from "../dom.js";

/** The ways to make room, mildest first. Each is a class in board.css. */
const SAVINGS = ["folded", "terse", "terser", "bare"];

const [game, board, feedback, upper, lower] = ["game", "board", "feedback", "chain-scroll", "tail-scroll"].map(byId);

const overflows = (box) => box.scrollHeight > box.clientHeight + 1;
const wordsIn = (half) => [...half.querySelectorAll(".tile:not(.wrong)")];

/** Saves no more than it must for the word being linked from, and the newest message, to show whole. */
export function makeRoom() {
  const before = game.className;
  game.classList.remove(...SAVINGS);
  keepNearest();
  for (const saving of SAVINGS) {
    if (![game, feedback].some(overflows)) break;
    game.classList.add(saving);
    keepNearest();
  }
  feedback.tabIndex = overflows(feedback) ? 0 : -1;
  if (game.className !== before) scrollToGap();
}

/** Measured, as a reason or a long word may wrap. */
function keepNearest() {
  for (const [half, nearest] of [[upper, -1], [lower, 0]]) {
    const kept = [wordsIn(half).at(nearest), half.querySelector(".refused")];
    half.style.setProperty("--kept", `${kept.reduce((sum, part) => sum + (part?.offsetHeight ?? 0), 0)}px`);
  }
}

/** Each half shows the words that are nearest to the gap. */
export function scrollToGap() {
  upper.scrollTop = upper.scrollHeight;
  lower.scrollTop = 0;
  markScrolled();
}

/** Otherwise the start or target would seem to link to whichever word is scrolled next to it. */
function markScrolled() {
  board.classList.toggle("scrolled", upper.scrollTop > 8);
  board.classList.toggle("tail-scrolled", lower.scrollHeight - lower.clientHeight - lower.scrollTop > 8);
  const [start, target] = ["start", "target"].map((id) => byId(id).parentElement.getBoundingClientRect());
  markCut(upper, byId("start-hidden"), ({ top }) => top < start.bottom - 2);
  markCut(lower, byId("target-hidden"), ({ bottom }) => bottom > target.top + 2);
}

function markCut(half, sign, isCut) {
  for (const part of half.querySelectorAll(".tile, .link")) {
    part.classList.toggle("cut", !half.offsetHeight || isCut(part.getBoundingClientRect()));
  }
  const count = wordsIn(half).filter((word) => word.matches(".cut")).length;
  sign.textContent = count ? `${count} hidden` : "";
}

// A frame later, as making room can itself resize the game.
new ResizeObserver(() => requestAnimationFrame(makeRoom)).observe(game);
for (const half of [upper, lower]) {
  new ResizeObserver(scrollToGap).observe(half);
  half.addEventListener("scroll", markScrolled);
}
