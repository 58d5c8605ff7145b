// The league's part of the results. It asks the server only once it is scrolled into view.

import * as api from "../api.js";
import { byId, element } from "../dom.js";
import { chooser, drawTable, preferred } from "../leagues/table.js";

const section = byId("league");
const watcher = new IntersectionObserver(([{ isIntersecting }]) => isIntersecting && load());

export function watchLeague() {
  if (!section) return;
  watcher.disconnect();
  watcher.observe(section);
}

async function load(id) {
  watcher.disconnect();
  try {
    const { leagues } = await api.get("/leagues");
    byId("league-link").textContent = leagues.length ? "Invite friends, or manage your leagues" : "Start a league";
    if (!leagues.length) return show(element("p", { class: "lede" }, "Compare chains with your friends each day. It needs only a link."));
    const league = await api.get(`/leagues/${id ?? preferred(leagues)}`);
    show(leagues.length > 1 ? chooser(leagues, league.id, load) : element("h4", { dir: "auto" }, league.name), ...drawTable(league));
  } catch (error) {
    show(element("p", { class: "problem" }, error.message));
  }
}

const show = (...parts) => byId("league-body").replaceChildren(...parts);
