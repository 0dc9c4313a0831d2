// A form for each of the referee's edits, which offers what this game has.
/** @import {Choice} from '../lib/controls.js' */
/** @import {Child, Props} from '../lib/view.js' */
/** @import {Sitting} from './sitting.js' */
/** @import {Attribute, Game, TableUnit} from './types.js' */
import {ask, messageOf} from '../lib/api.js';
import {field, menu, textBox} from '../lib/controls.js';
import {men, titled, valueText} from '../lib/format.js';
import {h} from '../lib/view.js';
import {placesOf, unitNamed} from './orders.js';
import {quoted, signed} from './sitting.js';

/**
 * @typedef {object} EditForm
 * @property {string} title
 * @property {string} [about] In place of the server's, where that tells what to type.
 * @property {(game: Game) => unknown[]} [among] What it can be done to.
 * @property {(blanks: Blanks) => {fields: Child[], words: () => string[]}} fill
 */

// What has been put in a form so far, by label.
export class Blanks {
  /** @type {Record<string, string>} */
  values = {};
  error = '';
  onChange = () => {};
  /** @type {Map<string, any>} */
  #fetched = new Map();

  /** @param {Sitting} sitting */
  constructor(sitting) {
    this.sitting = sitting;
  }

  /** @param {string} label @param {Choice[]} choices @param {string[]} [dependents] Blanks that start afresh when this changes. */
  menu(label, choices, dependents = []) {
    const offered = choices.map((choice) => [choice].flat()[0]);
    this.values[label] = [this.values[label], this.sitting.chosen].find((value) => value && offered.includes(value)) ?? offered[0] ?? '';
    return field(label, menu(this.values[label], choices, (value) => {
      this.values[label] = value;
      for (const other of dependents) delete this.values[other];
      this.onChange();
    }));
  }

  /** @param {string} label @param {Props} [props] @param {unknown} [usual] */
  text(label, props, usual = '') {
    this.values[label] ??= String(usual);
    return field(label, textBox(this.values[label], (text) => (this.values[label] = text.trim()), props));
  }

  /** @param {string} label @param {Props} [props] @param {number} [usual] */
  number(label, props, usual) {
    return this.text(label, {type: 'number', step: 'any', required: true, ...props}, usual);
  }

  /** @param {string[]} labels */
  of(...labels) {
    return labels.map((label) => this.values[label]);
  }

  /** @template T @param {string} key @param {() => Promise<T[]>} fetch @returns {T[]} Empty until the server has answered. */
  fetched(key, fetch) {
    if (!this.#fetched.has(key)) {
      this.#fetched.set(key, []);
      fetch().then((list) => this.#fetched.set(key, list), (error) => (this.error = messageOf(error))).then(() => this.onChange());
    }
    return this.#fetched.get(key);
  }
}

/** @param {Child[]} words */
const remark = (...words) => h('small.remark', null, ...words);
/** @param {string[]} names @returns {Choice[]} */
const byTitle = (names) => names.map((name) => [name, titled(name)]);
/** @param {{name: string}[]} things */
const namesOf = (things) => things.map(({name}) => name);
/** @param {string[]} statuses @returns {(game: Game) => TableUnit[]} Those of which any part is so. */
const whoAre = (...statuses) => ({units, frame}) =>
  units.filter(({name}) => frame.parts.some((part) => part.unit === name && part.count > 0 && statuses.includes(part.status)));
const present = whoAre('fighting', 'routed', 'waiting');
/** @param {Game} game */
const wounded = ({units}) => units.filter((unit) => unit.wounded > 0);

/** @param {Blanks} blanks @param {Attribute} attribute */
function valueField(blanks, {type, values, value}) {
  const pick = (/** @type {string} */ now, /** @type {Choice[]} */ choices) => {
    blanks.values['New value'] ??= now;
    return blanks.menu('New value', choices);
  };
  if (type === 'bool') return pick(String(!value), [['true', 'Yes'], ['false', 'No']]);
  if (type === 'unit') return pick(value ?? 'nobody', [['nobody', 'Nobody'], ...namesOf(present(blanks.sitting.game))]);
  if (values.length > 0 && type !== 'words' && type !== 'map') return pick(String(value), byTitle(values));
  if (type === 'number' || type === 'int') return blanks.number('New value', {step: type === 'int' ? 1 : 'any'}, value);
  const text = valueText(value);
  return blanks.text('New value', {required: true}, type === 'words' ? `[${text}]` : type === 'map' ? `{${text}}` : text);
}

/** @param {Blanks} blanks @param {boolean} adds @returns {ReturnType<EditForm['fill']>} */
function attributeForm(blanks, adds) {
  const {sitting} = blanks;
  const {units, field: {sides, objectives, terrain}} = sitting.game;
  const places = namesOf([...objectives, ...terrain]).filter(Boolean);
  const whose = blanks.menu('Whose', [...namesOf(units), ...sides, ...new Set(places), ['the battle', 'The battle']], ['New value']);
  const who = blanks.values.Whose;
  const all = blanks.fetched(who, async () => (await sitting.inquire(`gm set ${quoted(who)}`)).attributes ?? []);
  // What changes in the course of a battle comes first.
  const offered = all.filter(({type}) => !adds || type === 'number' || type === 'int')
    .sort((a, b) => Number(b.state) - Number(a.state) || a.name.localeCompare(b.name));
  const what = offered.length > 0 && blanks.menu('What', offered.map(({name, value}) => [name, `${titled(name)} (${valueText(value) || 'none'})`]), ['New value']);
  const attribute = offered.find(({name}) => name === blanks.values.What);
  return {
    fields: [whose, what, remark(attribute ? attribute.about : 'There is nothing of theirs that these rules read.'),
      attribute && (adds ? blanks.number('Add', {step: attribute.type === 'int' ? 1 : 'any'}) : valueField(blanks, attribute))],
    words: () => blanks.of('Whose', 'What', adds ? 'Add' : 'New value'),
  };
}

/** @param {Blanks} blanks @param {Choice[]} first @param {number[]} usual @returns {{fields: Child[], point: () => string[]}} */
function whereFields(blanks, first, usual) {
  const {game} = blanks.sitting;
  const places = placesOf(game);
  const where = blanks.menu('Where', [...first, ['point', 'At a point'], ...places.map(({name}, index) => /** @type {Choice} */ ([String(index), `At ${name}`]))]);
  const axes = ['Metres east', 'Metres north'];
  const {Where} = blanks.values;
  return {
    fields: [where, Where === 'point' && h('div.fields.remark', null,
      axes.map((label, axis) => blanks.number(label, {min: 0, max: game.field.size[axis]}, Math.round(usual[axis]))))],
    point: () => (Where === 'point' ? blanks.of(...axes) : Where ? places[Number(Where)].at.map(String) : []),
  };
}

/** @param {string} title @param {(game: Game) => TableUnit[]} among @returns {EditForm} */
const ofOneUnit = (title, among) =>
  ({title, among, fill: (blanks) => ({fields: [blanks.menu('Unit', namesOf(among(blanks.sitting.game)))], words: () => blanks.of('Unit')})});

/** @type {Record<string, EditForm>} By the edit's name. */
export const editForms = {
  modifier: {
    title: 'Give a modifier',
    about: 'Add to a kind of roll, or take from it, for a reason of your own.',
    among: (game) => game.modifier_groups,
    fill(blanks) {
      const {game} = blanks.sitting;
      const fields = [blanks.menu('For', [...namesOf(present(game)), ...game.field.sides]), blanks.menu('On', byTitle(game.modifier_groups))];
      const own = game.modifiers.filter(({group}) => group === blanks.values.On).map(({name}) => name.replaceAll('_', ' '));
      const lasts = blanks.menu('Lasts', [['', 'The rest of the battle'], ['rounds', 'Some rounds'], ['min', 'Some minutes']]);
      const {Lasts} = blanks.values;
      return {
        fields: [...fields, own.length > 0 && remark(`The rules already count: ${own.join(', ')}.`),
          blanks.number('Amount', {placeholder: '2 or -1'}), blanks.text('Because of', {placeholder: 'optional'}),
          lasts, Lasts && blanks.number('How many', {min: 1, step: 1}, 1)],
        words: () => [...blanks.of('For', 'On', 'Amount', 'Because of'), ...(Lasts ? ['for', ...blanks.of('How many'), Lasts] : [])],
      };
    },
  },
  set: {title: 'Change a value', about: 'Change a state or a number, or make a judgement call. Nothing else is worked out again from it.', fill: (blanks) => attributeForm(blanks, false)},
  add: {title: 'Add to a tally', about: 'Add to a number, or take from it with a minus.', fill: (blanks) => attributeForm(blanks, true)},
  damage: {
    title: 'Take men out',
    among: present,
    fill(blanks) {
      const {game} = blanks.sitting;
      const unit = blanks.menu('Unit', namesOf(present(game)));
      const max = unitNamed(game, blanks.values.Unit)?.standing ?? 0;
      return {fields: [unit, remark(`${men(max)} standing.`), blanks.number('Men', {min: 0, max}), blanks.number('Of whom dead', {min: 0, max}, 0)],
        words: () => [blanks.values.Unit, ...blanks.of('Men', 'Of whom dead').map(signed)]};
    },
  },
  heal: {
    title: 'Return wounded',
    among: wounded,
    fill(blanks) {
      const {game} = blanks.sitting;
      const unit = blanks.menu('Unit', namesOf(wounded(game)), ['Men']);
      const max = unitNamed(game, blanks.values.Unit)?.wounded ?? 0;
      return {fields: [unit, blanks.number('Men', {min: 0, max}, max), remark(`${men(max)} wounded.`)], words: () => [blanks.values.Unit, signed(blanks.values.Men)]};
    },
  },
  move: {
    title: 'Put a unit elsewhere',
    about: 'It is there at once, without marching.',
    fill(blanks) {
      const {game} = blanks.sitting;
      const which = blanks.menu('Unit', namesOf(present(game)), ['Metres east', 'Metres north']);
      const unit = unitNamed(game, blanks.values.Unit);
      const {fields, point} = whereFields(blanks, [], [unit?.x ?? 0, unit?.y ?? 0]);
      return {fields: [which, ...fields], words: () => [blanks.values.Unit, ...point().map(signed)]};
    },
  },
  rout: ofOneUnit('Rout', whoAre('fighting')),
  rally: ofOneUnit('Rally', whoAre('routed')),
  arrive: ofOneUnit('Bring on reserves', whoAre('waiting')),
  reinforce: {
    title: 'Reinforce',
    fill(blanks) {
      const {units, types, field: {sides, size}} = blanks.sitting.game;
      const shipped = blanks.fetched('types', async () => namesOf((await ask('vocabulary')).types));
      const likes = [...namesOf(units.filter(({hero}) => !hero)).map((name) => /** @type {Choice} */ ([name, `Like ${name}`])),
        ...byTitle([...new Set([...types, ...shipped])].filter((type) => !namesOf(units).includes(type)))];
      const {fields, point} = whereFields(blanks, [['', 'With their side']], size.map((length) => length / 2));
      return {
        fields: [blanks.menu('Side', sides), blanks.menu('Troops', likes), blanks.number('Men', {min: 1, step: 1}), blanks.text('Name', {placeholder: 'optional'}), ...fields],
        words: () => [blanks.values.Side, signed(blanks.values.Men), blanks.values.Troops, blanks.values.Name && 'as', blanks.values.Name,
          ...(point().length > 0 ? ['at', ...point()] : [])],
      };
    },
  },
  surrender: {title: 'Surrender', fill: (blanks) => ({fields: [blanks.menu('Side', blanks.sitting.game.field.sides)], words: () => blanks.of('Side')})},
  end: {title: 'End the battle', fill: (blanks) => ({fields: [blanks.menu('Winner', [['', 'Nobody: a draw'], ...blanks.sitting.game.field.sides])], words: () => blanks.of('Winner')})},
};
