// A league's table, for its own page and for the results.

import { element, plural, shortDate } from "../dom.js";
import { recall, remember } from "../storage.js";

const SERIES = { daily: "Daily", journey: "Journey" };

/** A name keeps its own direction, and leaves the text around it alone. */
export const named = (text) => element("bdi", { translate: "no" }, text);

/** The id of the league that was last looked at, or else the first. */
export const preferred = (leagues) => (leagues.find(({ id }) => id === recall("league")) ?? leagues[0]).id;

export function chooser(leagues, current, choose) {
  const select = element("select", { "aria-label": "League" }, ...leagues.map(({ id, name }) => element("option", { value: id }, name)));
  select.value = current;
  select.addEventListener("change", () => {
    remember("league", Number(select.value));
    choose(select.value);
  });
  return select;
}

export function drawTable({ members, games, week, last_week: lastWeek }) {
  const kinds = Object.keys(games);
  const heads = ["Player", ...kinds.map((kind) => SERIES[kind]), "Week"].map((text) => element("th", { scope: "col" }, text));
  const place = ({ points }) => (points ? members.findIndex((other) => other.points === points) + 1 : "–");
  const table = element(
    "table",
    { class: "standings" },
    element("caption", {}, `Today’s results, and points since Monday, ${shortDate(week)}`),
    element("thead", {}, element("tr", {}, ...heads)),
    ...members.map((member) => drawMember(member, place(member), kinds)),
  );
  const isHidden = kinds.some((kind) => !games[kind].settled && members.some(({ you, today }) => !you && today?.[kind]));
  return [
    lastWeek && drawWinners(lastWeek),
    table,
    isHidden && element("p", { class: "credit" }, "You see the others’ chains for a game once you make par in it, or ask for the answer."),
  ].filter(Boolean);
}

function drawWinners({ winners, points }) {
  const names = winners.flatMap((name, index) => [index ? ", " : "", named(name)]);
  return element("p", { class: "winner" }, `Last week’s winner${winners.length > 1 ? "s" : ""}: `, element("b", {}, ...names), `, with ${plural(points, "point")}.`);
}

function drawMember({ nickname, you, points, today }, place, kinds) {
  const name = element("th", { scope: "row" }, element("span", { class: "place" }, place), " ", named(nickname), you && element("small", {}, " (you)"));
  const chains = kinds.flatMap((kind) => today?.[kind]?.chain?.join(" → ") ?? []);
  return element(
    "tbody",
    { class: you ? "you" : "" },
    element("tr", {}, name, ...kinds.map((kind) => drawResult(today?.[kind])), element("td", { class: "points" }, points)),
    ...chains.map((chain) => element("tr", {}, element("td", { class: "their-chain", colspan: kinds.length + 2, translate: "no" }, chain))),
  );
}

function drawResult(result) {
  if (!result) return element("td", {}, element("span", { "aria-hidden": "true" }, "·"), element("span", { class: "visually-hidden" }, "not solved"));
  const { extra, hints } = result;
  return element("td", {}, element("b", { class: extra ? "score" : "score par" }, extra ? `+${extra}` : "Par"), hints > 0 && element("small", {}, ` ${plural(hints, "hint")}`));
}
