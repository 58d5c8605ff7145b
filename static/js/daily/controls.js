// Turns the player's actions into changes to the Play, and says what came of each.

import { byId, keepKeyboardOpen, onEntry, plural } from "../dom.js";
import { drawBoard, say } from "./board.js";
import { celebrate } from "./celebrate.js";
import { MAX_WORDS } from "./play.js";
import { showResults, verdict } from "./results.js";

const input = byId("word");

export class Controls {
  #queue = Promise.resolve();

  constructor(play) {
    this.play = play;
    onEntry(byId("entry"), input, (word) => this.#enter(word));
    keepKeyboardOpen(byId("game"));
    this.on("target-button", () => this.add(play.puzzle.to));
    this.on("undo", () => this.undo());
    this.on("resend", () => this.finish());
    this.on("try-shorter", () => this.tryForShorter());
    this.on("improve-chain", () => this.tryForShorter());
    this.on("hint", () => this.hint());
    this.on("reveal", () => this.reveal());
    byId("open-results").addEventListener("click", () => showResults(play));
    byId("chain").addEventListener("click", ({ target }) => {
      const action = target.closest("[data-action]")?.dataset.action;
      if (action) this.run(() => play.wrong && (action === "clear" ? this.undo() : this.report()));
    });
    // Catch up with other tabs.
    addEventListener("storage", ({ key }) => key?.endsWith(play.key) && this.run(() => this.#refresh()));
    this.run(() => this.resume());
  }

  on(id, action) {
    byId(id).addEventListener("click", () => this.run(action));
  }

  /** Actions run one at a time, in order, so a quick typist on a slow line loses nothing. */
  run(action) {
    this.#queue = this.#queue.then(async () => {
      byId("entry").ariaBusy = true;
      try {
        await action();
      } catch (error) {
        if (error.code === "game_changed") return location.reload();
        drawBoard(this.play);
        say(`${error.message} Your chain is safe.`, "problem");
      } finally {
        byId("entry").ariaBusy = false;
      }
    });
  }

  async resume() {
    const { play } = this;
    drawBoard(play);
    if (play.unsent) await this.finish();
    else if (play.finished) say(verdict(play).text, "success");
    else this.#guide();
  }

  async add(word) {
    const { play } = this;
    if (play.finished || play.unsent) return;
    if (play.chain.length >= MAX_WORDS) {
      return say(`A chain holds ${MAX_WORDS} words at most. Undo a few.`, "problem");
    }
    const results = await play.add(word);
    if (results) return this.#congratulate(results);
    if (play.unsent) return this.finish();
    drawBoard(play, { fresh: true });
    if (play.wrong) this.#guide(`${play.wrong.reason} Clear it or type another word.`);
    else this.#guide(`${play.compounds.at(-1)}. ${plural(play.steps, "step")}. ${this.#prompt()}`);
  }

  async undo() {
    const { play } = this;
    if (play.finished || (!play.steps && !play.wrong)) return;
    const removed = play.wrong?.word ?? play.last;
    const saving = play.undo();
    drawBoard(play);
    if (document.activeElement === document.body) input.focus(); // the clear button is gone
    this.#guide(`Removed ${removed}. ${this.#prompt()}`);
    await saving;
  }

  async finish() {
    const { play } = this;
    if (!play.unsent) return;
    drawBoard(play, { sending: true });
    const results = await play.submit();
    if (results) this.#congratulate(results);
    else await this.resume();
  }

  #congratulate(results) {
    const { play } = this;
    const { steps } = play;
    drawBoard(play);
    const { title, text } = verdict(play);
    const kept = play.solution && steps >= play.solution.chain.length ? " Your earlier chain stands." : "";
    say(text + kept, "success", `${title} ${text}${kept}`);
    byId("open-results").focus();
    celebrate({ pieces: play.extra === 0 ? 70 : 24 }).then(() => {
      if (play.finished && !document.querySelector("dialog[open]")) showResults(play, results);
    });
  }

  async hint() {
    if (this.play.finished) return;
    await this.play.hint();
    say(this.play.hintText, "hint asked");
  }

  async reveal() {
    await this.play.reveal();
    await this.resume();
    byId("open-results").focus();
    await showResults(this.play);
  }

  async report() {
    await this.play.report();
    drawBoard(this.play);
    if (document.activeElement === document.body) input.focus();
    this.#guide("Reported to the editors. Thank you.");
  }

  async tryForShorter() {
    const saving = this.play.tryForShorter();
    await this.resume();
    input.focus();
    await saving;
  }

  #enter(word) {
    input.value = "";
    this.run(() =>
      this.add(word).catch((error) => {
        if (!this.play.unsent) input.value ||= word; // ready for another try
        throw error;
      }),
    );
  }

  async #refresh() {
    await this.play.load();
    // The other tab is about to send a chain that reaches the target.
    if (!this.play.unsent) await this.resume();
  }

  /** Shows the standing hint, or else what to do next. */
  #guide(spoken) {
    const { hintText, wrong } = this.play;
    say(hintText || (wrong ? "" : this.#prompt()), hintText && "hint", spoken);
  }

  #prompt() {
    const { last, retrying, solution } = this.play;
    const best = retrying ? ` Your best is ${plural(solution.chain.length - 1, "step")}.` : "";
    return `What comes after “${last}”?${best}`;
  }
}
