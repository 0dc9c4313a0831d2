// The words and troop types that a battle may use: the shipped ones and its own.
/** @import {Vocabulary} from '../types.js' */
/** @import {Group} from '../lib/controls.js' */
/** @import {Draft} from './draft.js' */
import {ask} from '../lib/api.js';
import {same, titled} from '../lib/format.js';

/** @param {Draft} draft @returns {Promise<Vocabulary>} */
export async function vocabularyOf(draft) {
  return ask('vocabulary', await draft.request());
}

/** @param {Vocabulary} vocabulary The kinds of word of which a troop has one each. */
export function troopKinds(vocabulary) {
  return Object.keys(vocabulary.words).filter((kind) => kind !== 'traits' && kind !== 'terrain');
}

/** @param {Vocabulary} vocabulary @param {unknown} name */
export function kindNamed(vocabulary, name) {
  return vocabulary.kinds.find((kind) => same(kind.name, String(name).replace(/our$/i, 'or'))) ?? {name: String(name), numbers: [], words: []};
}

/** @param {Vocabulary} vocabulary @param {string} kind Without the many other names for them. */
export function mainWords(vocabulary, kind) {
  return kindNamed(vocabulary, kind).words.filter(({from}) => from !== 'usual');
}

/** @param {Vocabulary} vocabulary @param {string} kind @returns {Group[]} */
export function wordChoices(vocabulary, kind) {
  const group = (/** @type {string} */ title, /** @type {string[]} */ sources) =>
    ({title, choices: kindNamed(vocabulary, kind).words.filter(({from}) => sources.includes(from)).map(({name}) => name)});
  return [group('', ['main']), group('Your own', ['battle', 'ruleset']), group('Other names', ['usual'])];
}

/** @param {Vocabulary} vocabulary @returns {[string, string][]} */
export function terrainChoices(vocabulary) {
  const [open, ...kinds] = mainWords(vocabulary, 'terrain').map(({name}) => name);
  return [...kinds, open].map((kind) => [kind, kind === open ? 'Bridge or open way' : titled(kind)]);
}
