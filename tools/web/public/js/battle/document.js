// Reading a battle file's contents. Only the server changes them.
/** @import {Described, Entry, Path, Thing} from '../types.js' */
import {fold, same} from '../lib/format.js';

/** @param {unknown} value @returns {value is Entry} */
export function isMap(value) {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** @param {any} value @returns {any[]} A file may give one thing where it could give a list. */
export function listOf(value) {
  return [value ?? []].flat();
}

/** @param {unknown} value */
export function isYes(value) {
  return ['true', 'yes', 'on', 'y', '1'].includes(fold(value));
}

/** @param {unknown} key */
const spelt = (key) => fold(key).replace(/^armour$/, 'armor');
const lists = ['sides', 'units', 'heroes', 'types', 'terrain', 'objectives', 'orders', 'include'];

/**
 * Spells the format's own keys one way, and makes lists of lone items, so that forms need look in one place.
 * @param {any} entry
 * @returns {any}
 */
export function tidied(entry) {
  if (!isMap(entry)) return structuredClone(entry);
  return Object.fromEntries(Object.entries(entry).map(([given, value]) => {
    const key = spelt(given);
    return [key, lists.includes(key) ? listOf(value).map(tidied) : ['field', 'wins', 'starts'].includes(key) ? tidied(value) : structuredClone(value)];
  }));
}

/** @param {Entry} battle Whether the forms can show it. */
export function hasBattleShape(battle) {
  return isMap(battle) && battle.sides?.length === 2 && battle.sides.every(isMap) && isMap(battle.field ?? {});
}

/**
 * Everything in a battle that has a form of its own.
 * @param {Entry} battle @param {Described[]} troops The server's account of each unit, hero and type, in this order.
 * @returns {Thing[]}
 */
export function thingsOf(battle, troops) {
  const accounts = troops.values();
  const unknown = {inherited: {}, description: '', count: null};
  /** @type {(kind: Thing['kind'], path: Path, entry: any, side?: number) => Thing[]} */
  const thing = (kind, path, entry, side = -1) => (isMap(entry)
    ? [{kind, path, entry, side, name: String(kind === 'word' ? path[2] : entry.name ?? ''), ...unknown,
      ...(['unit', 'hero', 'type'].includes(kind) && accounts.next().value)}] : []);
  /** @type {(kind: Thing['kind'], path: Path, side?: number) => Thing[]} */
  const listed = (kind, path, side) => listOf(getAt(battle, path)).flatMap((entry, index) => thing(kind, [...path, index], entry, side));
  const within = (/** @type {unknown} */ map) => Object.entries(isMap(map) ? map : {});
  return [
    ...listOf(battle.sides).flatMap((side, index) => [...thing('side', ['sides', index], side, index),
      ...listed('unit', ['sides', index, 'units'], index), ...listed('hero', ['sides', index, 'heroes'], index)]),
    ...listed('type', ['types']), ...listed('terrain', ['field', 'terrain']), ...listed('objective', ['field', 'objectives']),
    ...within(battle.words).flatMap(([kind, words]) => within(words).flatMap(([word, entry]) => thing('word', ['words', kind, word], entry ?? {}))),
  ];
}

/** @param {Thing} troop The names that it has in a battle: one for each copy. */
export function namesOf({name, entry}) {
  const copies = Math.min(Number(entry.copies) || 1, 5000);
  return copies > 1 ? Array.from({length: copies}, (_, index) => `${name} ${index + 1}`) : [name];
}

/** @param {any} owner @param {string | number} key */
function keyIn(owner, key) {
  return (isMap(owner) && Object.keys(owner).find((each) => same(spelt(each), spelt(key)))) || key;
}

/** @param {any} owner @param {Path} path @returns {any} */
export function getAt(owner, path) {
  return path.reduce((inner, key) => inner?.[keyIn(inner, key)], owner);
}

/**
 * Shows a value that the server has yet to write.
 * @param {any} owner @param {Path} path @param {unknown} value
 */
export function preview(owner, [first, ...rest], value) {
  const key = keyIn(owner, first);
  if (rest.length === 0 && value === null) delete owner[key];
  else if (rest.length === 0) owner[key] = structuredClone(value);
  else if (typeof (owner[key] ??= typeof first === 'string' ? {} : undefined) === 'object') preview(owner[key], rest, value);
}
