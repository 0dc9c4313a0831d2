// A path names an entry by its place in a list, which a removal, an undo or another tab can change.
/** @import {Edit, Entry, Path} from '../types.js' */
import {getAt, listOf} from './document.js';

/** @param {any} item */
const identity = (item) => JSON.stringify(item?.name ?? item);

/** @param {number} index @param {unknown[]} was @param {unknown[]} is @returns {number} -1 if it has gone. */
function indexAfter(index, was, is) {
  if (index >= was.length || identity(was[index]) === identity(is[index])) return index;
  const isChangedInPlace = was.length === is.length && !was.map(identity).includes(identity(is[index]));
  return isChangedInPlace ? index : is.map(identity).indexOf(identity(was[index]));
}

/** @param {Path} path @param {any} before @param {any} after @returns {?Path} Null if its entry has gone. */
export function pathAfter([step, ...rest], before, after) {
  if (step === undefined) return [];
  const now = typeof step === 'number' ? indexAfter(step, listOf(before), listOf(after)) : step;
  const others = now === -1 ? null : pathAfter(rest, getAt(before, [step]), getAt(after, [now]));
  return others && [now, ...others];
}

/** @param {Edit} edit @param {Entry} before @param {Entry} after @returns {Edit[]} None if its entry has gone. */
export function editAfter(edit, before, after) {
  const verb = /** @type {const} */ (['set', 'add', 'remove', 'move', 'rename', 'copy']).find((each) => edit[each]);
  const path = verb && pathAfter(edit[verb] ?? [], before, after);
  return !verb ? [edit] : path ? [{...edit, [verb]: path}] : [];
}

/** @param {string} text Short enough to keep with each waiting edit. */
export function markOf(text) {
  let hash = 0;
  for (let index = 0; index < text.length; ++index) hash = (Math.imul(hash, 31) + text.charCodeAt(index)) | 0;
  return `${text.length} ${hash}`;
}
