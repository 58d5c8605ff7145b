import { byId, element, shortDate } from "../dom.js";

const STAGES = { met: "not reviewed", learning: "being reviewed", known: "well remembered" };

export const total = ({ met, learning, known }) => met + learning + known;

export function drawProgress(counts) {
  const stages = Object.entries(STAGES).map(([stage, gloss]) =>
    element("li", { class: stage }, element("b", {}, counts[stage]), ` ${stage} `, element("small", {}, gloss)),
  );
  byId("progress").replaceChildren(total(counts) ? element("ul", { class: "stages", "aria-label": "Your words" }, ...stages) : "");
}

/** "today", "tomorrow" or "on Jan 9". A day that has passed is today. */
export function whenDue(iso) {
  const days = Math.round((new Date(`${iso}T12:00`) - new Date().setHours(12, 0, 0, 0)) / 86_400_000);
  if (days <= 1) return days === 1 ? "tomorrow" : "today";
  return `on ${shortDate(iso, days > 300 ? { year: "numeric" } : {})}`;
}
