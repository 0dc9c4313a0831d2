// What the parts of the Build page share: the draft, the selection, and what the rulesets make of the battle.
/** @import {Entry, Path, Problem, RuleBook, Shown, Thing, Vocabulary} from '../types.js' */
/** @import {Draft} from '../battle/draft.js' */
import {ruleBook, usableRulesets} from '../battle/catalog.js';
import {getAt, listOf, namesOf} from '../battle/document.js';
import {pathAfter} from '../battle/paths.js';
import {vocabularyOf} from '../battle/words.js';
import {ask, isRefusal, problemsOf} from '../lib/api.js';
import {dropTyping, redraw, settleTyping} from '../lib/view.js';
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
  // No form is shown meanwhile, lest what is meant for the new thing be typed into the last.
  isAdding = false;
  /** @type {{path: ?Path, within: Entry}} A path, since every edit makes the things afresh. */
  #selected = {path: null, within: {}};
  // Counts the choices made, so that a form lasts as long as its thing is chosen.
  choices = 0;
  /** @type {{things: Thing[], byName: Map<string, Thing>}} */
  #troops = {things: [], byName: new Map()};
  #timer = 0;
  #hasLeft = false;

  /** @param {Draft} draft @param {Vocabulary} vocabulary */
  constructor(draft, vocabulary) {
    this.draft = draft;
    this.vocabulary = vocabulary;
    // The bar tells of a server that is down, and the draft calls again when it is back.
    const refresh = () => this.#refresh().catch((error) => isRefusal(error, 'offline') || Promise.reject(error));
    draft.onChange = () => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(refresh, pauseMilliseconds);
    };
    refresh();
  }

  leave() {
    this.#hasLeft = true;
  }

  /** @returns {Entry} */
  get battle() {
    return this.draft.battle ?? {sides: []};
  }

  /** @param {Thing['kind'][]} kinds */
  all(...kinds) {
    return this.draft.things.filter(({kind}) => kinds.includes(kind));
  }

  /** @param {number} side */
  army(side) {
    return this.all('unit', 'hero').filter((troop) => troop.side === side);
  }

  get selected() {
    return this.draft.things.find((thing) => this.isSelected(thing));
  }

  /** @param {{path: Path}} thing */
  isSelected({path}) {
    return String(path) === String(this.#selectedPath());
  }

  #selectedPath() {
    const {path, within} = this.#selected;
    const {confirmed} = this.draft;
    if (path && within !== confirmed) {
      this.#selected = {path: pathAfter(path, within, confirmed), within: confirmed};
      if (!this.#selected.path) dropTyping();
    }
    return this.#selected.path;
  }

  get emptySides() {
    return this.all('side').filter(({side}) => this.army(side).length === 0);
  }

  // The file's own first.
  get rulesetIds() {
    const others = usableRulesets().filter((ruleset) => ruleset.compare).map((ruleset) => ruleset.id);
    return [...new Set([this.draft.rulesetId, ...others])].filter(Boolean);
  }

  /** @param {{path: Path}} [thing] */
  select(thing) {
    if (thing && this.isSelected(thing)) return;
    settleTyping();
    this.#selected = {path: thing?.path ?? null, within: this.draft.confirmed};
    ++this.choices;
    redraw();
  }

  /**
   * Adds to a list, or copies one of its entries, and selects what is new.
   * @param {Path} list @param {{value: Entry} | {copy: Path}} what
   */
  async add(list, what) {
    this.isAdding = true;
    await this.draft.change(['copy' in what ? what : {add: list, ...what}]);
    this.isAdding = false;
    redraw();
    if (!this.draft.outage) this.select({path: [...list, listOf(getAt(this.battle, list)).length - 1]});
  }

  /** @param {string} unit */
  troopNamed(unit) {
    if (this.#troops.things !== this.draft.things) {
      const byName = new Map(this.all('unit', 'hero').flatMap((troop) => namesOf(troop).map((name) => [name, troop])));
      this.#troops = {things: this.draft.things, byName};
    }
    return this.#troops.byName.get(unit);
  }

  /** @param {string} id @param {Thing} troop */
  unitUnder(id, troop) {
    const shown = this.sheets.get(id);
    const [name] = namesOf(troop);
    return shown && 'units' in shown && troop.kind !== 'type' ? shown.units.find((unit) => unit.name === name) : undefined;
  }

  async readBooks() {
    for (const id of this.rulesetIds) await ruleBook(id).then((book) => this.books.set(id, book), () => this.books.delete(id));
    redraw();
  }

  async #refresh() {
    const {draft} = this;
    const request = await draft.request();
    const {revision} = draft;
    const isStale = () => this.#hasLeft || revision !== draft.revision;
    const ids = this.rulesetIds;
    for (const id of ids) {
      const ruleset = id === draft.rulesetId ? null : id;
      const shown = await ask('show', {...request, ruleset, explain: true}).catch((error) => (isRefusal(error, 'offline') ? Promise.reject(error) : problemsOf(error)));
      if (isStale()) return;
      this.sheets.set(id, shown);
      if (id === ids[0]) {
        this.#takeOwn(shown);
        this.vocabulary = await vocabularyOf(draft);
      }
      redraw();
    }
    await this.readBooks();
  }

  /** @param {Shown | Problem[]} shown */
  #takeOwn(shown) {
    redraw();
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
