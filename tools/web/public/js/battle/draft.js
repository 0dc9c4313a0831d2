// The open battle. Its text is the truth: forms send edits, and the server applies them to that text.
/** @import {Described, Edit, Entry, Problem, Thing} from '../types.js' */
/** @import {Shelved, Source, Step} from './shelf.js' */
import {ask, isRefusal, problemsOf} from '../lib/api.js';
import {choose, complain} from '../lib/dialog.js';
import {follow} from '../lib/following.js';
import {h, redraw, settleTyping} from '../lib/view.js';
import {rulesetBeside, usableRulesets} from './catalog.js';
import {hasBattleShape, isMap, preview, thingsOf, tidied} from './document.js';
import {History} from './history.js';
import {editAfter, markOf} from './paths.js';
import {shelfKey, shelve, shelved, unshelve} from './shelf.js';

const retryMilliseconds = 1000;

/** @param {Source} source @returns {Promise<{text: string, version: ?string}>} */
async function read(source) {
  if (!source.new) return ask('files/read', source);
  const ruleset = usableRulesets().find((each) => each.compare) ?? usableRulesets()[0];
  const document = {muster: 1, kind: 'battle', name: 'New battle', ruleset: ruleset?.id, field: {gap: 100}, sides: [{name: 'Defenders'}, {name: 'Attackers'}]};
  // A side on lines of its own gives each unit a line.
  return {text: (await ask('yaml/format', {document})).text.replace(/^( +- )\{(.*)\}$/gm, '$1$2'), version: null};
}

/** @param {string[]} effects */
function agreesTo(effects) {
  return choose('This changes other things too', h('ul.effects', null, effects.map((effect) => h('li', null, effect))), {yes: 'Go ahead'});
}

/** @type {?Draft} */
let current = null;

export class Draft {
  text = '';
  /** @type {?string} Null if the file has changed or gone since this work began. */
  savedText = '';
  /** @type {?string} */
  version = null;
  /** @type {Step[]} */
  pending = [];
  /** @type {?Entry} Null while the text is not a battle that forms can show. */
  battle = null;
  /** @type {Entry} As `battle`, but as the server last read it, without the edits that wait. */
  confirmed = {};
  /** @type {Thing[]} */
  things = [];
  /** @type {?unknown} Why the server cannot be reached, while there is something to ask it. */
  outage = null;
  history = new History();
  revision = 0;
  onChange = () => {};
  /** @type {{text?: string, document?: Entry, troops?: Described[], problems?: Problem[]}} What the server made of a text. */
  #reading = {};
  #basis = '';
  // Steps on one topic are applied together to the text from before the first, so a value erased and retyped keeps its place.
  #run = {topic: '', from: '', to: '', edits: /** @type {Edit[]} */ ([])};
  /** @type {?Promise<void>} */
  #working = null;
  #timer = 0;
  // Whether the browser's storage had no room for the changes.
  #isOnlyHere = false;

  /** @param {Source} source */
  constructor(source) {
    this.source = source;
  }

  /** @param {Source} source The same draft is given again, with its undo, until another is opened. */
  static async open(source) {
    const draft = current = current && shelfKey(current.source) === shelfKey(source) ? current : new Draft(source);
    await draft.refresh();
    await draft.#catchUp();
    return draft;
  }

  get name() {
    return String(this.battle?.name ?? this.source.file ?? 'Battle');
  }

  get isChanged() {
    return this.text !== this.savedText || this.pending.length > 0;
  }

  get syntaxProblems() {
    return this.#reading.problems ?? [];
  }

  // The id of the file's own ruleset; for a house rule written in place, that of the one it extends.
  get rulesetId() {
    const given = this.battle?.ruleset;
    const name = String((isMap(given) ? given.extends : given) ?? '');
    return rulesetBeside(this.source.file ?? '', name)?.id ?? name;
  }

  // The members that name this battle in a request, once every edit is in its text.
  async request() {
    await this.#catchUp();
    if (this.outage) throw this.outage;
    return {battle: this.text, file: this.source.file};
  }

  /**
   * @param {Edit[]} edits
   * @param {string} [topic] Steps in a row on one topic are undone together. They only `set`.
   */
  change(edits, topic = '') {
    this.#takeShelved();
    const last = this.pending.length > 1 ? this.pending.at(-1) : null;
    if (topic && last?.topic === topic && last.basis === this.#basis) last.edits.push(...edits);
    else this.pending.push({id: crypto.randomUUID(), edits, topic, basis: this.#basis});
    return this.#changed();
  }

  /** @param {string} text */
  type(text) {
    this.history.noteTyping(this.text, text);
    this.text = text;
    this.#changed();
  }

  /** @param {'past' | 'future'} direction */
  async travel(direction) {
    await this.#catchUp();
    if (this.pending.length === 0) this.text = this.history.travel(direction, this.text);
    else if (direction === 'past') this.pending.pop();
    this.#run.topic = '';
    await this.#changed();
  }

  async revert() {
    const {text, version} = await read(this.source);
    this.savedText = text;
    this.#adopt({text, version});
    await this.#changed();
  }

  /** @param {string} file @param {string} sent The text when saving began. @param {string} text As written. @param {string} version */
  markSaved(file, sent, text, version) {
    unshelve(this.source);
    // Earlier texts have the old folder's paths.
    if (text !== sent) this.history = new History();
    Object.assign(this, {source: {file}, text: this.text === sent ? text : this.text, savedText: text, version});
    this.#store();
    this.#catchUp();
  }

  // Takes up what other tabs and programs have done: unsaved work if there is any, and otherwise the file.
  async refresh() {
    const {revision, version} = this;
    const onDisk = await read(this.source).catch((error) => (shelved(this.source) ? null : Promise.reject(error)));
    if (revision !== this.revision || version !== this.version) return;
    const work = shelved(this.source) ?? (this.#isOnlyHere ? this : /** @type {Shelved} */ (onDisk));
    this.savedText = onDisk && onDisk.version === work.version ? onDisk.text : null;
    this.#adopt(work);
    redraw();
    this.#catchUp();
  }

  /** @param {{text: string, version: ?string, pending?: Step[]}} work */
  #adopt({text, version, pending = []}) {
    const differs = text !== this.text || JSON.stringify(pending) !== JSON.stringify(this.pending);
    if (text !== this.text && this.#reading.text !== undefined) this.history.note(this.text);
    Object.assign(this, {text, version, pending});
    if (differs) this.#announce();
  }

  #takeShelved() {
    const work = shelved(this.source);
    if (work) this.#adopt(work);
  }

  #changed() {
    this.#store();
    this.#announce();
    return this.#catchUp();
  }

  #announce() {
    ++this.revision;
    this.#show();
    this.onChange();
  }

  #show() {
    const battle = tidied(this.#reading.document);
    this.battle = hasBattleShape(battle) ? battle : null;
    for (const {set, value} of this.pending.flatMap((step) => step.edits)) if (set && this.battle) preview(battle, set, value ?? null);
    this.things = this.battle ? thingsOf(battle, this.#reading.troops ?? []) : [];
    redraw();
  }

  #store() {
    const {source, name, text, version, pending} = this;
    try {
      if (this.isChanged) shelve({source, name, text, version, pending});
      else unshelve(source);
      this.#isOnlyHere = false;
    } catch (error) {
      if (!this.#isOnlyHere) complain(error);
      this.#isOnlyHere = true;
    }
  }

  #catchUp() {
    return (this.#working ??= this.#work());
  }

  async #work() {
    clearTimeout(this.#timer);
    const wasOut = this.outage;
    let outage = await Promise.resolve(null);
    while (!outage && (this.pending.length > 0 || this.#reading.text !== this.text)) outage = await this.#takeStep();
    this.outage = outage;
    this.#working = null;
    if (outage) this.#timer = setTimeout(() => this.#catchUp(), retryMilliseconds);
    else if (wasOut) this.#announce();
    redraw();
  }

  /** @returns {Promise<any>} The error, if the server cannot be reached. */
  async #takeStep() {
    const {text} = this;
    const step = this.#reading.text === text ? this.pending[0] : undefined;
    const run = step?.topic && step.topic === this.#run.topic && text === this.#run.to ? this.#run : null;
    const from = run?.from ?? text;
    const all = [...run?.edits ?? [], ...step?.edits ?? []];
    const edits = step?.topic ? [...new Map(all.map((edit) => [JSON.stringify(edit.set), edit])).values()] : all;
    const answer = await ask('battle/edit', {battle: from, file: this.source.file, edits}).catch((error) => ({error}));
    if (isRefusal(answer.error, 'offline')) return answer.error;
    const isTaken = !answer.error && (answer.effects.length === 0 || await agreesTo(answer.effects));
    this.#takeShelved();
    if (this.text !== text || (step && this.pending[0]?.id !== step.id)) return null;
    if (step) this.pending.shift();
    if (isTaken) {
      if (!run && answer.text !== text) this.history.note(text);
      this.#run = {topic: step && (run || answer.text !== text) ? step.topic : '', from, to: answer.text, edits};
      this.text = answer.text;
      this.#reading = answer;
      this.#confirm(tidied(answer.document));
    } else if (!step) {
      this.#reading = {text, problems: problemsOf(answer.error)};
    } else if (answer.error) {
      complain(answer.error);
    }
    this.#show();
    if (step || this.pending.length > 0) this.#store();
    return null;
  }

  /** @param {Entry} battle The edits that wait stay with their entries, wherever those now are. */
  #confirm(battle) {
    const basis = markOf(this.text);
    for (const step of this.pending.filter((each) => each.basis === this.#basis)) {
      const edits = step.edits.flatMap((edit) => editAfter(edit, this.confirmed, battle));
      if (edits.length < step.edits.length) complain(new Error('An edit was not made, as what it was about has been removed.'));
      Object.assign(step, {edits, basis});
    }
    this.confirmed = battle;
    this.#basis = basis;
  }
}

addEventListener('storage', ({key}) => current && key === shelfKey(current.source) ? current.refresh().catch(() => {}) : null);
for (const leaving of ['pagehide', 'hashchange']) addEventListener(leaving, settleTyping);
follow(() => current?.source.file, () => current?.refresh());
