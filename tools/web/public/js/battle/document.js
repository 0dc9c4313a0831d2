// Reading and changing a battle file's contents.
/** @import {Entry, TroopType} from '../types.js' */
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
  return ['true', 'yes', 'on'].includes(fold(value));
}

const nested = ['sides', 'units', 'heroes', 'types', 'terrain', 'objectives', 'orders'];

/**
 * Spells the format's own keys one way, and makes lists of lone items, so that forms need look in one place.
 * @param {any} entry
 * @returns {any}
 */
export function tidied(entry) {
  if (!isMap(entry)) return entry;
  return Object.fromEntries(Object.entries(entry).map(([given, value]) => {
    const key = fold(given).replace(/^armour$/, 'armor');
    return [key, nested.includes(key) ? listOf(value).map(tidied) : ['field', 'wins', 'starts'].includes(key) ? tidied(value) : value];
  }));
}

/** @param {Entry} battle Whether the forms can show it. */
export function hasBattleShape(battle) {
  return isMap(battle) && battle.sides?.length === 2 && battle.sides.every(isMap) && isMap(battle.field ?? {}) &&
    [...troopsOf(battle), ...placesOf(battle), ...listOf(battle.types)].every(isMap);
}

/** @param {Entry} side @returns {Entry[]} */
export function armyOf(side) {
  return [...listOf(side.units), ...listOf(side.heroes)];
}

/** @param {Entry} battle @returns {Entry[]} */
export function troopsOf(battle) {
  return listOf(battle.sides).flatMap(armyOf);
}

/** @param {Entry} battle @returns {Entry[]} */
export function placesOf(battle) {
  return [...listOf(battle.field?.terrain), ...listOf(battle.field?.objectives)];
}

/** @param {Entry} troop The names that it has in a battle: one for each copy. */
export function namesOf(troop) {
  const copies = Math.min(Number(troop.copies) || 1, 5000);
  return copies > 1 ? Array.from({length: copies}, (_, index) => `${troop.name} ${index + 1}`) : [String(troop.name)];
}

/** @param {any} owner @param {(string | number)[]} path @returns {any} */
export function getAt(owner, path) {
  return path.reduce((inner, key) => (isMap(inner) ? inner[keyIn(inner, key)] : inner?.[key]), owner);
}

/** @param {Entry} owner @param {string | number} key */
function keyIn(owner, key) {
  return Object.keys(owner).find((each) => same(each, key)) ?? String(key);
}

/**
 * An empty value removes the key, and any mapping that this leaves empty.
 * @param {Entry} owner @param {string[]} path @param {unknown} value
 */
export function setAt(owner, [first, ...rest], value) {
  const key = keyIn(owner, first);
  if (rest.length > 0) {
    const inner = isMap(owner[key]) ? owner[key] : {};
    setAt(inner, rest, value);
    value = inner;
  }
  if (value === undefined || value === '' || (isMap(value) && Object.keys(value).length === 0)) delete owner[key];
  else owner[key] = value;
}

/** @param {Entry} battle @param {string} wanted */
export function freeName(battle, wanted) {
  const taken = [...troopsOf(battle), ...placesOf(battle), ...battle.sides].map((entry) => fold(entry.name));
  let name = wanted;
  for (let number = 2; taken.includes(fold(name)); ++number) name = `${wanted} ${number}`;
  return name;
}

/**
 * What an entry takes from whatever it is `like`.
 * @param {Entry} entry @param {Entry} battle @param {TroopType[]} types @param {Entry[]} [seen]
 * @returns {Entry}
 */
export function inheritedBy(entry, battle, types, seen = [entry]) {
  if (entry.like === undefined) return {};
  const models = [...troopsOf(battle), ...types.map((type) => type.entry)].filter((model) => !seen.includes(model));
  const model = models.find(({name}) => name === entry.like) ?? models.find(({name}) => same(name, entry.like));
  return model ? {...inheritedBy(model, battle, types, [...seen, model]), ...tidied(model)} : {};
}

/**
 * Carries every mention of an entry over to its new name, or drops them if it has none.
 * @param {Entry} battle @param {Entry} entry @param {string} [name]
 */
function redirect(battle, entry, name) {
  const renamed = new Map([[fold(entry.name), name]]);
  namesOf(entry).forEach((old, index) => renamed.set(fold(old), name && namesOf({...entry, name})[index]));
  const mend = (/** @type {unknown} */ owner, /** @type {string[]} */ keys) => {
    for (const key of keys) {
      if (!isMap(owner) || !listOf(owner[key]).some((old) => typeof old === 'string' && renamed.has(fold(old)))) continue;
      const names = listOf(owner[key]).map((old) => (renamed.has(fold(old)) ? renamed.get(fold(old)) : old)).filter(Boolean);
      setAt(owner, [key], names.length > 1 ? names : names[0]);
    }
  };
  for (const troop of troopsOf(battle)) {
    mend(troop, ['leads', 'with', 'inside']);
    if (troop !== entry && troop.like === entry.name && name) troop.like = name;
  }
  for (const order of [...troopsOf(battle), ...battle.sides].flatMap((owner) => listOf(owner.orders))) mend(order, ['target', 'to']);
  for (const side of battle.sides) {
    mend(side.wins, ['hold', 'take']);
    if (side.wins && !side.wins.hold && !side.wins.take) delete side.wins;
  }
}

/** @param {Entry} battle @param {Entry} entry @param {string} name */
export function rename(battle, entry, name) {
  if (entry.name !== undefined) redirect(battle, entry, name);
  entry.name = name;
}

/** @param {Entry} battle @param {Entry} entry */
export function remove(battle, entry) {
  if (entry.name !== undefined) redirect(battle, entry);
  for (const owner of [...battle.sides, battle.field ?? {}]) {
    for (const key of ['units', 'heroes', 'terrain', 'objectives']) {
      const rest = listOf(owner[key]).filter((other) => other !== entry);
      setAt(owner, [key], rest.length > 0 ? rest : undefined);
    }
  }
}
