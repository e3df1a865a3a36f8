// Carries a phone's rolls and replies to the teacher's computer, again and again until they are acknowledged.

import { everySeat } from "./storage.js";
import { said } from "./words.js";

const EVERY = 1500;
const PATIENCE = 6000;
const GONE = 410;

/** The answer; or an Error, whose `status` is missing if nobody answered. */
export async function post(what, message) {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), PATIENCE);
  const headers = { "Content-Type": "application/json" };
  let response, answer;
  try {
    const body = JSON.stringify(message);
    response = await fetch(`/api/${what}`, { method: "POST", headers, body, signal: giveUp.signal });
    answer = await response.json();
  } catch {
    throw new Error(said("unreachable"));
  } finally {
    clearTimeout(timer);
  }
  if (!response.ok) throw Object.assign(new Error(answer.error), { status: response.status });
  return answer;
}

export class Sync {
  /** `report(seat, error, refusal)`, where a refusal is a step and the words, is called after every trip. */
  constructor(currentSeat, report, mostAtOnce, mostReplies) {
    Object.assign(this, { currentSeat, report, mostAtOnce, mostReplies, hurried: false, wake() {} });
  }

  hurry() {
    this.hurried = true;
    this.wake();
  }

  async run() {
    for (;;) {
      this.hurried = false;
      // An earlier class, or an earlier pupil, may still have something to send.
      const wanted = (seat) => seat.waiting || (seat.name === this.currentSeat()?.name && !document.hidden);
      for (const seat of everySeat().filter((seat) => seat.get("news") && wanted(seat))) await this.trip(seat);
      if (this.hurried) continue;
      await new Promise((resolve) => {
        this.wake = resolve;
        // In a large class, a phone with nothing to send asks for news less often.
        const seat = this.currentSeat();
        const rest = seat && !seat.waiting ? (seat.get("news")?.rest ?? 0) : 0;
        setTimeout(resolve, Math.max(EVERY, 1000 * rest));
      });
    }
  }

  async trip(seat) {
    const { rolls, ...rest } = seat.unsent;
    rest.replies = Object.fromEntries(Object.entries(rest.replies).slice(0, this.mostReplies));
    const load = rolls.slice(0, this.mostAtOnce).map(({ key, red, white, undone }) => ({ key, red, white, undone }));
    const ages = Object.fromEntries(Object.keys(rest.replies).map((step) => [step, seat.age(step)]));
    const { drawn, drawings } = seat.get("news") ?? {}; // they are sent again only when they change
    let problem = null;
    let refusal;
    try {
      const answer = await post("send", { token: seat.token, rolls: load, ...rest, ages, drawn });
      seat.hear({ drawings, ...answer }, rest);
      refusal = Object.entries(answer.refusals).find(([, words]) => words);
      if (answer.taken.length === this.mostAtOnce) this.hurried = true;
    } catch (error) {
      if (error.status === GONE) seat.set("news", null);
      problem = error;
    }
    this.report(seat, problem, refusal);
  }
}
