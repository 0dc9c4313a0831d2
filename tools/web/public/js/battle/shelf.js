// Unsaved work, in the browser's storage. All tabs share it, and a reload or a closed tab loses nothing.
/** @import {Edit} from '../types.js' */
import {catalog} from './catalog.js';

/**
 * @typedef {{file?: string, example?: string, new?: string}} Source
 * @typedef {{id: string, edits: Edit[], topic: string, basis: string}} Step One that the server has yet to apply.
 *   `basis` marks the text to which its paths refer.
 * @typedef {{source: Source, name: string, text: string, version: ?string, pending?: Step[]}} Shelved
 */

const prefix = () => `muster:${catalog.folder.folder}:`;

/** @param {Source} source */
export const shelfKey = (source) => prefix() + JSON.stringify(source);

/** @returns {Shelved[]} */
export function allShelved() {
  return Object.keys(localStorage).filter((key) => key.startsWith(prefix())).sort().map((key) => JSON.parse(localStorage[key]));
}

/** @param {Source} source @returns {?Shelved} */
export function shelved(source) {
  return JSON.parse(localStorage.getItem(shelfKey(source)) ?? 'null');
}

/** @param {Shelved} work */
export function shelve(work) {
  try {
    localStorage.setItem(shelfKey(work.source), JSON.stringify(work));
  } catch {
    unshelve(work.source);
    throw new Error('This browser has no room to keep your changes. Save them before you close the tab.');
  }
}

/** @param {Source} source */
export function unshelve(source) {
  localStorage.removeItem(shelfKey(source));
}
