// The daily review: a question, then its card. A missed word is asked once more at the end.

import * as api from "../api.js";
import { announce, byId, element, onEntry, plural } from "../dom.js";
import { drawCard } from "./cards.js";
import { drawProgress, total, whenDue } from "./progress.js";
import { attempt, loadPage } from "./requests.js";

const SESSION = 10;
const input = byId("word");
let queue = [];

function showOnly(id) {
  for (const each of ["entry", "outcome", "rest"]) byId(each).hidden = each !== id;
}

/** A finished session is followed by another only if the player asks. */
async function load() {
  const session = await api.get("/lastletter/reviews");
  const done = session.reviewed_today % SESSION;
  queue = session.questions.map((question, index, all) => ({ ...question, title: `Word ${done + index + 1} of ${done + all.length}` }));
  drawProgress(session.progress);
  if (queue.length > 0 && (done > 0 || session.reviewed_today === 0)) ask();
  else rest(session);
}

function ask() {
  const { title, pos, form, meaning, gap, first_letter: first, letters } = queue[0];
  const kind = `${pos.startsWith("a") ? "an" : "a"} ${pos}`;
  byId("count").textContent = title;
  byId("question").replaceChildren(
    element("p", { class: "lede" }, form ? `Type the ${form} of ${kind} that means:` : `Type ${kind} that means:`),
    element("p", { class: "meaning" }, meaning),
    gap ? element("p", {}, element("i", { translate: "no" }, gap)) : "",
    element("p", { class: "lede" }, `It starts with “${first}” and has ${letters} letters.`),
  );
  input.value = "";
  showOnly("entry");
  input.focus();
}

async function answer(typed) {
  const question = queue[0];
  const { result, card, due, progress } = await api.post("/lastletter/reviews", { id: question.id, answer: typed });
  queue.shift();
  const askAgain = result === "wrong" && !question.isRepeat;
  if (askAgain) queue.push({ ...question, title: "Once more", isRepeat: true });
  const verdicts = {
    right: "Right!",
    nearly: `Nearly: it is “${card.word}”, and you typed “${typed}”.`,
    wrong: `The word is “${card.word}”${typed && `, and you typed “${typed}”`}.`,
  };
  byId("verdict").textContent = `${verdicts[result]} It comes back ${askAgain ? "in a moment, and " : ""}${whenDue(due)}.`;
  byId("verdict").className = `bubble ${result}`;
  byId("card").replaceChildren(drawCard(card, "hosts"));
  drawProgress(progress);
  showOnly("outcome");
  byId("next").focus();
  announce(byId("verdict").textContent);
}

function rest({ reviewed_today: done, next_due: next, progress }) {
  let [title, text] = ["Nothing to review yet", "Play a round, and its words will be waiting here."];
  if (total(progress)) {
    title = done ? "Done for today" : "Nothing is due today";
    const ahead = queue.length > 0 ? "More are due, if you want to go on." : next && `Your next review is ${whenDue(next)}.`;
    text = `${done ? `You reviewed ${plural(done, "word")}.` : ""} ${ahead ?? ""}`;
  }
  byId("rest-title").textContent = title;
  byId("rest-text").textContent = text;
  byId("go-on").hidden = queue.length === 0;
  showOnly("rest");
  byId("rest-title").focus();
}

onEntry(byId("entry"), input, (typed) => attempt(() => answer(typed)));
byId("pass").addEventListener("click", () => attempt(() => answer("")));
byId("next").addEventListener("click", () => (queue.length > 0 ? ask() : attempt(load)));
byId("go-on").addEventListener("click", ask);
loadPage(load);
