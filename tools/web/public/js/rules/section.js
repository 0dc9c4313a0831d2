// One section of a ruleset. In a house rule of the folder, its options, tables and modifiers are forms.
/** @import {GuideRule, Reading} from './types.js' */
/** @import {Child} from '../lib/view.js' */
import {button} from '../lib/controls.js';
import {titled} from '../lib/format.js';
import {h} from '../lib/view.js';
import {addModifier, addRow} from './additions.js';
import {putBackButton, refusalView, valueView} from './fields.js';
import {sections, titleOf} from './guide.js';
import {entryProps, placeLink} from './place.js';
import {heading, linked, ruleView, rulingView, tableView, usersView} from './rule.js';
import {cellValue, isNewRow, modifierLabel, modifierValue, optionValue} from './values.js';

// Those whose entries are long.
const indexed = ['tables', 'modifiers', 'orders', 'pipelines'];

/** @param {GuideRule} option @param {Reading} reading */
function optionView(option, reading) {
  const {min, max} = option.facts;
  const range = min && max ? `From ${min} to ${max}.` : min ? `At least ${min}.` : max ? `At most ${max}.`
    : option.values && !reading.house && `One of ${option.values.join(', ')}.`;
  return h('section.setting', {key: option.name, ...entryProps(option.name), class: option.change},
    h('div', null, heading('h3', option), h('p', null, option.about, ' ', h('small', null, range)), usersView(reading, 'options', option.name)),
    valueView(reading, optionValue(option)));
}

/** @param {GuideRule} table @param {Reading} reading */
function tableCard(table, reading) {
  const {house} = reading;
  const last = Math.max(0, (table.table?.[0].length ?? 0) - 2);
  /** @param {string} row @param {number} column @param {string} text */
  const cell = (row, column, text) => [
    valueView(reading, cellValue(table, row, column, text)),
    column === last && isNewRow(table, row) && h('small.parents', null, h('span', null, 'new row'),
      house && putBackButton(house, ['tables', table.name, row], `${titleOf(table.name)}, ${row}`, 'Remove')),
  ];
  return ruleView(table, 'tables', reading, [
    table.about && h('p', null, table.about), tableView(table.table ?? [[]], cell),
    house && h('div', null, button('Add a row', () => addRow(house, table), {'aria-label': `Add a row to ${titleOf(table.name)}`})),
  ]);
}

/** @param {GuideRule} group @param {GuideRule} modifier @param {Reading} reading */
function modifierView(group, modifier, reading) {
  const {house} = reading;
  const path = ['modifiers', group.name, modifier.name];
  const label = modifierLabel(group, modifier);
  const isDropped = modifier.change === 'dropped';
  /** @param {'add' | 'when'} key */
  function part(key) {
    const pieces = modifier.formulas.find((formula) => formula.key[0] === key)?.text;
    const value = {...modifierValue(group, modifier, key), shown: pieces && linked(pieces)};
    const links = linked([...new Map(pieces?.flatMap((piece) => (typeof piece === 'string' ? [] : [[piece.text, piece]]))).values()]);
    return h('div', {class: key}, h('small', null, key === 'add' ? 'Adds' : 'When'), valueView(isDropped ? {...reading, house: null} : reading, value),
      house && !isDropped && links.length > 0 && h('small.row', null, 'See', links));
  }
  const action = house && (isDropped ? putBackButton(house, path, label)
    : modifier.change === 'added' ? putBackButton(house, path, label, 'Remove')
    : button('Remove', () => house.change(path, {remove: true}), {class: 'quiet', 'aria-label': `Remove: ${label}`}));
  return h('div.modifier', {key: modifier.name, ...entryProps(`${group.name}.${modifier.name}`), class: modifier.change},
    h('div.spread', null, heading('h4', modifier, titled(modifier.name)), action),
    modifier.about && h('p', null, modifier.about), h('div.parts', null, part('add'), part('when')), house && refusalView(house, path));
}

/** @param {GuideRule} group @param {Reading} reading */
function groupCard(group, reading) {
  const {house} = reading;
  return ruleView(group, 'modifiers', reading, [
    h('div', null, group.steps?.map((modifier) => modifierView(group, modifier, reading))),
    house && h('div', null, button('Add a modifier', () => addModifier(house, group), {'aria-label': `Add a modifier to ${titleOf(group.name)}`})),
  ]);
}

/** @type {Record<string, (rule: GuideRule, reading: Reading, index: number) => import('../lib/view.js').Leaf>} */
const views = {options: optionView, tables: tableCard, modifiers: groupCard, rulings: (rule, _, index) => rulingView(rule, index)};

/** @param {string} section @param {Reading} reading @returns {Child} */
export function sectionView(section, reading) {
  /** @type {GuideRule[]} */
  const rules = reading.guide[section];
  const first = (/** @type {GuideRule} */ rule) => (section === 'pipelines' ? ['attack', 'round'].indexOf(rule.name) : 0);
  const view = views[section] ?? ((rule) => ruleView(rule, section, reading));
  const sorted = [...rules].sort((a, b) => first(b) - first(a));
  return [
    h('p.faint', null, sections[section].about),
    indexed.includes(section) && rules.length > 3 && h('nav.row.index', {'aria-label': sections[section].title},
      sorted.map(({name}) => placeLink({section, entry: name}, titleOf(name)))),
    h('div.rule-list', {key: section, class: [section, !reading.house && 'packed', ['options', 'rulings'].includes(section) && 'panel']},
      sorted.map((rule, index) => view(rule, reading, index))),
  ];
}
