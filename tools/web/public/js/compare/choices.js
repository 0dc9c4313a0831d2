// The question lives in the address. It is also kept for each battle, for the next visit.
/** @import {Draft} from '../battle/draft.js' */
import {catalog} from '../battle/catalog.js';
import {address, param, remember} from '../lib/address.js';

const effort = ['seed', 'trials'];
const subject = ['mode', 'ruleset', 'unit', 'what', 'values', 'flag', 'under', 'side', 'roster', 'type', 'gap'];

/** @param {?Draft} draft */
const storageKey = (draft) => `muster-compare:${catalog.folder.folder}:${JSON.stringify(draft?.source ?? {})}`;

/** @param {?Draft} draft */
export function keepChoices(draft) {
  const {params} = address();
  localStorage.setItem(storageKey(draft), JSON.stringify([...effort, ...subject].map((name) => [name, params.getAll(name)])));
}

/** @param {?Draft} draft An address that asks something of its own takes only the seed and the effort that it lacks. */
export function recallChoices(draft) {
  /** @type {[string, string[]][]} */
  const kept = JSON.parse(localStorage.getItem(storageKey(draft)) ?? '[]');
  const wanted = draft && subject.some(param) ? effort : [...effort, ...subject];
  remember(Object.fromEntries(kept.filter(([name]) => wanted.includes(name) && !param(name))));
  remember({seed: param('seed') || 1 + Math.floor(Math.random() * 999999)});
}
