// What a phone keeps, so that a reload or a lost network costs nothing.
// Each roll has a key of its own in storage, so two tabs cannot write over each other's.

const PREFIX = "dragon-class/1/";
const KEEP_FOR = 30 * 24 * 60 * 60 * 1000;
const unsaved = new Map(); // for a browser whose storage is full or forbidden

export const isSafe = () => unsaved.size === 0;

function read(name) {
  try {
    return JSON.parse(unsaved.get(name) ?? localStorage.getItem(PREFIX + name));
  } catch {
    return null;
  }
}

function write(name, value) {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, JSON.stringify(value));
  }
}

function names(start) {
  let stored = [];
  try {
    stored = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  } catch {
    // Forbidden: all that there is, is in `unsaved`.
  }
  const all = new Set([...stored.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()]);
  return [...all].filter((name) => name.startsWith(start));
}

// Not randomUUID, which a page on plain http is not given.
function randomHex(bytes) {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export const lastCode = () => read("last");
export const rememberCode = (code) => write("last", code);
export const everySeat = () => names("seat/").map((name) => new Seat(...name.slice("seat/".length).split("~")));

/** One pupil's place in one class. Those who share a phone are numbered from 1. */
export class Seat {
  /** Whoever had the phone last. */
  static last(code) {
    return new Seat(code, read(`${code}/pupil`) ?? 1);
  }

  /** Those who have joined the class on this phone. */
  static joined(code) {
    return everySeat()
      .filter((seat) => seat.code === code && seat.get("news"))
      .sort((a, b) => a.pupil - b.pupil);
  }

  constructor(code, pupil = 1) {
    [this.code, this.pupil] = [code, Number(pupil)];
    this.name = this.pupil === 1 ? code : `${code}~${pupil}`;
  }

  makeLast() {
    write(`${this.code}/pupil`, this.pupil);
  }

  get token() {
    if (!read(`seat/${this.name}`)) write(`seat/${this.name}`, { token: randomHex(16), since: Date.now() });
    return read(`seat/${this.name}`).token;
  }

  /** Such as "news", the server's last word, or "chart", the heights that the pupil drew. */
  get(what) {
    return read(`${this.name}/${what}`);
  }

  set(what, value) {
    write(`${this.name}/${what}`, value);
  }

  /** Oldest first, undone ones too. */
  get rolls() {
    const rolls = names(`${this.name}/roll/`).map(read).filter(Boolean);
    return rolls.sort((a, b) => a.turn - b.turn);
  }

  get standing() {
    return this.rolls.filter((roll) => !roll.undone);
  }

  add(red, white) {
    const key = randomHex(8);
    this.set(`roll/${key}`, { key, red, white, undone: false, sent: false, turn: this.rolls.length });
  }

  undo() {
    const last = this.standing.pop();
    if (last) this.set(`roll/${last.key}`, { ...last, undone: true, sent: false });
    return last;
  }

  /** The first stands. Its time goes with it, since the key may be shown before it can be sent. */
  reply(step, typed) {
    if (this.get(`reply/${step}`)) return;
    this.set(`given/${step}`, Date.now());
    this.set(`reply/${step}`, typed);
  }

  /** How many milliseconds a reply has waited. */
  age(step) {
    return Math.max(0, Date.now() - (this.get(`given/${step}`) ?? Infinity));
  }

  /** The forms that have yet to be acknowledged, by their steps. */
  get replies() {
    const folder = `${this.name}/reply/`;
    const kept = names(folder).map((name) => [name.slice(folder.length), read(name)]);
    return Object.fromEntries(kept.filter(([, typed]) => typed));
  }

  /** All that the server has not acknowledged. Earlier releases kept the chart and the ticket apart. */
  get unsent() {
    return {
      rolls: this.rolls.filter((roll) => !roll.sent),
      prediction: this.get("prediction"),
      answers: this.get("answers"),
      replies: this.replies,
    };
  }

  get waiting() {
    const { rolls, prediction, answers, replies } = this.unsent;
    return rolls.length + Boolean(prediction) + Boolean(answers) + Object.keys(replies).length;
  }

  hear({ taken = [], refusals, ...news }, { replies = {}, prediction, answers } = {}) {
    if (prediction) this.set("chart", prediction.heights);
    if (prediction || answers) for (const apart of ["prediction", "answers"]) this.set(apart, null);
    for (const [step, typed] of Object.entries(replies)) {
      // Another tab may have sent it already, and a new one have taken its place.
      if (JSON.stringify(this.get(`reply/${step}`)) === JSON.stringify(typed)) this.set(`reply/${step}`, null);
    }
    for (const { key, undone } of taken) {
      const roll = this.get(`roll/${key}`);
      // A roll undone while it was on its way has yet to be sent as undone.
      if (roll?.undone === undone) this.set(`roll/${key}`, { ...roll, sent: true });
    }
    this.set("news", news);
  }

  forgetIfOld() {
    if (!(Date.now() - read(`seat/${this.name}`)?.since > KEEP_FOR) || this.waiting) return;
    for (const name of [...names(`${this.name}/`), `seat/${this.name}`]) localStorage.removeItem(PREFIX + name);
  }
}
