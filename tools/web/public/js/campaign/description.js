// The form that describes a unit or a hero, for a recruit and for a change. Only what the user alters is sent.
/** @import {Entry, TroopType, Vocabulary} from '../types.js' */
/** @import {Described, Member} from './types.js' */
import {rulesetTitle} from '../battle/catalog.js';
import {field, menu, numberBox, tick} from '../lib/controls.js';
import {titled} from '../lib/format.js';
import {h} from '../lib/view.js';

/** @param {string} key @param {unknown} value As `KEY=VALUE`, where null takes the key away. */
export function setting(key, value) {
  return `${key}=${value === null ? '' : JSON.stringify(value)}`;
}

/**
 * @param {TroopType[]} types @param {string} chosen @param {string} blank @param {(type: string) => void} change
 * @param {string[]} [units] Of the roster, which may serve as well as a type.
 */
export function typeMenu(types, chosen, blank, change, units = []) {
  const shelf = (/** @type {?string} */ from) => (from === 'file' ? 'Your own types' : from ? `From ${rulesetTitle(from)}` : 'For any system');
  const groups = [...new Set(types.map(({from}) => from))].map((from) => ({title: shelf(from),
    choices: types.filter((type) => type.from === from).map(({name}) => /** @type {[string, string]} */ ([name, titled(name)]))}));
  return menu(chosen, [['', blank], {title: 'In the roster', choices: units}, ...groups], change);
}

export class Description {
  /** @type {Entry} */
  #altered = {};

  /**
   * @param {Vocabulary} vocabulary @param {Described} base What holds where nothing is altered.
   * @param {boolean} isRecruit Who cannot be without the level of his type.
   */
  constructor(vocabulary, base, isRecruit) {
    this.isRecruit = isRecruit;
    this.vocabulary = vocabulary;
    this.base = base;
  }

  /** @returns {Entry} */
  get #unaltered() {
    return {...this.base.words, ...this.base};
  }

  get settings() {
    return Object.entries(this.#altered).filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(this.#unaltered[key]))
      .filter(([, value]) => value !== null || !this.isRecruit).map(([key, value]) => setting(key, value));
  }

  /** @param {() => void} refresh @param {?Member[]} comrades For a hero, his faction. */
  view(refresh, comrades) {
    const now = {...this.#unaltered, ...this.#altered};
    const set = (/** @type {string} */ key) => (/** @type {unknown} */ value) => {
      this.#altered[key] = value === '' ? null : value ?? null;
      refresh();
    };
    /** @param {string} key @param {string} word @param {string} label */
    const listTick = (key, word, label) => tick(label, now[key].includes(word),
      (isIn) => set(key)([...now[key].filter((/** @type {string} */ other) => other !== word), ...isIn ? [word] : []]));
    const units = comrades?.filter((unit) => !unit.hero).map((unit) => unit.name);
    return h('div.stack', null,
      h('div.fields.three.description', null,
        field('Level', numberBox(now.level, set('level'), {min: 0, step: 1, placeholder: (this.isRecruit ? this.base.level : null) ?? 'by training'})),
        Object.keys(this.base.words).map((kind) => field(titled(kind), menu(now[kind], this.vocabulary.words[kind], set(kind))))),
      h('div.ticks', null, tick('Shield', now.shield, set('shield')), this.vocabulary.words.traits.map((trait) => listTick('traits', trait, titled(trait)))),
      units && h('fieldset', null, h('legend', null, 'Commands'),
        h('div.ticks', null, tick('The whole army', now.general, set('general')), !now.with && units.map((unit) => listTick('leads', unit, unit))),
        now.leads.length === 0 && field('Fights beside', menu(now.with, [['', 'nobody'], ...units], set('with')))));
  }
}
