// What a house rule changes, all in one list, and the rules that it borrows.
/** @import {GuideRule, Reading} from './types.js' */
/** @import {Value} from './fields.js' */
/** @import {Child} from '../lib/view.js' */
import {rulesetTitle} from '../battle/catalog.js';
import {panel} from '../lib/controls.js';
import {choose} from '../lib/dialog.js';
import {h, redraw} from '../lib/view.js';
import {putBackButton, valueView, worded} from './fields.js';
import {entriesOf, inOrder, sections, titleOf} from './guide.js';
import {placeLink} from './place.js';
import {cellValue, isNewRow, loanValue, modifierLabel, modifierValue, optionValue} from './values.js';

/** @typedef {{section: string, entry: string, label: string, was: string, now: string, path?: string[]}} Difference */

/** @param {string} section @param {string} entry @param {Value} value @returns {Difference[]} */
function ofValue(section, entry, value) {
  const {label, path, text, was} = value;
  return was === undefined ? [] : [{section, entry, label, path, was: worded(value, was), now: worded(value, text)}];
}

/** @param {string} section @param {string} entry @param {GuideRule} rule @returns {Difference[]} */
function ofWholeRule(section, entry, rule) {
  const {change, facts, was} = rule;
  const keys = Object.keys({...facts, ...was?.facts}).filter((key) => facts[key] !== was?.facts[key]);
  const text = (/** @type {Record<string, string>} */ given) => keys.filter((key) => given[key]).map((key) => `${key}: ${given[key]}`).join('; ');
  const now = change === 'dropped' ? 'removed' : change === 'added' ? 'added' : text(facts) || 'changed';
  return change ? [{section, entry, label: rule.name ? titleOf(entry) : rule.about, was: change === 'changed' ? text(was?.facts ?? {}) : '', now}] : [];
}

/** @param {GuideRule} table @returns {Difference[]} */
function ofTable(table) {
  return inOrder(table.table?.slice(1) ?? []).flatMap(([row, ...cells]) => (isNewRow(table, row)
    ? [{section: 'tables', entry: table.name, label: `${titleOf(table.name)}, ${row}`, was: '', now: `added: ${cells.join(', ')}`,
      path: ['tables', table.name, row]}]
    : cells.flatMap((text, column) => ofValue('tables', table.name, cellValue(table, row, column, text)))));
}

/** @param {GuideRule} group @returns {Difference[]} */
function ofModifiers(group) {
  return (group.steps ?? []).flatMap((modifier) => {
    const entry = `${group.name}.${modifier.name}`;
    if (!modifier.change || modifier.was) {
      return /** @type {const} */ (['add', 'when']).flatMap((key) => ofValue('modifiers', entry, modifierValue(group, modifier, key)));
    }
    const effect = `adds ${modifier.written?.add}${modifier.written?.when ? ` when ${modifier.written.when}` : ''}`;
    const [was, now] = modifier.change === 'dropped' ? [effect, 'removed'] : ['', effect];
    return [{section: 'modifiers', entry, label: modifierLabel(group, modifier), was, now, path: ['modifiers', group.name, modifier.name]}];
  });
}

/** @param {string} section @param {GuideRule} rule @param {number} index @returns {Difference[]} */
function ofRule(section, rule, index) {
  if (rule.change === 'added' || rule.change === 'dropped') return ofWholeRule(section, rule.name || String(index + 1), rule);
  const values = section === 'options' ? ofValue(section, rule.name, optionValue(rule))
    : section === 'tables' ? ofTable(rule) : section === 'modifiers' ? ofModifiers(rule) : [];
  if (values.length > 0 || section === 'modifiers') return values;
  const changed = entriesOf([rule]).filter((each) => each.rule.change);
  const isInsideAnother = (/** @type {string} */ entry) => changed.some((outer) => outer.rule.change !== 'changed' && entry.startsWith(`${outer.entry}.`));
  return changed.filter(({entry}) => !isInsideAnother(entry)).flatMap((each) => ofWholeRule(section, each.entry, each.rule));
}

/** @param {Reading['guide']} guide @returns {Difference[]} */
export function differencesOf(guide) {
  return Object.keys(sections).flatMap((section) => /** @type {GuideRule[]} */ (guide[section]).flatMap((rule, index) => ofRule(section, rule, index)));
}

/** @param {Reading} reading @param {string} slot @param {Difference[]} differences */
function loanView(reading, slot, differences) {
  const {guide, house} = reading;
  const value = loanValue(guide, slot);
  const lent = differences.filter(({entry, path}) => path && entry.startsWith(`${guide.use[slot]}.`));
  /** @param {?string} lender */
  async function borrow(lender) {
    const isSure = lent.length === 0 || await choose(`Give up the ${slot} of ${rulesetTitle(guide.use[slot])}?`,
      `Your changes to it go too: ${lent.map(({label}) => label).join('; ')}.`, {yes: 'Give it up'});
    if (isSure) await house?.change(value.path, lender);
    else redraw();
  }
  return (house || value.text || value.was) && h('div.setting', {key: slot, class: value.was !== undefined && 'changed'},
    h('div', null, h('h3', null, value.label), value.text && h('small', null,
      'As in ', placeLink({ruleset: value.text}, rulesetTitle(value.text)),
      `, whose options and tables for it are listed here too. This system’s own for ${slot} have no effect.`)),
    valueView(reading, {...value, choose: borrow}));
}

/** @param {Reading} reading @param {Difference[]} differences @returns {Child} */
export function changesView(reading, differences) {
  const {guide, house} = reading;
  const loans = Object.keys(guide.lenders).map((slot) => loanView(reading, slot, differences)).filter(Boolean);
  const unlisted = guide.also_changes ?? [];
  const isSame = differences.length + unlisted.length === 0 && Object.keys(guide.lenders).every((slot) => loanValue(guide, slot).was === undefined);
  const link = (/** @type {string} */ section) => placeLink({section}, section);
  return [
    (differences.length + unlisted.length > 0 || house || isSame) && panel('What it changes',
      isSame && h('p', null, `Nothing yet: it plays as ${guide.parent?.title} does.`),
      differences.length > 0 && h('ul.differences', null, differences.map(({section, entry, label, was, now, path}) => h('li', {key: label},
        h('div', null, h('small', null, sections[section].title), placeLink({section, entry}, label)),
        h('div', null, was && [h('del', null, was), ' → '], h('ins', null, now)),
        h('div', null, house && path && putBackButton(house, path, label, was ? 'Put back' : 'Remove'))))),
      unlisted.length > 0 && h('p', null, `Its file also changes these, which are not listed here: ${unlisted.join(', ')}.`),
      house && h('p.faint', null, 'Change any of its ', link('options'), ', ', link('tables'), ' or ', link('modifiers'), '. Each change is saved as you make it.')),
    loans.length > 0 && panel('Rules from another system', h('div', null, loans),
      h('small', null, placeLink({doc: 'modules.md', entry: 'slots'}, 'How borrowing works'))),
    house && panel('Its name', h('div.wording', null, [['title', 'Name'], ['about', 'What it is for']].map(([key, label]) =>
      h('div.field', null, h('span', null, label), valueView(reading, {path: [key], label, text: guide[key]}))))),
  ];
}
