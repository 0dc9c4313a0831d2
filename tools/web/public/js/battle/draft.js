// The open battle: its text, its contents, and the way back through its edits.
// Unsaved work is kept in the browser's storage, so that a reload or a closed tab loses nothing.
/** @import {Entry, Problem} from '../types.js' */
import {ask, problemsOf} from '../lib/api.js';
import {complain} from '../lib/dialog.js';
import {redraw} from '../lib/view.js';
import {catalog, findRuleset, usableRulesets} from './catalog.js';
import {leadingComments} from './comments.js';
import {hasBattleShape, isMap, tidied} from './document.js';

/** @typedef {{file?: string, example?: string, new?: string}} Source */

const storagePrefix = () => `muster:${catalog.folder.folder}:`;

/** @returns {{source: Source, name: string}[]} */
export function unsavedDrafts() {
  return Object.keys(localStorage).filter((key) => key.startsWith(storagePrefix())).sort()
    .map((key) => JSON.parse(localStorage[key]));
}

/** @param {Source} source */
const storageKey = (source) => storagePrefix() + JSON.stringify(source);

/** @param {Source} source */
export function discardDraft(source) {
  localStorage.removeItem(storageKey(source));
}

/** @param {Source} source @returns {Promise<{text: string, version: ?string}>} */
async function read(source) {
  if (!source.new) return ask('files/read', source);
  const ruleset = usableRulesets().find((each) => each.compare) ?? usableRulesets()[0];
  const document = {muster: 1, kind: 'battle', name: 'New battle', ruleset: ruleset?.id, field: {gap: 100},
    sides: [{name: 'Defenders'}, {name: 'Attackers'}]};
  return {text: (await ask('yaml/format', {document})).text, version: null};
}

export class Draft {
  text = '';
  savedText = '';
  // The text as last typed, whose comments a form may since have dropped.
  typedText = '';
  /** @type {?string} */
  version = null;
  /** @type {?Entry} Null while the text is not a battle that forms can show. */
  battle = null;
  /** @type {Problem[]} */
  syntaxProblems = [];
  revision = 0;
  onChange = () => {};
  /** @type {string[]} */
  past = [];
  /** @type {string[]} */
  future = [];
  #lastTopic = '';
  #queue = Promise.resolve();

  /** @param {Source} source */
  constructor(source) {
    this.source = source;
  }

  /** @param {Source} source */
  static async open(source) {
    const draft = new Draft(source);
    const kept = JSON.parse(localStorage.getItem(storageKey(source)) ?? 'null');
    const {text, version, savedText = text, typedText = ''} = kept ?? await read(source);
    Object.assign(draft, {text, version, savedText, typedText});
    await draft.#parse(text, 0);
    return draft;
  }

  get name() {
    return String(this.battle?.name ?? this.source.file ?? 'Battle');
  }

  get isChanged() {
    return this.text !== this.savedText;
  }

  // The id of the file's own ruleset; for a house rule written in place, that of the one it extends.
  get rulesetId() {
    const given = this.battle?.ruleset;
    const name = String((isMap(given) ? given.extends : given) ?? '');
    const path = `.${decodeURI(new URL(name, `file:///${this.source.file ?? ''}`).pathname)}`.replace(/\/$/, '');
    return (findRuleset(name) ?? findRuleset(path) ?? findRuleset(`${path}/ruleset.yaml`))?.id ?? name;
  }

  // The members that name this battle in a request, once every edit is in its text.
  async request() {
    for (let queue; queue !== this.#queue;) await (queue = this.#queue);
    return {battle: this.text, file: this.source.file};
  }

  /**
   * @param {(battle: Entry) => void} change
   * @param {string} [topic] Edits in a row on one topic are undone together.
   */
  edit(change, topic = '') {
    if (!this.battle) return;
    change(this.battle);
    const document = structuredClone(this.battle);
    this.#enqueue(async (revision) => {
      this.#noteForUndo(topic);
      if (revision !== this.revision && topic) return;
      this.text = leadingComments(this.text) + (await ask('yaml/format', {document})).text;
    });
  }

  /** @param {string} text */
  type(text) {
    this.#noteForUndo('typing');
    this.typedText = text;
    this.#replace(text);
  }

  /** @param {'past' | 'future'} direction */
  async travel(direction) {
    await this.request();
    const text = this[direction].pop();
    if (text === undefined) return;
    this[direction === 'past' ? 'future' : 'past'].push(this.text);
    this.#lastTopic = '';
    this.#replace(text);
  }

  async revert() {
    const {text, version} = await read(this.source);
    this.#noteForUndo('');
    Object.assign(this, {savedText: text, typedText: '', version});
    this.#replace(text);
  }

  /** @param {string} file @param {string} text @param {string} version */
  markSaved(file, text, version) {
    discardDraft(this.source);
    Object.assign(this, {source: {file}, savedText: text, typedText: '', version});
    this.#store();
  }

  /** @param {string} topic */
  #noteForUndo(topic) {
    if (!topic || topic !== this.#lastTopic) this.past.push(this.text);
    this.#lastTopic = topic;
    this.future = [];
  }

  /** @param {string} text */
  #replace(text) {
    this.text = text;
    this.#enqueue((revision) => this.#parse(text, revision));
  }

  /** @param {string} text @param {number} revision */
  async #parse(text, revision) {
    if (revision !== this.revision) return;
    const {document, problems = []} = await ask('yaml/parse', {text}).catch((error) => ({problems: problemsOf(error)}));
    if (revision !== this.revision) return;
    const battle = tidied(document);
    this.battle = hasBattleShape(battle) ? battle : null;
    this.syntaxProblems = problems;
  }

  /** @param {(revision: number) => Promise<void>} work */
  #enqueue(work) {
    const revision = ++this.revision;
    this.#queue = this.#queue.then(() => work(revision)).then(() => this.#store()).catch(complain).finally(redraw);
    this.onChange();
    redraw();
  }

  #store() {
    const {source, name, text, savedText, typedText, version} = this;
    if (this.isChanged) localStorage.setItem(storageKey(source), JSON.stringify({source, name, text, savedText, typedText, version}));
    else discardDraft(source);
  }
}
