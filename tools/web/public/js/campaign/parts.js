// What the campaign's views share.
/** @import {Child, Props} from '../lib/view.js' */
/** @import {Ledger} from './ledger.js' */
/** @import {Campaign, Member} from './types.js' */
import {rulesetTitle} from '../battle/catalog.js';
import {button, sideClass} from '../lib/controls.js';
import {titled} from '../lib/format.js';
import {h} from '../lib/view.js';

const furtherColours = 5;

/** @param {Campaign} campaign @param {string} name A faction's, or that of a side that is none. */
export function factionClass({factions}, name) {
  const index = factions.findIndex((faction) => faction.name === name);
  return index < 0 ? 'no-faction' : index < 2 ? sideClass(index) : `further-faction-${(index - 2) % furtherColours}`;
}

/** @param {{name: string, hero: boolean}} unit */
export function starred({name, hero}) {
  return [name, hero && h('span.star', {title: 'A hero', 'aria-hidden': 'true'}, ' ★')];
}

/** @param {Member} member @returns {string} Empty if he is whole. */
export function woundsOf({count, wounded, dead, hurt, lasting}) {
  const state = count > 1 ? '' : dead ? 'Dead' : wounded ? 'Too badly wounded to fight' : hurt > 0 && `${Math.round(100 * hurt)}% of health lost`;
  const marks = lasting.map(({name, text, ruleset}) => `${titled(name)} ${text}${ruleset ? ` (${rulesetTitle(ruleset)})` : ''}`);
  return [state, ...marks].filter(Boolean).join(' · ');
}

/**
 * Unlike a disabled button, it keeps the focus while it waits.
 * @param {Ledger} ledger @param {Child} label @param {() => unknown} act @param {Props} [props]
 */
export function actionButton(ledger, label, act, props) {
  return button(label, act, {'aria-disabled': ledger.isBusy, ...props});
}

/** @param {string} first @param {string[]} headings @param {Child} rows */
export function figuresTable(first, headings, rows) {
  return h('table.figures-table', {style: {'--figures': headings.length}},
    h('tr', null, h('th', null, first), headings.map((heading) => h('th.number', null, heading))), rows);
}

/** @param {(number | null)[]} figures Null where one was not noted. */
export function figureCells(figures) {
  return figures.map((figure) => h('td.number', {class: !figure && 'faint'}, figure === null ? '–' : figure.toLocaleString('en')));
}
