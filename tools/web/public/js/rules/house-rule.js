// A ruleset's file in the folder, to which each change is saved as it is made.
// A change waits in the browser's storage until it is in the file, so a reload or a stopped server loses none.
// It is applied to the file as that then stands, so two tabs do not overwrite each other.
/** @import {Problem} from '../types.js' */
/** @import {Change, Guide} from './types.js' */
import {catalog} from '../battle/catalog.js';
import {ask, isRefusal, messageOf, problemsOf} from '../lib/api.js';
import {redraw} from '../lib/view.js';
import {editsFor} from './edits.js';

/** @typedef {'past' | 'future'} Direction */

const retryMilliseconds = 1500;

const storagePrefix = () => `muster-house-rule:${catalog.folder.folder}:`;
/** @param {string} file @param {string[]} path */
const storageKey = (file, path) => storagePrefix() + JSON.stringify([file, ...path]);

/** @returns {(Change & {file: string, made: number, isTyping: boolean})[]} Oldest first. */
function storedChanges() {
  return Object.keys(localStorage).filter((key) => key.startsWith(storagePrefix()))
    .map((key) => JSON.parse(localStorage[key])).sort((a, b) => a.made - b.made);
}

export class HouseRule {
  /** @type {Map<string, HouseRule>} */
  static #open = new Map();

  text = '';
  /** @type {?string} */
  version = null;
  /** @type {?Guide} Null while the file cannot be loaded. */
  guide = null;
  /** @type {Problem[]} Why not. */
  problems = [];
  // Why nothing can be saved just now.
  trouble = '';
  /** @type {Record<Direction, {from: string, to: string}[]>} The texts that Undo and Redo lead between. */
  #steps = {past: [], future: []};
  /** @type {Map<string, {message: string, version: ?string}>} By the change, as stored. */
  #refusals = new Map();
  #retry = 0;

  /** @param {string} file */
  constructor(file) {
    this.file = file;
  }

  /** @param {string} file The same one each time, so that it goes on saving when its page is left. */
  static of(file) {
    const house = HouseRule.#open.get(file) ?? new HouseRule(file);
    HouseRule.#open.set(file, house);
    return house;
  }

  // With whatever was being typed when its page was left.
  static saveAllWaiting() {
    for (const {file, path} of storedChanges()) HouseRule.of(file).finishTyping(path);
    for (const file of new Set(storedChanges().map((change) => change.file))) HouseRule.of(file).sync();
  }

  /** @returns {(Change & {refusal?: string})[]} */
  get waiting() {
    return this.#stored().map((change) => ({...change, refusal: this.#refusals.get(JSON.stringify(change))?.message}));
  }

  /** @param {string[]} path */
  waitingAt(path) {
    const stored = localStorage.getItem(storageKey(this.file, path));
    return stored === null ? null : {value: JSON.parse(stored).value, refusal: this.#refusals.get(stored)?.message};
  }

  /** @param {string[]} path @param {unknown} value @param {boolean} isTyping If so it is kept, but not yet saved. */
  note(path, value, isTyping) {
    this.discard(path);
    const made = Math.max(Date.now(), ...storedChanges().map((change) => change.made + 1));
    localStorage.setItem(storageKey(this.file, path), JSON.stringify({file: this.file, path, value, made, isTyping}));
  }

  /** @param {string[]} path @param {unknown} value */
  change(path, value) {
    this.note(path, value, false);
    return this.sync();
  }

  /** @param {string[]} path */
  finishTyping(path) {
    const change = JSON.parse(localStorage.getItem(storageKey(this.file, path)) ?? '{}');
    if (change.isTyping) this.change(path, change.value);
    else redraw();
  }

  /** @param {string[]} path With whatever waits inside it. */
  discard(path) {
    for (const change of this.#stored()) {
      if (path.every((part, index) => part === change.path[index])) localStorage.removeItem(storageKey(this.file, change.path));
    }
    redraw();
  }

  /** @param {Direction} direction Not once something else has changed the file, whose change would be lost. */
  canTravel(direction) {
    return this.#steps[direction].at(-1)?.from === this.text;
  }

  /** @param {Direction} direction */
  travel(direction) {
    return this.#inTurn(async () => {
      await this.#read();
      if (!this.canTravel(direction)) return;
      const [{from, to}] = this.#steps[direction].slice(-1);
      await this.#write(to, await this.#guideOf(to));
      this.#steps[direction].pop();
      this.#steps[direction === 'past' ? 'future' : 'past'].push({from: to, to: from});
    });
  }

  // Reads the file, and saves what is waiting.
  sync(parentMayHaveChanged = false) {
    return this.#inTurn(async () => {
      clearTimeout(this.#retry);
      try {
        await this.#read(parentMayHaveChanged);
        for (const change of this.#stored().filter(({isTyping}) => !isTyping)) await this.#apply(change);
        this.trouble = '';
      } catch (error) {
        const isRace = isRefusal(error, 'changed');
        this.trouble = isRace ? '' : messageOf(error);
        if (this.#stored().length > 0) this.#retry = setTimeout(() => this.sync(), isRace ? 0 : retryMilliseconds);
      }
    });
  }

  #stored() {
    return storedChanges().filter((change) => change.file === this.file);
  }

  /** @param {() => Promise<void>} work One at a time, over all tabs. */
  #inTurn(work) {
    return navigator.locks.request(storageKey(this.file, []), work).finally(redraw);
  }

  /** @param {string} text @returns {Promise<Guide>} */
  #guideOf(text) {
    return ask('rules/guide', {file: this.file, text});
  }

  async #read(afresh = false) {
    try {
      const {text, version} = await ask('files/read', {file: this.file});
      if (version === this.version && this.guide && !afresh) return;
      Object.assign(this, {text, version, guide: await this.#guideOf(text), problems: []});
    } catch (error) {
      if (isRefusal(error, 'offline')) throw error;
      Object.assign(this, {guide: null, problems: problemsOf(error)});
    }
  }

  /** @param {string} text @param {Guide} guide */
  async #write(text, guide) {
    // An edit keeps every comment but one on an entry that it removes.
    const {version} = await ask('files/write', {file: this.file, text, version: this.version, drop_comments: true});
    Object.assign(this, {text, version, guide});
  }

  /** @param {Change} change */
  async #apply(change) {
    const key = storageKey(this.file, change.path);
    const stored = JSON.stringify(change);
    if (!this.guide || localStorage.getItem(key) !== stored || this.#refusals.get(stored)?.version === this.version) return;
    const before = this.text;
    let after;
    let guide = this.guide;
    try {
      const edits = editsFor(change, (await ask('yaml/parse', {text: before})).document, guide);
      after = (await ask('yaml/edit', {text: before, edits})).text;
      if (after !== before) guide = await this.#guideOf(after);
    } catch (error) {
      if (isRefusal(error, 'offline')) throw error;
      this.#refusals.set(stored, {message: problemsOf(error)[0].message, version: this.version});
      return;
    }
    if (after !== before) {
      await this.#write(after, guide);
      this.#steps = {past: [...this.#steps.past, {from: after, to: before}], future: []};
    }
    if (localStorage.getItem(key) === stored) localStorage.removeItem(key);
  }
}
