// A month of the player's results. Each day with a game opens it.

import * as api from "./api.js";
import { byId, element, plural, reportTo, shortDate, showFigures } from "./dom.js";
import { gamePath, todayPath } from "./links.js";

let month = null; // such as 2027-01

async function load(wanted) {
  const history = await api.get("/history", wanted && { month: wanted });
  const { results, games, today, first_day: first } = history;
  month = wanted ?? today.slice(0, 7);
  showFigures(history);
  byId("month").textContent = shortDate(`${month}-01`, { month: "long", year: "numeric", day: undefined });
  byId("earlier-month").ariaDisabled = !first || month <= first.slice(0, 7);
  byId("later-month").ariaDisabled = month >= today.slice(0, 7);

  const [played, scheduled] = [results, games].map((rows) => new Map(rows.map((row) => [row.date, row])));
  const opening = new Date(`${month}-01T00:00Z`);
  const length = new Date(Date.UTC(opening.getUTCFullYear(), opening.getUTCMonth() + 1, 0)).getUTCDate();
  const cells = Array.from({ length: (opening.getUTCDay() + 6) % 7 }, () => element("td"));
  for (let day = 1; day <= length; day++) {
    const date = `${month}-${String(day).padStart(2, "0")}`;
    cells.push(drawDay(day, scheduled.get(date), played.get(date), date === today));
  }
  const weeks = Array.from({ length: Math.ceil(cells.length / 7) }, (_, week) => element("tr", {}, ...cells.slice(week * 7, week * 7 + 7)));
  byId("days").replaceChildren(...weeks);
  byId("history").hidden = false;
}

function drawDay(day, game, result, isToday) {
  if (!game) return element("td", { class: "none" }, day);
  const [state, mark, words] = describe(result);
  const attributes = { href: isToday ? todayPath(api.kind) : gamePath(api.kind, game.number), "aria-label": `${shortDate(game.date)}: ${words}` };
  if (isToday) attributes["aria-current"] = "date";
  // Days that keep a streak share one band, so a run of them reads as one.
  return element("td", { class: result?.counted || result?.excused ? "streak" : "" }, element("a", { ...attributes, class: state }, day, element("small", {}, mark)));
}

function describe(result) {
  if (!result) return ["", "", "not solved"];
  const { extra, hints, counted } = result;
  if (extra === null) return ["given-up", "✕", "gave up"];
  const [mark, words] = extra ? [`+${extra}`, `${extra} over par`] : ["par", "par"];
  const all = `${words}, ${hints ? plural(hints, "hint") : "no hints"}`;
  if (!counted) return ["late", mark, `${all}, not in your stats`];
  return extra || hints ? ["counted", mark, all] : ["clean", "★", all];
}

for (const [id, step] of [["earlier-month", -1], ["later-month", 1]]) {
  byId(id).addEventListener("click", () => {
    if (byId(id).ariaDisabled === "true") return;
    const next = new Date(`${month}-01T00:00Z`);
    next.setUTCMonth(next.getUTCMonth() + step);
    reportTo(byId("history-status"), () => load(next.toISOString().slice(0, 7)));
  });
}
reportTo(byId("history-status"), load);
