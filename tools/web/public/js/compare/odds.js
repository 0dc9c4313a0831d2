// Who wins? A bar for each row, whose parts replay a battle that ended so, above the server's report.
/** @import {Desk, OddsRow, Question} from './types.js' */
/** @import {Answer} from '../lib/answer.js' */
/** @import {Entry} from '../types.js' */
/** @import {Draft} from '../battle/draft.js' */
import {linkTo} from '../lib/address.js';
import {answerReport} from '../lib/answer.js';
import {sideClass} from '../lib/controls.js';
import {counted, percent, valueText} from '../lib/format.js';
import {h} from '../lib/view.js';
import {flagMembers, intervalText} from './parts.js';
import {systemTitle} from './systems.js';

const draw = -1;

/** @param {OddsRow} row @param {number} winner A side's index, or `draw`. */
function outcome(row, winner) {
  const {win: {p}, trial} = winner === draw ? {win: row.draw, trial: row.draw_trial} : row.sides[winner];
  const name = winner === draw ? 'A draw' : `${row.sides[winner].name} wins`;
  const isVerdict = row.method === 'deterministic';
  const href = trial === null ? null : linkTo('play', {save: null, watch: row.seed, trial, ruleset: row.source, ...flagMembers(row.flags)});
  const label = `${name}${isVerdict ? '' : ` ${percent(p)}`}${href ? ': watch such a battle' : ''}`;
  return p > 0 && h(href ? 'a' : 'span', {href, title: label, 'aria-label': label, style: {'flex-grow': 1000 * p},
    class: [winner === draw ? 'drawn' : sideClass(winner), isVerdict && 'verdict']}, isVerdict && 'a verdict, with no dice');
}

/** @param {OddsRow} row @param {number} side */
function figure({method, sides}, side) {
  const {win} = sides[side];
  return h('div.odds-figure', {class: sideClass(side)},
    h('strong', null, method !== 'deterministic' ? percent(win.p) : win.p > 0 && 'wins'), h('small', null, intervalText(win)));
}

/** @param {Entry} values @param {(path: string) => string} shorten */
const settingsText = (values, shorten) => Object.entries(values).map(([path, value]) =>
  `${shorten(path).replace(/[._]/g, ' ')}: ${valueText(value) || 'none'}`);

/** @param {Draft} draft @param {OddsRow} row @param {boolean} isWhatIf */
function rowView(draft, row, isWhatIf) {
  const options = settingsText(row.options, (path) => path.slice(path.indexOf('.') + 1));
  const changes = [...settingsText(row.set, (path) => path), ...row.without.map((name) => `Without ${name.replace(/[._]/g, ' ')}`)];
  const [title, ...details] = !isWhatIf ? [systemTitle(draft, row), ...options]
    : row.as_it_stands ? ['As it stands', ...changes, systemTitle(draft, row), ...options]
      : [[...changes, ...options].join(', '), systemTitle(draft, row)];
  const isSampled = row.method === 'sampled';
  if (isSampled && row.draw.p > 0) details.push(`${percent(row.draw.p)} drawn`);
  if (isSampled && row.interrupted) details.push(`stopped after ${counted(row.trials, 'battle')}`);
  return h('div.odds-row', {role: 'group', 'aria-label': row.label, class: isWhatIf && row.as_it_stands && 'original'},
    h('div.odds-name', null, h('strong', null, title), h('small', null, details.join(' · '))),
    figure(row, 0), h('div.odds-bar', null, [0, draw, 1].map((winner) => outcome(row, winner))), figure(row, 1));
}

/** @param {OddsRow[]} rows */
function effortText(rows) {
  const sampled = rows.filter((row) => row.method === 'sampled');
  const whole = sampled.find((row) => !row.interrupted);
  const but = sampled.some((row) => row.interrupted) ? ', unless it was stopped' : '';
  return [sampled.length > 0 && 'The true chance lies between the small figures 19 times in 20. ',
    whole && `A row with dice is from ${counted(whole.trials, 'battle')}${but}.`];
}

/** @param {Answer} answer @param {Desk} desk @param {boolean} [isWhatIf] */
export function oddsView(answer, {draft}, isWhatIf = false) {
  /** @type {OddsRow[]} */
  const rows = answer.results;
  const isSweep = rows.filter((row) => Object.keys(row.set).length > 0).length > 2;
  // The bars stand in for the report's own table of chances and list of trials.
  /** @type {(heading: string, block: Element) => boolean} */
  const keep = (heading, block) => (heading === 'Who wins' ? block.matches(isSweep ? 'p, .figures' : 'p')
    : !heading.startsWith('Trials to replay'));
  return [
    h('div.odds', null,
      h('div.odds-sides.spread', null, rows[0].sides.map(({name}, index) => h('strong', {class: sideClass(index)}, h('i.swatch'), `${name} wins`))),
      rows.map((row) => rowView(draft, row, isWhatIf)),
      h('small', null, 'Choose a part of a bar to watch a battle that ends that way. Grey is a draw. ', effortText(rows))),
    answerReport(answer, keep),
  ];
}

/** @type {Question} */
export const whoWins = {
  title: 'Who wins?',
  about: 'The same battle under each system.',
  route: 'compare',
  trials: 1000,
  members: () => ({}),
  view: oddsView,
};
