// Fields that several forms have.
/** @import {Edit, Path, Thing, Vocabulary} from '../types.js' */
/** @import {Draft} from '../battle/draft.js' */
/** @import {Editor} from './editor.js' */
import {listOf} from '../battle/document.js';
import {troopKinds, wordChoices} from '../battle/words.js';
import {amountBox, button, field, menu, settledBox} from '../lib/controls.js';
import {same, titled} from '../lib/format.js';
import {h} from '../lib/view.js';

/** @param {{path: Path}} thing @param {Path} keys @param {unknown} value Nothing, or empty text, takes the key out. @returns {Edit} */
export function setting({path}, keys, value) {
  return {set: [...path, ...keys], value: value === '' ? null : value ?? null};
}

/**
 * Makes handlers that write a control's value into one entry.
 * @param {Draft} draft @param {{path: Path}} thing
 * @returns {(...keys: Path) => (value: unknown) => void}
 */
export function setterFor(draft, thing) {
  return (...keys) => (value) => draft.change([setting(thing, keys, value)], JSON.stringify([thing.path, keys]));
}

/**
 * Mentions follow a name, so it is taken only once it is whole.
 * @param {Editor} editor @param {Thing} thing @param {string} [label]
 */
export function nameField({draft}, thing, label = 'Name') {
  return field(label, settledBox(thing.name, (name) => name && draft.change([setting(thing, ['name'], name)])));
}

/** @param {Editor} editor @param {Thing} thing */
export function removeButton(editor, thing) {
  return button('Remove', async () => {
    const {draft} = editor;
    const {text} = draft;
    editor.select();
    await draft.change([{remove: thing.path}]);
    if (draft.text === text && !draft.outage) editor.select(thing);
  }, {class: 'danger'});
}

/**
 * @param {string[]} labels @param {unknown} list @param {(list: unknown) => void} set
 * @param {number[]} [usual] For the members not given yet.
 */
export function numberFields(labels, list, set, usual = []) {
  return labels.map((label, index) => field(label, amountBox(listOf(list)[index], (value) => {
    const given = labels.map((_, at) => (at === index ? value : listOf(list)[at]));
    set(given.every((each) => each === undefined || each === 0) && value === undefined ? undefined : given.map((each, at) => each ?? usual[at] ?? 0));
  }, {placeholder: usual[index]})));
}

/** @param {string} label @param {unknown} value @param {(value: unknown) => void} set */
export function momentField(label, value, set) {
  return field(label, amountBox(value, set, {placeholder: 'round, or 20 min', inputmode: 'text'}));
}

/** @param {Draft} draft @param {Vocabulary} vocabulary @param {Thing} troop */
export function wordFields(draft, vocabulary, troop) {
  const set = setterFor(draft, troop);
  return h('div.fields', null, troopKinds(vocabulary).map((kind) => {
    const usual = troop.inherited[kind] ?? vocabulary.words[kind][0];
    return field(titled(kind), menu(troop.entry[kind] ?? usual, wordChoices(vocabulary, kind), (word) => set(kind)(same(word, usual) ? undefined : word)));
  }));
}
