import { byId, element, prefersStillness } from "../dom.js";

const DURATION_MS = 1500;
const GLANCE_MS = 500; // with nothing moving, there is less to wait for

/** A wave down the chain and a burst of little links. Resolves when there has been time to look. */
export async function celebrate({ pieces }) {
  const board = byId("board");
  const confetti = element("div", { class: "confetti", "aria-hidden": "true" });
  if (!prefersStillness()) {
    for (const [order, tile] of board.querySelectorAll(".tile").entries()) tile.style.setProperty("--order", order);
    board.classList.add("celebrating");
    document.body.append(confetti);
    for (let count = 0; count < pieces; count++) fling(confetti.appendChild(element("i")));
  }
  await new Promise((resolve) => setTimeout(resolve, prefersStillness() ? GLANCE_MS : DURATION_MS));
  board.classList.remove("celebrating");
  confetti.remove();
}

function fling(piece) {
  const angle = Math.random() * 2 * Math.PI;
  const reach = 90 + Math.random() * 220;
  const [x, y] = [Math.cos(angle) * reach, Math.sin(angle) * reach];
  piece.animate(
    [
      { translate: "0 0", rotate: "0turn", easing: "ease-out" },
      { translate: `${x}px ${y - 60}px`, opacity: 1, easing: "ease-in" },
      { translate: `${x * 1.2}px ${y + 140}px`, rotate: `${Math.random() * 3}turn`, opacity: 0 },
    ],
    { duration: DURATION_MS, fill: "forwards" },
  );
}
