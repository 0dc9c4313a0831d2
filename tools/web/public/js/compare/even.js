// Make it even: the size of one unit at which the fight is even, which Apply writes into the battle.
/** @import {Desk, EvenRow, Question} from './types.js' */
import {answerReport} from '../lib/answer.js';
import {men} from '../lib/format.js';
import {h} from '../lib/view.js';
import {applyButton, chanceText, chosenAmong, thingsIn, unitField} from './parts.js';
import {systemTitle} from './systems.js';

/** @param {Desk} desk @param {EvenRow} row */
function rowView({draft}, row) {
  const {unit, side, given, count, win, range, remark} = row;
  const title = systemTitle(draft, row);
  const couldBeEven = range !== null && range[0] <= given && given <= range[1];
  const facts = count && win ? [range && range[0] !== range[1] && `could be ${range.map(men).join('–')}`,
    couldBeEven ? `the ${men(given)} now may be even already` : `${Number((count / given).toFixed(2))} times as many as the ${men(given)} now`,
    `${side} has ${chanceText(win)}`] : [];
  return h('div.even-row', {role: 'group', 'aria-label': row.label},
    h('strong', null, title),
    h('div', null, h('b', null, count ? `${men(count)} ${unit}` : 'No even count'),
      h('small', null, facts.filter(Boolean).join(' · ')), remark && h('small', null, remark)),
    count !== null && (count === given ? h('small', null, 'As it stands') : applyButton(draft, row.flags, `${men(count)} ${unit} for ${title}`)));
}

/** @type {Question} */
export const even = {
  title: 'Make it even',
  about: 'How many men in one unit make a fair fight.',
  route: 'balance',
  trials: 500,
  members: ({draft}) => ({unit: chosenAmong(thingsIn(draft, 'unit'))?.name}),
  fields: ({draft, change}) => h('div.question-fields', null, unitField(thingsIn(draft, 'unit'), (unit) => change({unit}))),
  view: (answer, desk) => [
    h('div', null, answer.results.map((row) => rowView(desk, row))),
    answerReport(answer, (_, block) => block.matches('.figures, p.faint')),
  ],
};
