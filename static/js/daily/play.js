// One player's game, without any DOM. The server's record is the truth; the browser keeps a
// copy for what the server does not hold: a wrong word, and moves made without a cookie.

import * as api from "../api.js";
import { waypoints } from "../links.js";
import { recall, remember } from "../storage.js";
import { legInHand, legsOf } from "./legs.js";

const MAX_WORDS = 50;
const HALVES = ["chain", "compounds", "tail", "tail_compounds"];
const RECORD = [...HALVES, "solution", "answer", "extra", "counted", "counted_extra", "hints", "revealed"];
const LOCAL = ["side", "wrong", "hinted", "retrying", "unsaved"];

const pick = (source, names) => Object.fromEntries(names.map((name) => [name, source[name]]));

export class Play {
  side = "chain"; // or "tail", while building up from the target
  wrong = null; // { word, reason, code, reported }, on that side
  retrying = false; // solved, and trying for a shorter chain
  unsaved = false; // an undo that the server has not seen

  /** `choice` names the puzzle to the server, such as { game: 12 }. */
  constructor(puzzle, choice) {
    this.puzzle = puzzle;
    this.choice = { ...choice, version: [...waypoints(puzzle), puzzle.steps].join("-") };
    const series = api.kind === "daily" ? "play" : api.kind;
    this.key = [series, puzzle.date ?? "practice", ...waypoints(puzzle)].join(":");
  }

  get steps() {
    return this.chain.length + this.tail.length - 2;
  }

  get last() {
    return this.chain.at(-1);
  }

  /** The chain on the board, with its compounds. */
  get shown() {
    return (this.finished && (this.solution ?? this.answer)) || this;
  }

  get legs() {
    return legsOf(this.puzzle, this);
  }

  get leg() {
    return legInHand(this.legs);
  }

  /** The tail's words in the leg in hand. While one leg is redone, the tail also holds those after it. */
  get legTail() {
    const { to, isLast } = this.leg;
    if (!this.tailIsNear) return [to];
    return isLast ? this.tail : this.tail.slice(0, this.tail.indexOf(to) + 1);
  }

  /** It is not, once the chain is undone to an earlier leg. */
  get tailIsNear() {
    return this.tail.includes(this.leg.to);
  }

  get backward() {
    return this.side === "tail" && this.tailIsNear;
  }

  get canUndo() {
    return Boolean(this.wrong) || this.legTail.length > 1 || this.#ownLength > 1;
  }

  /** Of the chain, without the given links at its end. */
  get #ownLength() {
    const own = this.legs.findLast(({ words, given }) => words?.length > 1 && !given);
    return own ? own.last + 1 : 1;
  }

  get hasResult() {
    return this.revealed || Boolean(this.solution);
  }

  get finished() {
    return this.hasResult && !this.retrying;
  }

  /** The chain reaches the target, but the server has yet to record it. */
  get unsent() {
    return !this.finished && this.leg.done;
  }

  get canImprove() {
    return !this.revealed && this.extra > 0;
  }

  /** Why another word would not fit, if it would not. */
  get overflow() {
    const words = this.chain.length + (this.backward ? this.tail.length : this.#sentTail.length);
    return words >= MAX_WORDS ? `A chain holds ${MAX_WORDS} words at most. Undo a few.` : "";
  }

  /** The latest hint holds for as long as the board is as it was. */
  get standingHint() {
    const { hinted } = this;
    // Release 1 stored only the word.
    const holds = hinted?.position ? hinted.position === this.#position : hinted?.word === this.last && !this.backward;
    return holds && !this.finished ? hinted : null;
  }

  /** The server's time, in seconds. Read afresh, as a sleeping tab's timers stand still. */
  get now() {
    return (Date.now() + this.skew) / 1000;
  }

  /** Midnight or the deadline has passed since the server said whether the game counts. */
  get isStale() {
    const { asOf, deadline } = this.standing;
    return [this.puzzle.expires, deadline].some((moment) => moment && asOf <= moment && moment + 1 <= this.now);
  }

  /** Differs whenever the page would look different. */
  get snapshot() {
    return JSON.stringify([pick(this, [...RECORD, ...LOCAL]), this.standing.uncounted]);
  }

  get #position() {
    return [this.side, this.chain, this.tail].join(" ");
  }

  /** A bare stop or target is no tail: the player takes the last step to it themselves. */
  get #sentTail() {
    return this.tail.length > 1 ? this.tail : [];
  }

  /** Pass the server's record if it is at hand. */
  async load(saved) {
    saved ||= await api.get("/progress", this.choice);
    const local = recall(this.key) ?? (this.chain && pick(this, [...RECORD, ...LOCAL]));
    this.hasCookie = saved.cookie;
    this.cookieProblem = saved.cookie_problem
      ? `${saved.cookie_problem} Until then you can play, but not for your stats.`
      : "Cookies are blocked, so your stats will not be kept. You can still play.";
    this.#noteStanding(saved);
    this.#adopt(saved);
    if (!local) return;
    if (!saved.cookie && saved.chain.length === 1 && !this.hasResult) this.#adopt(local);
    this.hinted = local.hinted;
    this.side = local.side ?? "chain";
    // A result from another tab ends this one's game too.
    this.retrying = local.retrying && local.extra === this.extra && this.canImprove;
    this.unsaved = local.unsaved && !this.finished;
    if (this.unsaved) this.#adopt(local, HALVES);
    const isSame = [local.chain, local.tail ?? this.puzzle.to].join() === [this.chain, this.tail].join();
    this.wrong = !this.finished && isSame ? local.wrong : null;
  }

  /** Moves the empty tile to the other half. A wrong word does not come along. */
  turnTo(side) {
    if (side === this.side) return;
    Object.assign(this, { side, wrong: null });
    this.save();
  }

  /** Adds a word, in place of the wrong one if there is one. A finishing move returns the results. */
  add(typed) {
    // One letter is never a word, so it is the one that a hint left out.
    const pattern = this.standingHint?.pattern ?? "";
    const word = typed.length === 1 && /^[a-z]+_$/.test(pattern) ? pattern.slice(0, -1) + typed : typed;
    if (this.backward) return this.#send(this.chain, [word, ...this.tail]);
    return this.#send([...this.chain, word], this.#sentTail);
  }

  /** Sends the board as it stands. The halves may join. */
  submit() {
    return this.#send(this.chain, this.#sentTail);
  }

  /** Clears the wrong word, or else takes back a word, from this side if it has one. Returns the word. */
  undo() {
    let removed = this.wrong?.word;
    if (this.wrong) {
      this.wrong = null;
    } else {
      const fromTail = this.legTail.length > 1 && (this.backward || this.leg.words.length === 1);
      const kept = this.#ownLength - 1;
      const { chain, compounds, tail, tail_compounds: below } = this;
      removed = fromTail ? tail[0] : chain[kept];
      const halves = fromTail
        ? { chain, compounds, tail: tail.slice(1), tail_compounds: below.slice(1) }
        : { chain: chain.slice(0, kept), compounds: compounds.slice(0, kept - 1), tail, tail_compounds: below };
      this.#adopt(halves, HALVES);
      Object.assign(this, { side: fromTail ? "tail" : "chain", unsaved: true });
    }
    this.save();
    return removed;
  }

  /** Starts again, or with a leg of the solution, redoes that one and keeps the rest. */
  tryForShorter({ first = 0, last = Infinity } = {}) {
    const { chain, compounds } = this.solution;
    const kept = { chain: chain.slice(0, first + 1), compounds: compounds.slice(0, first) };
    this.#adopt({ ...kept, tail: chain.slice(last), tail_compounds: compounds.slice(last) }, HALVES);
    Object.assign(this, { retrying: true, unsaved: true, side: "chain", hinted: null });
    this.save();
  }

  async hint() {
    const stage = (this.standingHint?.stage ?? 0) + 1;
    const { chain, backward } = this;
    const reply = await api.post("/hint", { ...this.choice, chain, tail: this.#sentTail, backward, stage });
    // Without a cookie the server starts counting afresh each time.
    this.hints = this.hasCookie ? reply.hints : this.hints + (reply.stage === stage);
    this.hinted = { position: this.#position, text: reply.hint, ...pick(reply, ["stage", "pattern", "clue", "letters_follow"]) };
    this.save();
  }

  async reveal() {
    this.answer = await api.post("/reveal", this.choice);
    Object.assign(this, { revealed: true, retrying: false, wrong: null });
    this.save();
  }

  async report() {
    const { wrong } = this;
    const [first, second] = this.backward ? [wrong.word, this.tail[0]] : [this.last, wrong.word];
    await api.post("/report", { first, second });
    wrong.reported = true;
    this.save();
  }

  save() {
    remember(this.key, pick(this, [...RECORD, ...LOCAL]));
  }

  async #send(chain, tail) {
    const verdict = await api.post("/chain", { ...this.choice, chain, tail, finish: true });
    const { results, tail_verdict: upward } = verdict;
    // A chain ends at the target even if a later word re-read "hops" as "hop".
    const good = verdict.chain.slice(0, verdict.invalid_at ?? undefined);
    const lastLeg = legsOf(this.puzzle, { chain: good, compounds: [] }).at(-1);
    const reached = lastLeg.words ? good.indexOf(this.puzzle.to, lastLeg.first + 1) + 1 : 0;
    const length = reached || good.length;
    const linked = { chain: verdict.chain.slice(0, length), compounds: verdict.compounds.slice(0, length - 1) };
    this.#adopt({ ...linked, tail: verdict.tail, tail_compounds: upward.compounds }, HALVES);

    const [side, faulty, typed] = verdict.valid ? ["tail", upward, tail] : ["chain", verdict, chain];
    const { invalid_at: bad, reason, reason_code: code } = faulty;
    this.wrong = faulty.valid || reached ? null : { word: faulty.chain[bad] || typed[bad], reason, code };
    if (this.wrong) this.side = side;
    else if (verdict.joined) this.side = "chain";
    this.unsaved = false;
    const finish = results && { ...results, steps: length - 1, outcome: this.#finish(results) };
    this.save();
    return finish;
  }

  /** Returns what became of the chain. */
  #finish({ outcome, progress }) {
    this.retrying = false;
    this.#noteStanding(progress);
    if (this.hasCookie) {
      this.#adopt(progress);
      return outcome;
    }
    // Without a cookie the server knows of no earlier result or hint.
    if (this.solution && progress.extra >= this.extra) return "stands";
    const { hints } = this;
    this.#adopt({ ...progress, solution: { ...progress.solution, hints }, hints, counted: false, counted_extra: null });
    return outcome;
  }

  #noteStanding({ counts, uncounted, deadline, now }) {
    this.standing = { counts, uncounted, deadline, asOf: now };
    this.skew = now * 1000 - Date.now();
  }

  #adopt(source, names = RECORD) {
    Object.assign(this, pick(source, names));
    for (let leg = this.leg; leg.given && !leg.done && leg.words.length === 1; leg = this.leg) {
      Object.assign(this, { chain: [...this.chain, leg.to], compounds: [...this.compounds, leg.given] });
    }
    if (!(this.tail?.length > 1)) Object.assign(this, { tail: [this.leg.to], tail_compounds: [] });
  }
}
