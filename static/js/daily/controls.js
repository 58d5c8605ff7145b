// Turns the player's actions into changes to the Play, and says what came of each.

import * as api from "../api.js";
import { openDialog } from "../dialogs.js";
import { byId, keepKeyboardOpen, onEntry, plural, typeAnywhere } from "../dom.js";
import { drawBoard, say } from "./board.js";
import { celebrate } from "./celebrate.js";
import { meansChanged, reloadChanged } from "./changes.js";
import { legsOf } from "./legs.js";
import { closeResults, showBeside, showResults } from "./panel.js";
import { describeLeg, offerLegs } from "./route.js";
import { arrival, gift, hintText, meaningOf, question, unrecorded, verdict } from "./wording.js";

const SIDE_KEYS = { ArrowUp: "chain", ArrowDown: "tail" };

const input = byId("word");

export class Controls {
  #queue = Promise.resolve();
  #waiting = new Set();
  #refused = null; // the text that was put back in the input

  constructor(play) {
    this.play = play;
    onEntry(byId("entry"), input, (word) => this.#enter(word));
    typeAnywhere(input);
    keepKeyboardOpen(byId("game"));
    this.on("target-button", () => this.add(play.leg.to, "chain"));
    this.on("resend", () => this.finish());
    this.on("try-shorter", () => this.tryForShorter());
    this.on("improve-chain", () => this.tryForShorter());
    this.on("hint", () => this.hint());
    this.on("reveal", () => this.reveal());
    this.on("open-results", () => showResults(play));
    this.on("earlier-results", () => showResults(play));
    byId("undo").addEventListener("click", () => this.run(() => this.undo()));
    byId("game").addEventListener("click", ({ target }) => this.#tap(target.closest("[data-action]")?.dataset ?? {}));
    document.addEventListener("keydown", (event) => this.#key(event));
    // Catch up with other tabs, other devices and the editors.
    addEventListener("storage", ({ key }) => key?.endsWith(play.key) && this.refresh());
    document.addEventListener("visibilitychange", () => document.hidden || this.refresh());
    this.run(() => this.resume());
  }

  /** A press is ignored while the button's last one is under way. */
  on(id, action) {
    byId(id).addEventListener("click", () => {
      if (this.#waiting.has(id)) return;
      this.#waiting.add(id);
      this.run(() => action().finally(() => this.#waiting.delete(id)));
    });
  }

  /** Actions run one at a time, in order, so a quick typist on a slow line loses nothing. */
  run(action) {
    this.#queue = this.#queue.then(async () => {
      byId("entry").ariaBusy = true;
      try {
        await action();
      } catch (error) {
        if (meansChanged(error)) return reloadChanged(error);
        drawBoard(this.play);
        say(`${error.message} Your chain is safe.`, "problem");
      } finally {
        byId("entry").ariaBusy = false;
      }
    });
  }

  refresh() {
    this.run(async () => {
      const before = this.play.snapshot;
      await this.play.load().catch(unlessChanged);
      // If it reaches the target, the other tab is about to send it.
      if (this.play.snapshot !== before && !this.play.unsent) await this.resume();
    });
  }

  async resume() {
    const { play } = this;
    drawBoard(play);
    if (play.unsent) return this.finish();
    if (!play.finished) return this.#guide();
    say(verdict(play).text, "success");
    showBeside(play);
  }

  async add(word, side = this.play.side) {
    const { play } = this;
    if (play.finished || play.unsent) return;
    play.turnTo(side);
    if (play.overflow) return say(play.overflow, "problem");
    const { index } = play.leg;
    const results = await play.add(word);
    if (results) return this.#conclude(results);
    if (play.unsent) return this.finish();
    drawBoard(play, { fresh: true });
    if (play.wrong) return this.#guide(`${play.wrong.reason} Edit it or type another word.`);
    if (play.leg.index > index) return this.#arrive(play.legs[index]);
    const made = play.backward ? play.tail_compounds[0] : play.compounds.at(-1);
    this.#guide(`${made}. ${plural(play.steps, "step")}. ${question(play)}`);
  }

  async undo() {
    const { play } = this;
    if (play.finished || !play.canUndo) return;
    const removed = play.undo();
    this.#dropRefused();
    this.#redraw(`Removed ${removed}. ${question(play)}`);
    await this.#catchUp();
  }

  async finish() {
    const { play } = this;
    if (!play.unsent) return;
    drawBoard(play, { sending: true });
    const results = await play.submit();
    if (results) this.#conclude(results);
    else await this.resume();
  }

  async hint() {
    const { play } = this;
    if (play.finished) return;
    await play.hint();
    this.#dropRefused(); // it would cover the letters
    drawBoard(play);
    say(hintText(play), "hint asked");
    // A wrong word that has lost its room to the hint must not use up an undo.
    if (!play.wrong || byId("board").querySelector(".refused").offsetHeight) return;
    play.undo();
    drawBoard(play);
  }

  async reveal() {
    await this.play.reveal();
    drawBoard(this.play);
    say(verdict(this.play).text, "success");
    byId("open-results").focus();
    await showResults(this.play);
  }

  async report() {
    if (!this.play.wrong || this.play.wrong.reported) return;
    await this.play.report();
    this.#redraw("Reported to the editors. Thank you.");
  }

  async explain(pair) {
    const explained = await api.get(`/compounds/${pair}`).catch((error) => {
      if (error.status !== 404) throw error;
      return { compound: pair.replace("/", " ") }; // in the game's answer, but no longer in the dictionary
    });
    const hint = this.play.standingHint ? `\n${hintText(this.play)}` : "";
    const text = `${explained.compound}: ${meaningOf(explained)}`;
    say(text + hint, "meaning", text);
  }

  async tryForShorter() {
    if (!this.play.puzzle.via) return this.#retry();
    offerLegs(this.play, (leg) => this.run(() => this.#retry(leg)));
    openDialog("redo");
  }

  async #retry(leg) {
    closeResults();
    this.play.tryForShorter(leg);
    await this.resume();
    input.focus();
    await this.#catchUp();
  }

  #turnTo(side) {
    input.focus(); // at once, as a phone opens its keyboard only during the tap
    this.run(() => {
      if (this.play.finished || this.play.side === side) return;
      this.play.turnTo(side);
      this.#redraw(question(this.play));
    });
  }

  #tap({ action, side, pair, leg }) {
    if (action === "turn") this.#turnTo(side);
    else if (action === "clear") this.run(() => this.play.wrong && this.undo());
    else if (action === "report") this.run(() => this.report());
    else if (action === "explain") this.run(() => this.explain(pair));
    else if (action === "leg") say(describeLeg(legsOf(this.play.puzzle, this.play.shown)[leg]), "meaning");
    else if (action === "edit") {
      input.value = this.#refused = this.play.wrong.word;
      input.focus();
      input.setSelectionRange(input.value.length, input.value.length);
    }
  }

  #key(event) {
    const isOurs = [input, document.body].includes(event.target) && !event.isComposing && !byId("entry").hidden;
    if (!isOurs || !SIDE_KEYS[event.key] || document.querySelector("dialog:modal")) return;
    event.preventDefault();
    this.#turnTo(SIDE_KEYS[event.key]);
  }

  #enter(word) {
    input.value = "";
    this.run(async () => {
      try {
        await this.add(word);
      } catch (error) {
        if (!this.play.unsent) input.value ||= word; // ready for another try
        throw error;
      }
      if (!this.play.wrong || input.value) return;
      // Selected, so that it can be mended or simply typed over.
      input.value = this.#refused = word;
      input.select();
    });
  }

  #dropRefused() {
    if (input.value === this.#refused) input.value = "";
  }

  /** Tells the server of an undo. If that fails, the next move carries the whole board. */
  async #catchUp() {
    const before = this.play.snapshot;
    const results = this.play.unsaved && (await this.play.submit().catch(unlessChanged));
    if (results) this.#conclude(results);
    else if (this.play.snapshot !== before) drawBoard(this.play); // the halves may have met at a stop
  }

  #arrive(leg) {
    const text = `${arrival(leg)} ${gift(this.play)}On to “${this.play.leg.to}”.`;
    say(text, "success", `${leg.compounds.at(-1)}. ${text} ${question(this.play)}`);
    celebrate({ pieces: 12 });
  }

  #conclude(results) {
    const { play } = this;
    if (results.outcome === "early") return location.reload();
    input.value = "";
    drawBoard(play, { fresh: true });
    byId("open-results").focus();
    if (results.outcome !== "best") return say(unrecorded(play, results), "success");
    const { title, text } = verdict(play);
    say(text, "success", `${title} ${text}`);
    celebrate({ pieces: play.extra === 0 ? 70 : 24 }).then(() => {
      if (play.finished && !document.querySelector("dialog:modal")) showResults(play, results);
    });
  }

  #redraw(spoken) {
    drawBoard(this.play);
    if (document.activeElement === document.body) input.focus(); // the pressed button is gone
    this.#guide(spoken);
  }

  /** Shows the standing hint, or else what to do next. */
  #guide(spoken) {
    const { play } = this;
    if (play.standingHint) say(hintText(play), "hint", spoken);
    else say(play.wrong ? "" : gift(play) + question(play), "", spoken);
  }
}

function unlessChanged(error) {
  if (meansChanged(error)) throw error;
}
