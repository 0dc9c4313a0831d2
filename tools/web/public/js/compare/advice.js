// Advise: better orders for one side, which Apply writes into the battle.
/** @import {AdviceRow, Desk, Question} from './types.js' */
/** @import {Chance} from '../types.js' */
/** @import {Draft} from '../battle/draft.js' */
import {param} from '../lib/address.js';
import {answerReport} from '../lib/answer.js';
import {field, menu, sideClass} from '../lib/controls.js';
import {h} from '../lib/view.js';
import {applyButton, chanceText, sideNames} from './parts.js';
import {systemTitle} from './systems.js';

/** @param {Draft} draft */
const chosenSide = (draft) => sideNames(draft).find((name) => name === param('side')) ?? sideNames(draft)[0];

/** @param {string} label @param {Chance} chance */
function gauge(label, chance) {
  return h('div.gauge', null, h('span', null, label), h('span.meter', null, h('i', {style: {width: `${100 * chance.p}%`}})),
    h('strong.number', null, chanceText(chance)));
}

/** @param {Desk} desk @param {AdviceRow} row */
function rowView({draft}, row) {
  const title = systemTitle(draft, row);
  return h('section.finding', {'aria-label': row.label, class: sideClass(sideNames(draft).indexOf(row.side))},
    h('h2', null, title), h('p', null, row.verdict),
    row.flags.length > 0 && [
      h('div', null, gauge('As it stands', row.before), gauge('As advised', row.after)),
      h('dl.advised', null, Object.entries(row.in_words).flatMap(([unit, orders]) => [h('dt', null, unit), h('dd', null, orders)])),
      h('div.row', null, applyButton(draft, row.flags, `the orders for ${title}`), h('small', null, 'These replace any orders that those units have.')),
    ]);
}

/** @type {Question} */
export const advice = {
  title: 'Advise',
  about: 'A search for better standing orders for one side.',
  route: 'advise',
  trials: 500,
  members: ({draft}) => ({side: chosenSide(draft)}),
  fields: ({draft, change}) => h('div.question-fields', null, field('Side', menu(chosenSide(draft), sideNames(draft), (side) => change({side})))),
  view: (answer, desk) => [
    answer.results.map((row) => rowView(desk, row)),
    answerReport(answer, (_, block) => block.matches('p.faint')),
  ],
};
