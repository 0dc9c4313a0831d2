// The sections of a ruleset, and ways to find a rule in them.
/** @import {Guide, GuideRule} from './types.js' */
import {findRuleset} from '../battle/catalog.js';
import {same, titled} from '../lib/format.js';

/** @type {Record<string, {title: string, about: string, isInner?: boolean}>} */
export const sections = {
  options: {title: 'Options', about: 'Numbers and choices that a battle or a house rule can set.'},
  tables: {title: 'Tables', about: 'What the rules look up.'},
  decks: {title: 'Decks', about: 'The cards that both sides draw from.'},
  modifiers: {title: 'Modifiers', about: 'Those of a group that apply are added together.'},
  orders: {title: 'Orders', about: 'What a unit can be told to do.'},
  attributes: {title: 'Attributes', about: 'What the system knows of each unit, and how it is worked out when a battle does not state it.'},
  charts: {title: 'Charts', about: 'Figures to print and use at the table.'},
  rulings: {title: 'Rulings', about: 'Each fills a gap in the printed text, and is marked “supplied” wherever it appears.'},
  pipelines: {title: 'Pipelines', about: 'The steps that a battle runs, in order. It begins with Round.', isInner: true},
  terms: {title: 'Terms', about: 'Named formulas, which the steps and other rules use.', isInner: true},
  doctrine: {title: 'Doctrine', about: 'A unit with no orders takes the first of these lines that applies and is possible.', isInner: true},
};

/** @param {string} name That of a borrowed rule begins with its lender's. */
export function titleOf(name) {
  const [first, ...rest] = name.split('.');
  return [(rest.length > 0 && findRuleset(first)?.title) || titled(first), ...rest.map(titled)].join(' › ');
}

/**
 * Each rule and every step inside it, with the entry that names it in an address.
 * @param {GuideRule[]} rules
 * @returns {{rule: GuideRule, entry: string}[]}
 */
export function entriesOf(rules, prefix = '') {
  return rules.flatMap((rule, index) => {
    const entry = prefix + (rule.name || index + 1);
    return [{rule, entry}, ...entriesOf(rule.steps ?? [], `${entry}.`)];
  });
}

/** @param {unknown} a @param {unknown} b In a number, a hyphen is a minus sign. */
export function sameKey(a, b) {
  return String(a) === String(b) || (Number.isNaN(Number(a)) && same(a, b));
}

/** @param {GuideRule[] | undefined} rules @param {string} name */
export function named(rules, name) {
  return rules?.find((rule) => sameKey(rule.name, name));
}

/** @param {GuideRule | undefined} table @param {string} key @returns {string[] | undefined} Its cells. */
export function rowOf(table, key) {
  return table?.table?.slice(1).find((row) => sameKey(row[0], key))?.slice(1);
}

/** @param {string[][]} rows One that a house rule adds comes last, but is looked up by its number. */
export function inOrder(rows) {
  return rows.some(([key]) => Number.isNaN(Number(key))) ? rows : [...rows].sort(([a], [b]) => Number(a) - Number(b));
}

/** @param {GuideRule | undefined} rule As the parent has it, if it does. */
export function inherited(rule) {
  return rule?.change === 'added' ? undefined : rule?.was ?? rule;
}

/** @typedef {Map<string, Map<string, {section: string, entry: string}>>} Users */
/** @type {WeakMap<Guide, Users>} */
const usersByGuide = new WeakMap();

/** @param {Guide} guide @returns {Users} */
function findUsers(guide) {
  const users = new Map();
  for (const section of Object.keys(sections)) {
    for (const user of /** @type {GuideRule[]} */ (guide[section])) {
      const formulas = entriesOf([user]).flatMap(({rule}) => (rule.change === 'dropped' ? [] : rule.formulas));
      for (const piece of formulas.flatMap(({key, text}) => [...key, ...text])) {
        if (typeof piece === 'string') continue;
        const used = `${piece.section}/${piece.entry}`;
        users.set(used, (users.get(used) ?? new Map()).set(`${section}/${user.name}`, {section, entry: user.name}));
      }
    }
  }
  return users;
}

/** @param {Guide} guide @param {string} section @param {string} entry The rules whose formulas name it. */
export function usersOf(guide, section, entry) {
  const users = usersByGuide.get(guide) ?? findUsers(guide);
  usersByGuide.set(guide, users);
  return [...users.get(`${section}/${entry}`)?.values() ?? []];
}
