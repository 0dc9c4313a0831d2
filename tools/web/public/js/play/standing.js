// The orders that stand, and a form to change one.
/** @import {Sitting} from './sitting.js' */
import {button, field, form, formMenu, panel} from '../lib/controls.js';
import {titled} from '../lib/format.js';
import {h} from '../lib/view.js';
import {quoted} from './sitting.js';

const aimed = ['attack', 'charge', 'shoot', 'flank'];

/** @param {Sitting} sitting */
export function standingView(sitting) {
  const {standing, units, field: ground, prompt} = sitting.game;
  if (standing.length === 0 || prompt.kind === 'over') return null;
  const targets = units.filter((unit) => unit.status === 'fighting' && !unit.waiting).map((unit) => unit.name);
  const places = [...ground.objectives, ...ground.terrain].map((place) => place.name);
  /** @param {Record<string, string>} values */
  function give({unit, order, whom}) {
    const goal = whom && order === 'move' ? `to ${quoted(whom)}` : whom && aimed.includes(order) ? quoted(whom) : '';
    return sitting.send(`tell ${quoted(unit)} ${order} ${goal}`);
  }
  return panel('Standing orders',
    h('div.scroll', null, h('table', null, standing.map(({unit, order}) => h('tr', null,
      h('th', {scope: 'row'}, unit), h('td', {class: !order && 'faint'}, order ?? 'follows the doctrine'),
      h('td', null, button('Advise', () => sitting.show(`Advice for ${unit}`, `advise ${quoted(unit)}`),
        {class: 'quiet', 'aria-label': `Advise ${unit}`})))))),
    form(give, {class: 'stack'},
      h('div.fields', null,
        field('For', formMenu('unit', standing.map(({unit}) => unit))),
        field('New order', formMenu('order', [...aimed, 'hold', 'move', 'withdraw', 'doctrine'].map((order) => [order, titled(order)]))),
        field('At or to', formMenu('whom', [['', 'The nearest'], ...targets, ...new Set(places)]))),
      h('button', null, 'Give the order')));
}
