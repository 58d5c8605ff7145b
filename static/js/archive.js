import * as api from "./api.js";
import { byId, element, reportTo, shortDate } from "./dom.js";
import { gamePath, waypoints } from "./links.js";

const STATES = { unplayed: "Not played", begun: "Begun", revealed: "Gave up" };
let query = {};

function row(game) {
  const { number, date, steps, state, extra, title } = game;
  const label = STATES[state] ?? (extra ? `✓ Solved +${extra}` : "✓ Solved at par");
  const link = element(
    "a",
    { href: gamePath(api.kind, number) },
    element("b", { translate: "no" }, waypoints(game).join(" → ")),
    element("span", {}, `No. ${number} · ${shortDate(date, { year: "numeric" })} · par ${steps}${title ? ` · ${title}` : ""}`),
    element("span", { class: `state ${state}` }, label),
  );
  return element("li", {}, link);
}

async function loadMore() {
  byId("more").hidden = true;
  try {
    const { games, more } = await api.get("/games", query);
    const rows = games.map(row);
    byId("games").append(...rows);
    if ("before" in query) rows[0]?.firstChild.focus();
    byId("more").hidden = !more;
    byId("onward").hidden = more;
    if (!games.length) return "There are no past puzzles yet.";
    query = { before: games.at(-1).number };
  } catch (error) {
    byId("more").hidden = false;
    throw error;
  }
}

byId("more").addEventListener("click", () => reportTo(byId("status"), loadMore));
reportTo(byId("status"), loadMore);
