// The route map: which routes it shows, and what it says about them.

import { byId, element, plural } from "../dom.js";
import { legsOf } from "./legs.js";
import { drawRoutes } from "./map-drawing.js";
import { percent } from "./wording.js";

export function drawMap(play, review) {
  byId("map").hidden = !review;
  if (!review) return;
  const { map, community } = review;
  byId("map-secret").hidden = Boolean(map);
  byId("map-drawn").hidden = !map;
  if (!map) return;

  const routes = new Map();
  const offer = (chain, more) => routes.set(chain.join(), { chain, players: 0, ...routes.get(chain.join()), ...more });
  if (map.own) offer(map.own, { isOwn: true, players: map.own_players ?? 0 });
  for (const { chain, players } of community?.routes ?? []) offer(chain, { players });
  for (const chain of map.examples) offer(chain, { isShortest: chain.length - 1 === map.fewest_steps });

  const all = [...routes.values()];
  const split = all.map((route) => ({ ...route, legs: legsOf(play.puzzle, { chain: route.chain, compounds: [] }).map(({ words }) => words) }));
  const drawing = drawRoutes(split);
  byId("drawing").replaceChildren(drawing);
  for (const kind of ["own", "crowd", "spare"]) byId(`legend-${kind}`).hidden = !drawing.querySelector(`path.${kind}`);
  byId("legend-spare").textContent = map.own?.length - 1 === map.fewest_steps ? "Other shortest routes" : "Shortest routes";
  byId("route-list").replaceChildren(...all.map(listed));
  byId("rarity").textContent = rarity(play, map, community);
  byId("par-routes").textContent = parRoutes(map, play.puzzle.steps, all.filter(({ chain }) => chain.length - 1 === map.fewest_steps).length);
}

function listed({ chain, players, isOwn, isShortest }) {
  const notes = [isOwn && "yours", players > 0 && plural(players, "player"), isShortest && "a shortest route"];
  return element("li", {}, element("span", { translate: "no" }, chain.join(" → ")), " ", element("small", {}, `(${notes.filter(Boolean).join(", ") || "the answer"})`));
}

/** The crowd is everyone who solved it on its day. */
function rarity({ counted }, { own_players: same }, community) {
  if (same === null || !community?.solved) return "";
  const solved = Math.max(community.solved, same); // a busy site's total is up to a minute old
  if (counted && solved === 1) return "You’re the only one to solve it so far.";
  if (counted && same === 1) return `Of ${plural(solved, "solver")}, only you went this way.`;
  if (!counted && same === 0) return "Nobody who solved it on its day went your way.";
  return `${percent(same, solved)} went your way: ${same.toLocaleString("en")} of ${plural(solved, "solver")}.`;
}

function parRoutes({ shortest_routes: count, fewest_steps: steps }, par, shown) {
  const subject = count === 1 ? "Only one route" : plural(count, "route");
  const sample = count > shown ? " The map shows a selection." : "";
  const s = count === 1 ? "s" : "";
  return steps === par ? `${subject} make${s} par.${sample}` : `${subject} take${s} ${plural(steps, "step")}, the fewest possible today.${sample}`;
}
