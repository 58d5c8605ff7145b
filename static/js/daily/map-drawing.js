// Lays routes out from top to bottom, a row for each step, and draws them.

import { shape } from "../dom.js";

const WIDTH = 280; // the narrowest page shrinks this so little that its text stays 12px
const [ROW, HEIGHT, GAP, LETTER, LANE] = [58, 24, 5, 7.8, 6];
const MAX_OVER_SHORTEST = 3; // steps, for anyone's leg but the player's own

/** `routes` come in order of importance. Each leg shows as many of them as fit across the page. */
export function drawRoutes(routes) {
  const [nodes, links] = [[], []];
  let top = 0;
  for (const leg of routes[0].legs.keys()) {
    const { rows, edges } = layOut(fitting(routes.map((route) => ({ ...route, words: route.legs[leg] }))), top);
    nodes.push(...rows.slice(leg ? 1 : 0).flat().filter(({ word }) => word));
    nodes.at(-1).end = leg === routes[0].legs.length - 1 ? "target" : "stop";
    links.push(...edges);
    top += rows.length - 1;
  }
  nodes[0].end = "start";
  const busiest = Math.max(...links.map(({ players }) => players), 1);
  links.sort((a, b) => a.isOwn - b.isOwn || a.players - b.players);
  const frame = { viewBox: `0 0 ${WIDTH} ${top * ROW + HEIGHT + 4}`, role: "img", "aria-label": "A map of the routes. They follow as a list." };
  return shape("svg", frame, ...links.map((link) => drawLink(link, busiest)), ...nodes.map(drawNode));
}

function fitting(paths) {
  const shortest = Math.min(...paths.map(({ words }) => words.length));
  const chosen = paths.slice(0, 1);
  for (const path of paths.slice(1)) {
    const fits = () => layOut([...chosen, path], 0).rows.every((row) => widthOf(row) <= WIDTH);
    if (path.words.length <= shortest + MAX_OVER_SHORTEST && fits()) chosen.push(path);
  }
  return chosen;
}

/** A route that is shorter than the longest goes on in a lane of its own, and so crosses no word. */
function layOut(paths, top) {
  const depth = Math.max(...paths.map(({ words }) => words.length));
  const rows = Array.from({ length: depth }, () => new Map());
  const edges = new Map();
  for (const { words, players, isOwn = false } of paths) {
    const stations = rows.map((row, at) => {
      const isLane = at >= words.length - 1 && at < depth - 1;
      const word = isLane ? "" : words[Math.min(at, words.length - 1)];
      const key = isLane ? `${words.length} ${words.at(-2)}` : word;
      if (!row.has(key)) row.set(key, { word, key, y: (top + at) * ROW + HEIGHT / 2 + 2, above: [], width: word ? word.length * LETTER + 14 : LANE });
      row.get(key).isOwn ||= isOwn;
      return row.get(key);
    });
    for (const [at, to] of stations.slice(1).entries()) {
      const key = [at, stations[at].key, to.key].join();
      if (!edges.has(key)) edges.set(key, { from: stations[at], to, players: 0, isOwn });
      edges.get(key).players += players;
      to.above.push(stations[at]);
    }
  }
  return { rows: rows.map((row) => spread([...row.values()])), edges: [...edges.values()] };
}

const widthOf = (row) => row.reduce((sum, { width }) => sum + width + GAP, 0);

/** Each word goes below the middle of those that lead to it, which keeps lines from crossing. */
function spread(row) {
  const pull = ({ above }) => above.reduce((sum, { x }) => sum + x, 0) / (above.length || 1);
  row.sort((a, b) => pull(a) - pull(b));
  const spare = (WIDTH - widthOf(row)) / row.length;
  let left = 0;
  for (const node of row) {
    node.x = left + (node.width + GAP + spare) / 2;
    left += node.width + GAP + spare;
  }
  return row;
}

function drawLink({ from, to, players, isOwn }, busiest) {
  const [y1, y2] = [from.y + (from.word ? HEIGHT / 2 - 2 : 0), to.y - (to.word ? HEIGHT / 2 - 2 : 0)];
  const middle = (y1 + y2) / 2;
  return shape("path", {
    class: isOwn ? "own" : players ? "crowd" : "spare",
    d: `M${from.x} ${y1}C${from.x} ${middle} ${to.x} ${middle} ${to.x} ${y2}`,
    "stroke-width": players || isOwn ? 2.5 + (Math.min(busiest, 8) * players) / busiest : 1.5,
  });
}

function drawNode({ word, x, y, width, isOwn, end }) {
  return shape(
    "g",
    { class: end ?? (isOwn ? "own" : "") },
    shape("rect", { x: x - width / 2, y: y - HEIGHT / 2, width, height: HEIGHT, rx: HEIGHT / 2 }),
    shape("text", { x, y: y + 4.5 }, word),
  );
}
