// Fields that several forms have.
/** @import {Entry, Vocabulary} from '../types.js' */
/** @import {Draft} from '../battle/draft.js' */
/** @import {Editor} from './editor.js' */
import {freeName, listOf, remove, rename} from '../battle/document.js';
import {troopKinds} from '../battle/words.js';
import {button, field, menu, numberBox, textBox} from '../lib/controls.js';
import {same, titled} from '../lib/format.js';
import {h} from '../lib/view.js';
import {setterFor} from './editor.js';

/**
 * Mentions follow the name as it is typed, so it must never be empty or another's, even in passing.
 * @param {Editor} editor @param {Entry} entry @param {string} [label]
 */
export function nameField({draft}, entry, label = 'Name') {
  const change = (/** @type {string} */ text) => {
    const name = text.trim();
    if (name) draft.edit((battle) => rename(battle, entry, same(name, entry.name) ? name : freeName(battle, name)), `rename ${label}`);
  };
  return field(label, textBox(entry.name, change));
}

/** @param {Editor} editor @param {Entry} entry */
export function removeButton(editor, entry) {
  return button('Remove', () => {
    editor.draft.edit((battle) => remove(battle, entry));
    editor.select();
  }, {class: 'danger'});
}

/**
 * @param {string[]} labels @param {unknown} list @param {(list: unknown) => void} set
 * @param {number[]} [usual] For the members not given yet.
 */
export function numberFields(labels, list, set, usual = []) {
  return labels.map((label, index) => field(label, numberBox(listOf(list)[index], (value) => {
    set(value === undefined ? undefined : labels.map((_, at) => (at === index ? value : listOf(list)[at] ?? usual[at] ?? 0)));
  }, {min: 0, placeholder: usual[index]})));
}

/** @param {string} label @param {unknown} value @param {(value: unknown) => void} set */
export function momentField(label, value, set) {
  return field(label, textBox(value, (text) => set(/^\d+$/.test(text) ? Number(text) : text.trim()), {placeholder: 'round, or 20 min'}));
}

/** @param {Draft} draft @param {Vocabulary} vocabulary @param {Entry} troop @param {Entry} inherited */
export function wordFields(draft, vocabulary, troop, inherited) {
  const set = setterFor(draft, troop);
  return h('div.fields', null, troopKinds(vocabulary).map((kind) => {
    const usual = inherited[kind] ?? vocabulary.words[kind][0];
    return field(titled(kind), menu(troop[kind] ?? usual, vocabulary.words[kind], (word) => set(kind)(same(word, usual) ? undefined : word)));
  }));
}
