// Who is left.
/** @import {Unit} from '../types.js' */
/** @import {Child} from '../lib/view.js' */
import {sideClass} from '../lib/controls.js';
import {men} from '../lib/format.js';
import {h} from '../lib/view.js';

/** @param {Unit[]} units @param {string[]} sides @param {Record<string, (unit: Unit) => Child>} [columns] More, by heading. */
export function unitsTable(units, sides, columns = {}) {
  const share = (/** @type {number} */ part, /** @type {Unit} */ unit) => ({style: {width: `${100 * part / unit.count}%`}});
  return h('div.scroll', null, h('table.units', null,
    h('tr', null, h('th', null, 'Unit'), h('th', null, 'Strength'),
      ['Standing', 'Wounded', 'Dead'].map((title) => h('th.number', null, title)), Object.keys(columns).map((title) => h('th', null, title))),
    units.map((unit) => h('tr', {class: sideClass(sides.indexOf(unit.side))},
      h('th', {scope: 'row'}, h('i.swatch', {title: unit.side}), unit.name, unit.hero && ' ★',
        h('small', null, unit.waiting ? 'yet to arrive' : unit.withdrawn ? 'withdrawn' : unit.status !== 'fighting' && unit.status)),
      h('td', null, h('div.meter', null, h('i', share(unit.standing, unit)), h('i.wounded', share(unit.wounded, unit)))),
      [unit.standing, unit.wounded, unit.dead].map((count) => h('td.number', null, men(count))),
      Object.values(columns).map((cell) => h('td', null, cell(unit)))))));
}
