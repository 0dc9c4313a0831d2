// What the parts of the Build page share: the draft, the selection, and what the rulesets make of the battle.
/** @import {Entry, Problem, RuleBook, Shown, Vocabulary} from '../types.js' */
/** @import {Draft} from '../battle/draft.js' */
import {ruleBook, usableRulesets} from '../battle/catalog.js';
import {armyOf, namesOf, placesOf, setAt, troopsOf} from '../battle/document.js';
import {vocabularyOf} from '../battle/words.js';
import {ask, problemsOf} from '../lib/api.js';
import {redraw} from '../lib/view.js';
import {BattleMap} from '../map/map.js';

const pauseMilliseconds = 120;

export class Editor {
  map = new BattleMap();
  /** @type {?Shown} The last that the file's own ruleset could show. */
  shown = null;
  /** @type {Map<string, Shown | Problem[]>} By ruleset id. */
  sheets = new Map();
  /** @type {Map<string, RuleBook>} */
  books = new Map();
  /** @type {Problem[]} */
  problems = [];
  /** @type {Problem[]} */
  warnings = [];
  // A place in `things`, since an undo makes every entry afresh.
  #selected = -1;
  #timer = 0;
  #hasLeft = false;

  /** @param {Draft} draft @param {Vocabulary} vocabulary */
  constructor(draft, vocabulary) {
    this.draft = draft;
    this.vocabulary = vocabulary;
    draft.onChange = () => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#refresh(), pauseMilliseconds);
    };
    this.#refresh();
  }

  leave() {
    this.#hasLeft = true;
  }

  /** @returns {Entry} */
  get battle() {
    return this.draft.battle ?? {sides: []};
  }

  get things() {
    return [...troopsOf(this.battle), ...placesOf(this.battle)];
  }

  /** @returns {Entry | undefined} */
  get selected() {
    return this.things[this.#selected];
  }

  /** @returns {Entry[]} */
  get emptySides() {
    return this.battle.sides.filter((/** @type {Entry} */ side) => armyOf(side).length === 0);
  }

  // The file's own first.
  get rulesetIds() {
    const others = usableRulesets().filter((ruleset) => ruleset.compare).map((ruleset) => ruleset.id);
    return [...new Set([this.draft.rulesetId, ...others])].filter(Boolean);
  }

  /** @param {Entry} [thing] */
  select(thing) {
    this.#selected = thing ? this.things.indexOf(thing) : -1;
    redraw();
  }

  /** @param {string} unit */
  troopNamed(unit) {
    return troopsOf(this.battle).find((troop) => namesOf(troop).includes(unit));
  }

  /** @param {string} id @param {Entry} troop */
  unitUnder(id, troop) {
    const shown = this.sheets.get(id);
    return shown && 'units' in shown ? shown.units.find((unit) => unit.name === namesOf(troop)[0]) : undefined;
  }

  async #refresh() {
    const {draft} = this;
    const request = await draft.request();
    const {revision} = draft;
    const isStale = () => this.#hasLeft || revision !== draft.revision;
    const ids = this.rulesetIds;
    for (const id of ids) {
      const ruleset = id === draft.rulesetId ? null : id;
      const shown = await ask('show', {...request, ruleset, explain: true}).catch(problemsOf);
      if (isStale()) return;
      this.sheets.set(id, shown);
      if (id === ids[0]) this.#takeOwn(shown);
      redraw();
    }
    this.vocabulary = await vocabularyOf(draft);
    for (const id of ids) await ruleBook(id).then((book) => this.books.set(id, book), () => this.books.delete(id));
    redraw();
  }

  /** @param {Shown | Problem[]} shown */
  #takeOwn(shown) {
    if (Array.isArray(shown)) {
      Object.assign(this, {problems: shown, warnings: []});
      if (this.emptySides.length > 0) this.shown = null;
      return;
    }
    const layout = (/** @type {?Shown} */ each) => String([each?.field.size, each?.field.square, each?.frame.parts.length]);
    const isRearranged = layout(shown) !== layout(this.shown) || !shown.frame.parts.every(({at}) => this.map.camera.sees(at));
    if (isRearranged) this.map.refit();
    Object.assign(this, {shown, problems: [], warnings: shown.warnings});
  }
}

/**
 * Makes handlers that write a control's value into one entry.
 * @param {Draft} draft @param {Entry} entry
 * @returns {(...path: string[]) => (value: unknown) => void}
 */
export function setterFor(draft, entry) {
  return (...path) => (value) => draft.edit(() => setAt(entry, path, value), `${entry.name}/${path}`);
}
