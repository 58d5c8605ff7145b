// A first visit makes one link, with help.

import { openDialog } from "../dialogs.js";
import { byId } from "../dom.js";

/** Resolves when the lesson is done or skipped. */
export function teach() {
  byId("lesson-gap").addEventListener("click", ({ target: { value: word } }) => {
    if (!word) return;
    const isRight = word === "bell";
    byId("lesson-text").textContent = isRight
      ? "Cowbell! Then bell and hop make bellhop. Link on like this to the target. The fewest steps possible is par."
      : `“cow ${word}” isn’t a compound. Wrong words cost nothing, so try another.`;
    for (const id of ["lesson-gap", "lesson-skip"]) byId(id).hidden = isRight;
    for (const id of ["lesson-chain", "lesson-play"]) byId(id).hidden = !isRight;
    if (isRight) byId("lesson-play").focus();
  });
  return new Promise((resolve) => openDialog("lesson").addEventListener("close", resolve, { once: true }));
}
