// Forms made from what a ruleset declares: its options, and the attributes that a battle may state.
/** @import {Entry, Rule, RuleBook} from '../types.js' */
/** @import {Editor} from './editor.js' */
import {getAt, isYes, listOf} from '../battle/document.js';
import {field, foldout, menu, numberBox, textBox} from '../lib/controls.js';
import {titled, valueText} from '../lib/format.js';
import {h} from '../lib/view.js';
import {setterFor} from './editor.js';

/** @param {Rule} rule @param {any} value @param {string} usual What holds if nothing is stated. @param {(value: unknown) => void} set */
function controlFor({facts, values}, value, usual, set) {
  /** @type {[string, string]} */
  const unstated = ['', usual ? `(${usual})` : '(by the rules)'];
  if (facts.type === 'bool') {
    return menu(value === undefined ? '' : valueText(isYes(value)), [unstated, 'yes', 'no'], (text) => set(text && text === 'yes'));
  }
  if (facts.type === 'number' || facts.type === 'int') {
    return numberBox(value, set, {placeholder: usual, min: facts.min, max: facts.max, step: facts.type === 'int' ? 1 : 'any'});
  }
  if (facts.type === 'word' && values) return menu(value, [unstated, ...values], set);
  const items = (/** @type {string} */ text) => text.split(',').map((item) => item.trim()).filter(Boolean);
  const pairs = (/** @type {string} */ text) => Object.fromEntries(items(text).map((item) => item.split(/\s*:\s*/)));
  const read = facts.type === 'words' ? items : facts.type === 'map' ? pairs : String;
  return textBox(value === undefined ? '' : valueText(value), (text) => set(text.trim() && read(text)), {placeholder: usual});
}

/**
 * @param {Editor} editor @param {Entry} entry @param {'options' | 'stats'} section
 * @param {(book: RuleBook) => Rule[]} rulesOf @param {(id: string, rule: Rule) => string} usualOf
 */
function declaredForms(editor, entry, section, rulesOf, usualOf) {
  const set = setterFor(editor.draft, entry);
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

/** @param {Editor} editor */
export function optionForms(editor) {
  return declaredForms(editor, editor.battle, 'options', (book) => book.options,
    (_, {facts}) => (facts.type === 'bool' ? valueText(isYes(facts.value)) : facts.value));
}

/** @param {Editor} editor @param {Entry} entry @param {string | string[]} owners Such as `unit` or `place`. */
export function statForms(editor, entry, owners) {
  const canState = (/** @type {Rule} */ {facts}) => listOf(owners).includes(facts.of) && facts.kept !== 'state' && facts.type !== 'unit';
  return declaredForms(editor, entry, 'stats', (book) => book.attributes.filter(canState),
    (id, rule) => valueText(editor.unitUnder(id, entry)?.attributes[rule.name] ?? ''));
}
