// The small parts that every page is made of.
/** @import {Child, Props} from './view.js' */
/** @import {Entry} from '../types.js' */
import {same, titled, valueText} from './format.js';
import {h} from './view.js';

/** @typedef {string | [value: string, label: string]} Choice */
/** @typedef {{title: string, choices: Choice[]}} Group */

/** @param {Child} label @param {(event: MouseEvent) => unknown} onclick @param {Props} [props] */
export function button(label, onclick, props) {
  return h('button', {type: 'button', onclick, ...props}, label);
}

/** @param {string} sign @param {string} label @param {() => unknown} onclick @param {Props} [props] */
export function signButton(sign, label, onclick, props) {
  return button(sign, onclick, {class: 'sign', title: label, 'aria-label': label, ...props});
}

/** @param {string} label @param {import('./view.js').Description} control @param {string} [hint] */
export function field(label, control, hint) {
  control.props['aria-label'] ??= label;
  return h('label.field', {class: hint && 'hinted'}, h('span', null, label), control, hint && h('small', null, hint));
}

/** @param {unknown} value @param {(text: string) => void} change @param {Props} [props] */
export function textBox(value, change, props) {
  return h('input', {value: value ?? '', autocomplete: 'off', oninput: (/** @type {any} */ event) => change(event.target.value), ...props});
}

/** @param {unknown} value @param {(number: number | undefined) => void} change @param {Props} [props] */
export function numberBox(value, change, props) {
  return textBox(value, (text) => change(text === '' ? undefined : Number(text)), {type: 'number', step: 'any', ...props});
}

/**
 * For a number that may also be dice, or have a unit.
 * @param {unknown} value @param {(amount: number | string | undefined) => void} change @param {Props} [props]
 */
export function amountBox(value, change, props) {
  const read = (/** @type {string} */ text) => (text === '' ? undefined : String(Number(text)) === text && Number.isFinite(Number(text)) ? Number(text) : text);
  return textBox(value, (text) => change(read(text.trim())), {inputmode: 'decimal', ...props});
}

/**
 * Gives its text only on Enter, or when it is left.
 * @param {unknown} value @param {(text: string) => unknown} change @param {Props} [props]
 */
export function settledBox(value, change, props) {
  return h('input', {value: value ?? '', autocomplete: 'off', onchange: (/** @type {any} */ event) => change(event.target.value.trim()), ...props});
}

/** @param {Choice[]} choices */
function optionsOf(choices) {
  return choices.map((choice) => (typeof choice === 'string' ? [choice, choice] : choice));
}

/**
 * A value that is not among the choices is added to them, so that the form never hides what the file says.
 * @param {unknown} value @param {(Choice | Group)[]} choices @param {(value: string) => void} change @param {Props} [props]
 */
export function menu(value, choices, change, props) {
  const given = String(value ?? '');
  const groups = choices.map((choice) => (typeof choice === 'object' && 'title' in choice ? choice : {title: '', choices: [choice]}));
  const values = groups.flatMap((group) => optionsOf(group.choices)).map(([each]) => each);
  const chosen = values.includes(given) ? given : values.find((each) => same(each, given));
  const options = (/** @type {Choice[]} */ list) => optionsOf(list).map(([each, label]) => h('option', {key: each, value: each}, label));
  return h('select', {value: chosen ?? given, onchange: (/** @type {any} */ event) => change(event.target.value), ...props},
    chosen === undefined && options([given]),
    groups.flatMap(({title, choices: list}) => (title && list.length > 0 ? h('optgroup', {label: title}, options(list)) : options(list))));
}

/**
 * A menu for a form that is read when it is sent.
 * @param {string} name @param {Choice[]} choices
 */
export function formMenu(name, choices) {
  return h('select', {name}, optionsOf(choices).map(([value, label]) => h('option', {key: value, value}, label)));
}

/** @param {(values: Record<string, string>, form: HTMLFormElement) => unknown} send @param {?Props} props @param {Child[]} children */
export function form(send, props, ...children) {
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const element = /** @type {HTMLFormElement} */ (event.target);
    send(Object.fromEntries([...new FormData(element)].map(([name, value]) => [name, String(value).trim()])), element);
  };
  return h('form', {onsubmit, autocomplete: 'off', ...props}, ...children);
}

/** @param {Child} label @param {boolean} checked @param {(checked: boolean) => void} change @param {Props} [props] */
export function tick(label, checked, change, props) {
  const onchange = (/** @type {any} */ event) => change(event.target.checked);
  return h('label.tick', null, h('input', {type: 'checkbox', checked, onchange, ...props}), label);
}

/** @param {string} label @param {string} chosen @param {Choice[]} choices @param {(value: string) => void} change */
export function switcher(label, chosen, choices, change) {
  return h('div.switcher', {role: 'group', 'aria-label': label},
    optionsOf(choices).map(([value, text]) => button(text, () => change(value), {'aria-pressed': value === chosen})));
}

/** @param {'error' | 'warning' | 'info'} kind @param {Child[]} children */
export function notice(kind, ...children) {
  return h('div.notice', {class: kind, role: kind === 'error' ? 'alert' : 'status'}, ...children);
}

/** @param {{message: string}[] | undefined} warnings The `warnings` of any answer from the server. */
export function warningsNotice(warnings = []) {
  return warnings.length > 0 && notice('warning', warnings.map(({message}) => h('div', null, message)));
}

/** @param {string} title @param {Child[]} children */
export function panel(title, ...children) {
  return h('section.panel', {'aria-label': title}, h('h2', null, title), ...children);
}

/** @param {string} title @param {Child[]} children */
export function foldout(title, ...children) {
  return h('details', {key: title}, h('summary', null, title), h('div.stack', null, ...children));
}

/** @param {Entry} values */
export function facts(values) {
  return h('dl.facts', null, Object.entries(values).map(([name, value]) =>
    h('div', null, h('dt', null, titled(name.replace(/\./g, ' '))), h('dd', null, valueText(value)))));
}

/** @param {number} index */
export function sideClass(index) {
  return index === 0 ? 'first-side' : 'second-side';
}
