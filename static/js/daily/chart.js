import { element } from "../dom.js";

const LABELS = ["Par", "+1", "+2", "+3", "+4", "+5", "More"];

/** Draws a distribution. `extra` is the player's own result, or null. */
export function drawBars(list, counts, extra, ownLabel) {
  const tallest = Math.max(...counts, 1);
  const mine = extra === null ? -1 : Math.min(extra, counts.length - 1);
  // Empty rows at the end would say nothing.
  const used = counts.findLastIndex(Boolean) + 1;
  list.hidden = !used;
  const rows = counts.slice(0, used && Math.max(used, 2)).map((count, index) => {
    const label = index === mine && element("span", {}, `incl. ${ownLabel}`);
    const bar = element("span", { class: index === mine ? "bar mine" : "bar" }, count.toLocaleString(), " ", label);
    bar.style.setProperty("--share", count / tallest);
    return element("li", {}, element("span", {}, LABELS[index]), " ", bar);
  });
  list.replaceChildren(...rows);
}
