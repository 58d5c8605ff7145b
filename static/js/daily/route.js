// A Journey's whole route: its stops, each leg's par, and the leg in hand.

import { byId, element, plural } from "../dom.js";
import { legInHand, legsOf } from "./legs.js";

export function drawRoute(play) {
  const gaveUp = play.finished && !play.solution;
  const legs = legsOf(play.puzzle, gaveUp ? play : play.shown); // the answer earns no ticks
  byId("route").hidden = legs.length === 1;
  const inHand = legInHand(legs);
  const items = legs.map((leg) => {
    const state = leg.done ? "done" : leg === inHand && !gaveUp ? "current" : "";
    const taken = leg.done ? leg.words.length - 1 : null;
    const label = `${leg.from} to ${leg.to}, par ${leg.par}${leg.done ? `, done in ${taken}` : ""}`;
    const mark = leg.done ? (taken > leg.par ? `+${taken - leg.par}` : "✓") : leg.par;
    const attributes = { type: "button", "aria-label": label, "data-action": "leg", "data-leg": leg.index };
    return element(
      "li",
      { class: `${state} ${leg.given ? "given" : ""}`, "aria-current": state === "current" && "step" },
      leg.index === 0 && stop(leg.from),
      element("button", attributes, element("span", {}, mark)),
      stop(leg.to),
    );
  });
  byId("route").replaceChildren(...items);
  const current = items[inHand.index];
  byId("route").scrollLeft = current.offsetLeft + current.offsetWidth - byId("route").offsetWidth * 0.8;
}

const stop = (word) => element("b", { translate: "no" }, word);

export function describeLeg({ from, to, par, given, done, compounds }) {
  if (given) return `“${from}” to “${to}” is given: ${given}.`;
  return `“${from}” to “${to}”, par ${par}${done ? `: ${compounds.join(", ")}` : ""}.`;
}

/** Lists the legs of the solution that could be shorter. */
export function offerLegs(play, choose) {
  const long = legsOf(play.puzzle, play.solution).filter(({ words, par }) => words.length - 1 > par);
  const choices = [...long.map((leg) => [leg, `${leg.words.join(" → ")}`]), [undefined, "The whole Journey"]];
  const rows = choices.map(([leg, name]) => {
    const note = leg ? `${plural(leg.words.length - 1, "step")}, par ${leg.par}` : "Start again";
    const button = element("button", { type: "button", "data-close": "" }, element("b", { translate: "no" }, name), element("span", {}, note));
    button.addEventListener("click", () => choose(leg));
    return button;
  });
  byId("redo-legs").replaceChildren(...rows);
}
