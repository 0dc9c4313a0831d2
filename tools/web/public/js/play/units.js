// Who is left.
/** @import {Note, Unit} from '../types.js' */
/** @import {Child} from '../lib/view.js' */
/** @import {Harm} from './types.js' */
import {foldout, sideClass} from '../lib/controls.js';
import {men} from '../lib/format.js';
import {h} from '../lib/view.js';

/** @param {Unit} unit */
export const isFighting = ({status, waiting, withdrawn}) => status === 'fighting' && !waiting && !withdrawn;

/** @param {Unit} unit @param {Harm[]} harm Of all units. @returns {string} Empty if it is fighting, and none of those who stand is hurt. */
export function conditionOf({status, waiting, withdrawn, count, name: own}, harm) {
  const hurts = harm.filter(({unit}) => unit === own).map(({name, value}) => [men(value), name.replaceAll('_', ' ')])
    .map((words) => (count === 1 ? words.reverse() : words).join(' '));
  return [waiting ? 'yet to arrive' : withdrawn ? 'withdrawn' : status !== 'fighting' && status, ...hurts].filter(Boolean).join(', ');
}

/** @param {Note[]} notes */
export function notesView(notes) {
  return notes.length > 0 && foldout('What this system ignored or was given', notes.map((note) => h('p', null, note.text)));
}

/**
 * @param {Unit[]} units @param {string[]} sides @param {Record<string, (unit: Unit) => Child>} [columns] More, by heading.
 * @param {Harm[]} [harm]
 */
export function unitsTable(units, sides, columns = {}, harm = []) {
  const share = (/** @type {number} */ part, /** @type {Unit} */ unit) => ({style: {width: `${100 * part / unit.count}%`}});
  return h('div.scroll', null, h('table.units', null,
    h('tr', null, h('th', null, 'Unit'), h('th', null, 'Strength'),
      ['Standing', 'Wounded', 'Dead'].map((title) => h('th.number', null, title)), Object.keys(columns).map((title) => h('th', null, title))),
    units.map((unit) => h('tr', {class: sideClass(sides.indexOf(unit.side))},
      h('th', {scope: 'row'}, h('i.swatch', {title: unit.side}), unit.name, unit.hero && ' ★', h('small', null, conditionOf(unit, harm))),
      h('td', null, h('div.meter', null, h('i', share(unit.standing, unit)), h('i.wounded', share(unit.wounded, unit)))),
      [unit.standing, unit.wounded, unit.dead].map((count) => h('td.number', null, men(count))),
      Object.values(columns).map((cell) => h('td', null, cell(unit)))))));
}
