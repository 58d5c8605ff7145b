// Draws the round's turns, and what follows from the latest one.

import { byId, definitions, element, plural } from "../dom.js";
import { drawCard, linkedWord } from "./cards.js";

/** Whether two whole cards would push the host's out of sight. */
const isCramped = () => matchMedia("(max-width: 40rem), (max-height: 56rem)").matches;

/** Shows the turn from its top, or from as near to that as leaves the host's word in view. */
export function reveal(drawn, behavior = "auto") {
  const pane = byId("conversation");
  const at = (node, edge) => node.getBoundingClientRect()[edge] - pane.getBoundingClientRect().top + pane.scrollTop;
  const card = drawn.querySelector(".card.hosts");
  let top = at(drawn, "top");
  if (card) top = Math.min(Math.max(top, at(card.querySelector("p"), "bottom") + 8 - pane.clientHeight), at(card, "top"));
  pane.scrollTo({ top, behavior });
}

export function drawTurn(turn) {
  const tone = turn.branch === "play" && !turn.accepted ? "refusal" : turn.branch;
  const parts = turn.parts.map(({ text, card }, index) => {
    if (!card) return element("p", { class: index ? "bubble" : `bubble ${tone}` }, text);
    const isOwn = turn.branch !== "open" && index === 1;
    return drawCard(card, isOwn ? "own" : "hosts", { folded: isOwn && isCramped() });
  });
  const message = turn.text && element("p", { class: "bubble own", translate: "no" }, turn.text);
  return byId("turns").appendChild(element("div", { class: "turn" }, message, ...parts));
}

export function drawState(turns) {
  const last = turns.at(-1);
  const playing = Boolean(last) && last.branch !== "end";
  byId("intro").hidden = Boolean(last);
  byId("entry").hidden = !playing;
  byId("setup").hidden = playing;
  byId("closing").hidden = playing || !last;
  byId("another").hidden = last?.branch !== "hint";
  if (!last) return;

  const cards = turns.flatMap((turn) => turn.cards);
  const { total, host, player } = last.score;
  byId("score").textContent = `${plural(total, "word")} · you ${player} · host ${host}`;
  byId("letter").textContent = last.letter;
  byId("word").placeholder = `Start with “${last.letter}”`;
  byId("word-label").textContent = `Your word, starting with ${last.letter}`;
  // A long run of hints can leave the host's card among the turns that are not fetched.
  byId("show-card").classList.toggle("absent", cards.length === 0);
  if (cards.length > 0) byId("last-word").replaceChildren(...linkedWord(cards.at(-1).word));
  if (playing) return;

  const meanings = new Map(cards.map(({ word, meaning }) => [word, meaning]));
  byId("closing-title").textContent = turns[0].turn === 0 ? "This round’s words" : "This round’s last words";
  byId("glossary").replaceChildren(...definitions(meanings));
  byId("download").href = `/lastletter/rounds/${last.id}/flashcards`;
}

/** What a screen reader hears. The whole card is there to read under its heading. */
export const spoken = (turn) =>
  turn.parts.map(({ text, card }) => text ?? `${card.word}, ${card.pos}. ${card.meaning}`).join(" ");
