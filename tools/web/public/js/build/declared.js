// Forms made from what a ruleset declares: its options, and the attributes that a battle may state.
/** @import {Entry, Path, Rule, RuleBook, Thing} from '../types.js' */
/** @import {Editor} from './editor.js' */
import {getAt, isYes, listOf} from '../battle/document.js';
import {amountBox, field, foldout, menu, textBox} from '../lib/controls.js';
import {titled, valueText} from '../lib/format.js';
import {h} from '../lib/view.js';
import {setterFor} from './common-fields.js';

/** @typedef {Thing | {path: Path, entry: Entry}} Owner The second is the battle itself. */

/** @param {Rule} rule @param {any} value @param {string} usual What holds if nothing is stated. @param {(value: unknown) => void} set */
function controlFor({facts, values}, value, usual, set) {
  /** @type {[string, string]} */
  const unstated = ['', usual ? `(${usual})` : '(by the rules)'];
  if (facts.type === 'bool') {
    return menu(value === undefined ? '' : valueText(isYes(value)), [unstated, 'yes', 'no'], (text) => set(text && text === 'yes'));
  }
  if (facts.type === 'number' || facts.type === 'int') {
    return amountBox(value, set, {placeholder: usual, inputmode: 'text'});
  }
  if (facts.type === 'word' && values) return menu(value, [unstated, ...values], set);
  const items = (/** @type {string} */ text) => text.split(',').map((item) => item.trim()).filter(Boolean);
  const pairs = (/** @type {string} */ text) => Object.fromEntries(items(text).map((item) => item.split(/\s*:\s*/)));
  const read = facts.type === 'words' ? items : facts.type === 'map' ? pairs : String;
  return textBox(value === undefined ? '' : valueText(value), (text) => set(text.trim() && read(text)), {placeholder: usual});
}

/**
 * @param {Editor} editor @param {Owner} owner @param {'options' | 'stats'} section
 * @param {(book: RuleBook) => Rule[]} rulesOf @param {(id: string, rule: Rule) => string} usualOf
 */
function declaredForms(editor, owner, section, rulesOf, usualOf) {
  const {entry} = owner;
  const set = setterFor(editor.draft, owner);
  return h('div', null, editor.rulesetIds.map((id) => {
    const book = editor.books.get(id);
    const rules = book ? rulesOf(book) : [];
    return book && rules.length > 0 && foldout(book.title || book.name, h('div.fields', null, rules.map((rule) => {
      // What is stated under a parent's name holds here too, and is edited where it is.
      const layer = [...book.layers].reverse().find((name) => getAt(entry, [section, name, rule.name]) !== undefined) ?? book.name;
      const path = [section, layer, rule.name];
      return field(titled(rule.name), controlFor(rule, getAt(entry, path), usualOf(id, rule), set(...path)), rule.about);
    })));
  }));
}

/** @param {Editor} editor @param {Owner} battle */
export function optionForms(editor, battle) {
  return declaredForms(editor, battle, 'options', (book) => book.options,
    (_, {facts}) => (facts.type === 'bool' ? valueText(isYes(facts.value)) : facts.value));
}

/** @param {RuleBook} book @param {string | string[]} kinds Such as `unit` or `place`. */
export function statable(book, kinds) {
  return book.attributes.filter(({facts}) => listOf(kinds).includes(facts.of) && facts.kept !== 'state' && facts.type !== 'unit');
}

/** @param {Editor} editor @param {Owner} owner @param {string | string[]} kinds */
export function statForms(editor, owner, kinds) {
  return declaredForms(editor, owner, 'stats', (book) => statable(book, kinds),
    (id, rule) => valueText(('kind' in owner ? editor.unitUnder(id, owner)?.attributes[rule.name] : null) ?? ''));
}
