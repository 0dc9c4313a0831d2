// A bar for each system, whose parts replay a battle that ended so, above the server's report.
/** @import {Entry, Odds} from '../types.js' */
/** @import {Draft} from '../battle/draft.js' */
import {findRuleset, rulesetTitle} from '../battle/catalog.js';
import {isMap} from '../battle/document.js';
import {linkTo} from '../lib/address.js';
import {notice, sideClass} from '../lib/controls.js';
import {counted, percent, valueText} from '../lib/format.js';
import {report} from '../lib/report.js';
import {h} from '../lib/view.js';

const draw = -1;

/** @param {Entry} values */
const assignments = (values) => Object.entries(values).map(([path, value]) => `${path}=${Array.isArray(value) ? JSON.stringify(value) : value}`);

/** @param {Odds} odds @param {number} winner A side's index, or `draw`. */
function trialWonBy({sides, draw: drawn, typical_trial: typical, upset_trial: upset}, winner) {
  const favourite = sides[1].win.p > sides[0].win.p ? 1 : 0;
  const likeliest = drawn.p > sides[favourite].win.p ? draw : favourite;
  return winner === likeliest ? typical : winner === 1 - favourite ? upset : null;
}

/** @param {Draft} draft @param {Odds} odds @param {number} winner */
function outcome(draft, odds, winner) {
  const {p} = winner === draw ? odds.draw : odds.sides[winner].win;
  const name = winner === draw ? 'A draw' : `${odds.sides[winner].name} wins`;
  const isVerdict = odds.method === 'deterministic';
  const trial = trialWonBy(odds, winner);
  const isInPlace = isMap(draft.battle?.ruleset) && draft.battle.ruleset.name === odds.ruleset;
  const href = trial === null ? null : linkTo('play', {save: null, watch: odds.seed, trial,
    ruleset: isInPlace ? null : findRuleset(odds.ruleset)?.id, option: assignments(odds.options), set: assignments(odds.set)});
  const label = `${name}${isVerdict ? '' : ` ${percent(p)}`}${href ? ': watch such a battle' : ''}`;
  return p > 0 && h(href ? 'a' : 'span', {href, title: label, 'aria-label': label, style: {'flex-grow': 1000 * p},
    class: [winner === draw ? 'drawn' : sideClass(winner), isVerdict && 'verdict']},
  isVerdict ? `${name}: a verdict, with no dice` : p >= 0.12 && percent(p));
}

/** @param {Draft} draft @param {Odds} odds */
function row(draft, odds) {
  const variant = Object.entries({...odds.options, ...odds.set}).map(([path, value]) => `${path.split('.').at(-1)}: ${valueText(value)}`);
  const interval = (/** @type {number} */ side) => {
    const {low, high} = odds.sides[side].win;
    return h('small', null, odds.method === 'sampled' && `${(100 * low).toFixed(1)}–${(100 * high).toFixed(1)}%`);
  };
  const names = [rulesetTitle(odds.ruleset), variant.join(', ')];
  const [title, detail] = Object.keys(odds.set).length > 0 ? names.reverse() : names;
  return h('div.odds-row', {role: 'group', 'aria-label': odds.label},
    h('div', null, h('strong', null, title), h('small', null, detail)),
    h('div', null, h('div.odds-bar', null, [0, draw, 1].map((winner) => outcome(draft, odds, winner))),
      h('div.spread', null, interval(0), interval(1))));
}

/** @param {Draft} draft @param {{results: Odds[], html: string, interrupted: boolean}} answer */
export function resultsView(draft, {results, html, interrupted}) {
  const stopped = interrupted && notice('warning', 'Stopped early. These are the results so far.');
  if (!results[0]?.sides) return [stopped, null, report(html)];
  const isSweep = Object.keys(results[0].set).length > 0;
  const sampled = results.find((odds) => odds.method === 'sampled');
  // The bars stand in for the report's own table of chances and list of trials.
  /** @type {(heading: string, block: Element) => boolean} */
  const keep = (heading, block) => (heading === 'Who wins' ? block.matches(isSweep ? 'p, .figures' : 'p')
    : heading !== '' && !heading.startsWith('Trials to replay'));
  return [
    stopped,
    h('div.odds', null,
      h('div.odds-row', null, h('span'), h('div.spread', null, results[0].sides.map(({name}, index) =>
        h('strong', {class: sideClass(index)}, h('i.swatch'), `${name} wins`)))),
      results.map((odds) => row(draft, odds)),
      h('small', null, 'Choose a part of a bar to watch a battle that ends that way. Grey is a draw. ',
        sampled && `Under each bar are the 95% intervals, from ${counted(sampled.trials, 'battle')}.`)),
    report(html, keep),
  ];
}
