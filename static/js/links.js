// The addresses of puzzles.

export const waypoints = ({ from, via = [], to }) => [from, ...via, to];

export const todayPath = (kind) => (kind === "journey" ? "/journey" : "/");

export const gamePath = (kind, number) => `/${kind === "journey" ? "journey" : "archive"}/${number}`;

/** `mode` is practice or challenge. */
export const wordsPath = (mode, puzzle) => `/${[mode, ...waypoints(puzzle)].join("/")}`;
