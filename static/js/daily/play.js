// One player's game, without any DOM. The server's record is the truth; the browser keeps a
// copy for what the server does not hold: a wrong word, and moves made without a cookie.

import * as api from "../api.js";
import { recall, remember } from "../storage.js";

export const MAX_WORDS = 50;

export class Play {
  wrong = null; // { word, reason, code, reported }
  retrying = false; // solved, and trying for a shorter chain
  unsaved = false; // an undo that the server has not seen

  /** `choice` names the puzzle to the server, such as { game: 12 }. */
  constructor(puzzle, choice) {
    this.puzzle = puzzle;
    this.choice = choice;
    this.key = `play:${puzzle.date ?? "practice"}:${puzzle.from}:${puzzle.to}`;
  }

  get steps() {
    return this.chain.length - 1;
  }

  get last() {
    return this.chain.at(-1);
  }

  get finished() {
    return this.revealed || (Boolean(this.solution) && !this.retrying);
  }

  /** The chain reaches the target, but the server has yet to record it. */
  get unsent() {
    return !this.finished && this.last === this.puzzle.to;
  }

  /** The latest hint stays for as long as the chain ends on its word. */
  get hintText() {
    return this.hinted?.word === this.last ? this.hinted.text : "";
  }

  get canImprove() {
    return !this.revealed && this.extra > 0;
  }

  /** Pass the server's record if it is at hand. */
  async load(saved) {
    saved ||= await api.get("/progress", this.choice);
    const local = recall(this.key);
    const serverKnows = saved.chain.length > 1 || saved.solution || saved.revealed;
    this.hasCookie = saved.cookie;
    this.cookieProblem = saved.cookie_problem
      ? `${saved.cookie_problem} Until then you can play, but not for your stats.`
      : "Cookies are blocked, so your stats will not be kept. You can still play.";
    this.skew = saved.now * 1000 - Date.now();
    this.#adopt(saved);
    if (!local) return;
    if (!saved.cookie && !serverKnows) this.#adopt(local);
    this.hinted = local.hinted;
    // A result from another tab ends this one's game too.
    this.retrying = local.retrying && local.extra === this.extra && this.canImprove;
    if (local.unsaved && !this.finished) {
      ({ chain: this.chain, compounds: this.compounds, unsaved: this.unsaved } = local);
    }
    this.wrong = !this.finished && local.chain.join() === this.chain.join() ? local.wrong : null;
  }

  /** Adds a word, in place of the wrong one if there is one. A finishing move returns the results. */
  add(word) {
    return this.#send([...this.chain, word]);
  }

  /** Sends a chain that reached the target without being recorded. */
  submit() {
    return this.#send(this.chain);
  }

  async #send(chain) {
    const verdict = await api.post("/chain", { ...this.choice, chain, finish: true });
    if (verdict.reason_code === "wrong_start") throw new api.RequestError(409, { code: "game_changed" });
    const bad = verdict.invalid_at;
    // A chain ends at the target even if a later word re-read "hops" as "hop".
    const reached = verdict.chain.indexOf(this.puzzle.to) + 1;
    const length = Math.min(bad ?? Infinity, reached || Infinity);
    this.chain = verdict.chain.slice(0, length);
    this.compounds = verdict.compounds.slice(0, length - 1);
    this.wrong = verdict.valid
      ? null
      : { word: verdict.chain[bad] || chain[bad], reason: verdict.reason, code: verdict.reason_code };
    this.unsaved = false;
    if (verdict.results) this.#finish(verdict.results.progress);
    this.save();
    return verdict.results;
  }

  #finish(saved) {
    this.retrying = false;
    if (this.hasCookie) this.#adopt(saved);
    // Without a cookie the server knows of no earlier result or hint.
    else if (!this.solution || saved.extra < this.extra) this.#adopt({ ...saved, hints: this.hints, counted: false });
  }

  /** Clears the wrong word, or else takes back the last one. Works offline. */
  async undo() {
    if (!this.wrong) return this.#rewind(this.steps - 1);
    this.wrong = null;
    this.save();
  }

  async tryForShorter() {
    this.retrying = true;
    await this.#rewind(0);
  }

  async hint() {
    const stage = this.hinted?.word === this.last ? this.hinted.stage + 1 : 1;
    const reply = await api.post("/hint", { ...this.choice, chain: this.chain, stage });
    // Without a cookie the server starts counting afresh each time.
    this.hints = this.hasCookie ? reply.hints : this.hints + (reply.stage === stage);
    this.hinted = { word: this.last, stage: reply.stage, text: reply.hint };
    this.save();
  }

  async reveal() {
    this.answer = await api.post("/reveal", this.choice);
    Object.assign(this, { revealed: true, retrying: false, wrong: null });
    this.save();
  }

  async report() {
    const { wrong } = this;
    await api.post("/report", { first: this.last, second: wrong.word });
    wrong.reported = true;
    this.save();
  }

  save() {
    const { puzzle, choice, key, hasCookie, cookieProblem, skew, ...state } = this;
    remember(key, state);
  }

  async #rewind(steps) {
    this.chain = this.chain.slice(0, steps + 1);
    this.compounds = this.compounds.slice(0, steps);
    this.unsaved = true;
    this.save();
    try {
      await api.post("/chain", { ...this.choice, chain: this.chain });
      this.unsaved = false;
      this.save();
    } catch {
      // The next move carries the whole chain.
    }
  }

  #adopt({ chain, compounds, solution, answer, extra, counted, hints, revealed }) {
    Object.assign(this, { chain, compounds, solution, answer, extra, counted, hints, revealed });
  }
}
