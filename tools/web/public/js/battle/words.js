// The words and troop types that a battle may use: the shipped ones and its own.
/** @import {Entry, Vocabulary} from '../types.js' */
/** @import {Draft} from './draft.js' */
import {ask} from '../lib/api.js';
import {fold, titled} from '../lib/format.js';
import {isYes, listOf} from './document.js';

/** @param {Draft} draft @returns {Promise<Vocabulary>} */
export async function vocabularyOf(draft) {
  return ask('vocabulary', await draft.request());
}

/** @param {Vocabulary} vocabulary The kinds of word of which a troop has one each. */
export function troopKinds(vocabulary) {
  return Object.keys(vocabulary.words).filter((kind) => kind !== 'traits' && kind !== 'terrain');
}

/** @param {Entry} troop @param {Vocabulary} vocabulary */
export function describe(troop, vocabulary) {
  const words = troopKinds(vocabulary).filter((kind) => troop[kind] && fold(troop[kind]) !== 'none').map((kind) => troop[kind]);
  return [troop.level > 0 && `level ${troop.level}`, ...words, isYes(troop.shield) && 'shield', ...listOf(troop.traits)]
    .filter(Boolean).join(', ');
}

/** @param {Vocabulary} vocabulary @returns {[string, string][]} */
export function terrainChoices(vocabulary) {
  const [open, ...kinds] = vocabulary.words.terrain;
  return [...kinds, open].map((kind) => [kind, kind === open ? 'Bridge or open way' : titled(kind)]);
}
