// Why? What decides the battle, each cause one click from the battle without it.
/** @import {Cause, Desk, Question, WhyRow} from './types.js' */
/** @import {Chance} from '../types.js' */
import {answerReport} from '../lib/answer.js';
import {button, sideClass} from '../lib/controls.js';
import {men, titled} from '../lib/format.js';
import {h} from '../lib/view.js';
import {chanceText} from './parts.js';
import {own, systemTitle} from './systems.js';

const mostDealers = 8;

/** @param {Chance} change */
function points({p}) {
  const whole = Math.round(100 * Math.abs(p));
  return h('span.number', null, whole === 0 ? '0' : `${p > 0 ? '+' : '−'}${whole}`);
}

/** @param {Chance} change From the middle, in the colour of the side that gains. */
function swing({p}) {
  return h('span.swing', {'aria-hidden': true}, h('i', {class: sideClass(p > 0 ? 0 : 1), style: {width: `${50 * Math.abs(p)}%`}}));
}

/** @param {Desk} desk @param {WhyRow} row @param {Cause} cause */
function causeView({change}, row, cause) {
  const name = ['modifier', 'ruling'].includes(cause.kind) ? titled(cause.what.replace(/\.(?!\d)/g, ': ')) : cause.what;
  const notes = [cause.supplied ? 'our ruling' : cause.kind === 'word' ? 'description' : cause.kind, cause.picks_the_winner && 'picks the winner', cause.about];
  return h('div.cause', {role: 'group', 'aria-label': cause.what},
    h('div', null, h('strong', null, name), h('small', null, notes.filter(Boolean).join(' · '))),
    swing(cause.win), points(cause.win), points(cause.margin),
    button('What if?', () => change({mode: 'sweep', flag: cause.flags, under: row.source ?? own}), {'aria-label': `What if, without ${name}`}));
}

/** @param {Desk} desk @param {WhyRow} row */
function rowView(desk, row) {
  const dealers = row.dealt.filter(({casualties}) => casualties >= 0.05).slice(0, mostDealers);
  return h('section.finding', {'aria-label': row.label},
    h('h2', null, systemTitle(desk.draft, row), h('small', null, `${row.side} has ${chanceText(row.win)}`)),
    row.factors.length === 0 ? h('p', null, `None of the ${row.tried} things tried clearly matters.`) : h('div', null,
      h('div.cause.headings', null, h('span', null, 'Without'), h('span', null, `Change for ${row.side}, in points`),
        h('span.number', null, 'Chance'), h('span.number', null, 'Margin')),
      row.factors.map((cause) => causeView(desk, row, cause))),
    dealers.length > 0 && h('small', null, 'Casualties dealt in a battle: ', dealers.map(({name, casualties}) => `${name} ${men(casualties)}`).join(', '), '.'));
}

/** @type {Question} */
export const why = {
  title: 'Why?',
  about: 'Things are taken away one at a time, to find what decides the battle.',
  route: 'why',
  trials: 500,
  members: () => ({}),
  view: (answer, desk) => [
    answer.summary?.map((sentence) => h('p', null, sentence)),
    answer.results.map((row) => rowView(desk, row)),
    answerReport(answer, (_, block) => block.matches('p.faint')),
  ],
};
