// From a change in a form to the edits of a house rule's file, which names only what differs from its parent.
/** @import {Edit, Entry} from '../types.js' */
/** @import {Change, Guide} from './types.js' */
import {inherited, named, rowOf, sameKey} from './guide.js';

/** @param {unknown} text As one would write it in the file, where a number needs no quotes. */
function typed(text) {
  const trimmed = String(text).trim();
  if (/^-?(\d+\.?\d*|\.\d+)$/.test(trimmed)) return Number(trimmed);
  return trimmed === 'true' || trimmed === 'false' ? trimmed === 'true' : trimmed || null;
}

/** @param {any} document @param {string[]} keys @returns {any} What is there, however the file spells the keys. */
function writtenAt(document, keys) {
  return keys.reduce((found, key) => Object.entries(found ?? {}).find(([each]) => sameKey(each, key))?.[1], document);
}

/** @param {Entry} document If not, a file that it includes may hold a value, and the parent's must be stated to hold again. */
const standsAlone = (document) => !writtenAt(document, ['include']);

/** @param {Entry} document */
function refuseIfIncluded(document) {
  if (!standsAlone(document)) throw new Error('This is written in a file that the house rule includes, and must be changed there.');
}

/** @typedef {(change: Change, document: Entry, guide: Guide) => Edit[]} Editing */

/** @type {Editing} */
function option({path, value}, document, guide) {
  const parents = inherited(named(guide.options, path[1]))?.facts.value;
  const wanted = typed(value ?? '') ?? typed(parents ?? '');
  const isDeclared = writtenAt(document, path) instanceof Object;
  return [{set: isDeclared ? [...path, 'default'] : path, value: standsAlone(document) && wanted === typed(parents ?? '') ? null : wanted}];
}

/** @type {Editing} */
function row({path: [, name, key, column], value}, document, guide) {
  const table = named(guide.tables, name);
  const parents = rowOf(inherited(table), key)?.map(typed);
  const path = ['tables', name, 'rows', key];
  const cells = column === undefined ? value?.map(typed) : rowOf(table, key)?.map(typed);
  if (column !== undefined) {
    if (!cells) throw new Error(`The table has no row “${key}” now.`);
    cells[column] = typed(value ?? '') ?? parents?.[Number(column)] ?? null;
  }
  if (!cells && writtenAt(document, path) === undefined) refuseIfIncluded(document);
  if (!cells || (standsAlone(document) && JSON.stringify(cells) === JSON.stringify(parents))) return [{set: path}];
  if (Array.isArray(writtenAt(document, path)) && (cells[column] ?? null) !== null) return [{set: [...path, Number(column)], value: cells[column]}];
  return [{set: path, value: cells.length === 1 ? cells[0] ?? cells : cells}];
}

/** @type {Editing} */
function modifier({path: [, group, name, key], value}, document, guide) {
  const parents = inherited(named(named(guide.modifiers, group)?.steps, name))?.written;
  const list = ['modifiers', group];
  /** @type {Entry[]} */
  const items = [writtenAt(document, list) ?? []].flat();
  const index = items.findIndex((item) => sameKey(writtenAt(item, ['name']), name));
  const dropping = index < 0 ? [] : [{remove: [...list, index]}];
  /** @param {Entry} given @returns {Edit[]} */
  function giving(given) {
    const entries = Object.entries(given).map(([each, text]) => {
      // Left out, a condition would be the parent's.
      const wanted = typed(text) ?? (each === 'when' && parents?.when ? true : null);
      if (each === 'add' && wanted === null) throw new Error('Give a number or a formula to add.');
      return /** @type {[string, unknown]} */ ([each, parents && standsAlone(document) && wanted === typed(parents[each] ?? '') ? null : wanted]);
    });
    const stated = Object.entries({name, ...items[index], ...Object.fromEntries(entries)}).filter(([, each]) => each !== null);
    if (stated.length === 1) return dropping;
    return index < 0 ? [{add: list, value: Object.fromEntries(stated)}]
      : entries.map(([each, wanted]) => ({set: [...list, index, each], value: wanted}));
  }
  if (!key && !value && index < 0) refuseIfIncluded(document);
  return key ? giving({[key]: value ?? parents?.[key] ?? ''}) : value ? giving(value) : dropping;
}

/** @type {Editing} */
function loan({path, value}, document, guide) {
  const parents = guide.parent?.use[path[1]] ?? '';
  const wanted = value ?? parents;
  const old = guide.use[path[1]];
  const isStillLent = Object.values({...guide.use, [path[1]]: wanted}).includes(old);
  // What it changed in the rule that it gives back would name nothing now.
  const orphans = !old || isStillLent ? [] : ['options', 'tables', 'modifiers'].flatMap((section) =>
    Object.keys(writtenAt(document, [section]) ?? {}).filter((key) => key.startsWith(`${old}.`)).map((key) => ({remove: [section, key]})));
  // Naming a ruleset that it extends undoes what the parent borrows.
  const own = guide.lenders[path[1]].find(({name}) => guide.layers.includes(name))?.name ?? guide.parent?.name;
  return [...orphans, {set: path, value: wanted === parents ? null : wanted || own}];
}

/** @type {Editing} */
function wording({path, value}) {
  return [{set: path, value: value?.trim() || null}];
}

/** @type {Editing} */
export function editsFor(change, document, guide) {
  const editing = {options: option, tables: row, modifiers: modifier, use: loan}[change.path[0]] ?? wording;
  return editing(change, document, guide);
}
