// The texts that a battle has had, for Undo and Redo.

const pauseMilliseconds = 1000;

export class History {
  /** @type {string[]} */
  past = [];
  /** @type {string[]} */
  future = [];
  #lastKey = {at: 0, time: 0, isErasing: false};

  /** @param {string} text The one that is being left. */
  note(text) {
    this.past.push(text);
    this.future = [];
    this.#lastKey.time = 0;
  }

  /**
   * Typing is undone a word at a time. A pause, a jump, a paste or a turn to erasing also starts a new step.
   * @param {string} before @param {string} after
   */
  noteTyping(before, after) {
    let at = 0;
    while (at < after.length && before[at] === after[at]) ++at;
    const key = {at, time: Date.now(), isErasing: after.length < before.length};
    const last = this.#lastKey;
    const goesOn = Math.abs(after.length - before.length) === 1 && Math.abs(at - last.at) <= 2 && key.isErasing === last.isErasing &&
      key.time - last.time < pauseMilliseconds && (key.isErasing || !/^\S\s/.test(after.slice(at - 1, at + 1)));
    if (!goesOn) this.note(before);
    this.#lastKey = key;
  }

  /** @param {'past' | 'future'} direction @param {string} text The present one. */
  travel(direction, text) {
    const other = this[direction].pop();
    if (other !== undefined) this[direction === 'past' ? 'future' : 'past'].push(text);
    this.#lastKey.time = 0;
    return other ?? text;
  }
}
