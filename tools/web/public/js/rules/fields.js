// One value of a ruleset: a field if it can be changed here, and marked if it is not the parent's.
/** @import {Reading} from './types.js' */
/** @import {Choice} from '../lib/controls.js' */
/** @import {Child} from '../lib/view.js' */
/** @import {HouseRule} from './house-rule.js' */
import {button, menu, textBox} from '../lib/controls.js';
import {h} from '../lib/view.js';

/**
 * @typedef {object} Value
 * @property {string[]} path
 * @property {string} label
 * @property {string} text
 * @property {string} [was] The parent's, where that differs.
 * @property {Choice[]} [choices]
 * @property {Child} [shown] In place of the text, where it cannot be changed.
 * @property {boolean} [isFormula] And so may be long.
 * @property {string} [blank] What it means if it is empty.
 * @property {(value: ?string) => unknown} [choose] In place of saving a choice at once.
 */

const formulaLineLength = 70;

/** @param {Pick<Value, 'choices' | 'blank'>} value @param {string} text */
export function worded({choices, blank = 'nothing'}, text) {
  const choice = choices?.find((each) => typeof each !== 'string' && each[0] === text);
  return choice?.[1] ?? (text || blank);
}

/** @param {HouseRule} house @param {string[]} path @param {string} label */
export function putBackButton(house, path, label, text = 'Put back') {
  return button(text, () => house.change(path, null), {class: 'quiet', 'aria-label': `${text}: ${label}`});
}

/** @param {HouseRule} house @param {string[]} path */
export function refusalView(house, path) {
  const refusal = house.waitingAt(path)?.refusal;
  return refusal && h('small.refusal', {role: 'alert'}, `Not saved: ${refusal} `, button('Discard', () => house.discard(path), {class: 'quiet'}));
}

/** @param {HouseRule} house @param {Value} value */
function control(house, {path, label, text, was, choices, blank, isFormula, choose}) {
  const waiting = house.waitingAt(path);
  const shown = waiting ? waiting.value ?? was ?? text : text;
  const props = {'aria-label': label, 'aria-invalid': Boolean(waiting?.refusal)};
  if (choices) return menu(shown, choices, choose ?? ((chosen) => house.change(path, chosen)), props);
  const save = () => house.finishTyping(path);
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    save();
  };
  const box = textBox(shown, (typed) => house.note(path, typed, true),
    {...props, size: Math.max(text.length, 3), placeholder: blank, spellcheck: 'false', autocapitalize: 'off', onkeydown, onblur: save});
  return isFormula ? h('textarea', {...box.props, rows: Math.ceil(shown.length / formulaLineLength) || 1}) : box;
}

/** @param {Reading} reading @param {Value} value */
export function valueView({house, guide}, value) {
  const {path, label, text, was, choose} = value;
  const putBack = house && (choose ? button('Put back', () => choose(null), {class: 'quiet', 'aria-label': `Put back: ${label}`})
    : putBackButton(house, path, label));
  return h('div.value', {class: was !== undefined && 'differs'},
    house ? control(house, value) : h('span', null, value.shown ?? worded({blank: '', ...value}, text)),
    was !== undefined && h('small.parents', {title: `In ${guide.parent?.title}`}, h('span', null, `was ${worded(value, was)}`), putBack),
    house && refusalView(house, path));
}
