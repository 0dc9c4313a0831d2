// The values of a ruleset that a house rule can change in a form, each beside its parent's.
/** @import {Guide, GuideRule} from './types.js' */
/** @import {Value} from './fields.js' */
/** @import {Choice} from '../lib/controls.js' */
import {rulesetTitle} from '../battle/catalog.js';
import {titled} from '../lib/format.js';
import {inherited, rowOf, titleOf} from './guide.js';

/** @param {string} text @param {string | undefined} parents */
const beside = (text, parents) => ({text, was: parents === text ? undefined : parents});

/** @param {GuideRule} option @returns {Value} */
export function optionValue(option) {
  /** @type {Choice[] | undefined} */
  const choices = option.facts.type === 'bool' ? [['true', 'yes'], ['false', 'no']] : option.values;
  return {path: ['options', option.name], label: titleOf(option.name), choices, ...beside(option.facts.value, inherited(option)?.facts.value)};
}

/** @param {GuideRule} table @param {string} row @param {number} column @param {string} text @returns {Value} */
export function cellValue(table, row, column, text) {
  const heading = table.table?.[0][column + 1];
  return {path: ['tables', table.name, row, String(column)], label: [titleOf(table.name), row, heading].filter(Boolean).join(', '),
    ...beside(text, rowOf(inherited(table), row)?.[column])};
}

/** @param {GuideRule} table @param {string} row */
export function isNewRow(table, row) {
  return table.change !== 'added' && !rowOf(inherited(table), row);
}

/** @param {GuideRule} group @param {GuideRule} modifier */
export function modifierLabel(group, modifier) {
  return `${titleOf(group.name)}, ${modifier.name}`;
}

/** @param {GuideRule} group @param {GuideRule} modifier @param {'add' | 'when'} key @returns {Value} */
export function modifierValue(group, modifier, key) {
  return {path: ['modifiers', group.name, modifier.name, key], label: `${modifierLabel(group, modifier)}, ${key === 'add' ? 'adds' : 'when'}`,
    isFormula: true, blank: key === 'when' ? 'always' : undefined, ...beside(modifier.written?.[key] ?? '', inherited(modifier)?.written?.[key])};
}

/** @param {Guide} guide @param {string} slot @returns {Value} */
export function loanValue(guide, slot) {
  const lenders = guide.lenders[slot].filter(({name}) => !guide.layers.includes(name));
  return {path: ['use', slot], label: titled(slot), ...beside(guide.use[slot] ?? '', guide.parent?.use[slot] ?? ''),
    choices: [['', 'its own'], ...lenders.map(({name}) => /** @type {Choice} */ ([name, `from ${rulesetTitle(name)}`]))]};
}
