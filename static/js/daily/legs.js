// A puzzle is a list of legs. The daily game has one.

import { waypoints } from "../links.js";

/** Each leg, with the part of the chain that lies in it. The last one with `words` is in hand. */
export function legsOf(puzzle, { chain, compounds }) {
  const points = waypoints(puzzle);
  let first = 0;
  return (puzzle.legs ?? [{ steps: puzzle.steps }]).map(({ steps, compound }, index) => {
    const leg = { index, from: points[index], to: points[index + 1], par: steps, given: compound, isLast: index === points.length - 2 };
    if (first === null) return leg;
    const found = chain.indexOf(leg.to, first + 1);
    // A chain may circle through the target on its way there.
    const done = leg.isLast ? chain.at(-1) === leg.to && found > 0 : found > 0;
    const last = done && !leg.isLast ? found : chain.length - 1;
    Object.assign(leg, { first, last, done, words: chain.slice(first, last + 1), compounds: compounds.slice(first, last) });
    first = done ? last : null;
    return leg;
  });
}

export const legInHand = (legs) => legs.findLast(({ words }) => words);
