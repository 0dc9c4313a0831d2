// Questions that must be answered before anything else, and brief messages that need no answer.
/** @import {Child} from './view.js' */
import {messageOf} from './api.js';
import {button, form} from './controls.js';
import {h, render} from './view.js';

const toastMilliseconds = 6000;

/**
 * @template T
 * @param {string} title
 * @param {(close: (answer: ?T) => void, refresh: () => void) => Child} content
 * @param {string} [size]
 * @returns {Promise<?T>} Null if it is dismissed.
 */
export function dialog(title, content, size = '') {
  const element = Object.assign(document.createElement('dialog'), {className: size, ariaLabel: title});
  return new Promise((resolve) => {
    const close = (/** @type {?T} */ answer) => {
      element.close();
      element.remove();
      resolve(answer);
    };
    const refresh = () => render(element, [
      h('h2', null, title), h('div.stack', null, content(close, refresh)),
      button('×', () => close(null), {class: 'sign quiet dismiss', 'aria-label': 'Close'}),
    ]);
    element.onclose = () => close(null);
    refresh();
    document.body.append(element);
    element.showModal();
  });
}

/**
 * @param {string} title @param {Child} text
 * @param {Record<string, string>} answers Labels by the answer that each gives; the first is the safest.
 * @returns {Promise<?string>}
 */
export function choose(title, text, answers) {
  return dialog(title, (close) => [
    h('div', null, text),
    h('div.row', null,
      Object.entries(answers).map(([answer, label], index) => button(label, () => close(answer), {class: index === 0 && 'primary'})),
      button('Cancel', () => close(null))),
  ]);
}

/**
 * @param {string} title @param {string} action @param {Child[]} fields
 * @returns {Promise<?Record<string, string>>}
 */
export function askFor(title, action, ...fields) {
  return dialog(title, (close) => form(close, {class: 'stack'}, ...fields,
    h('div.row', null, h('button.primary', null, action), button('Cancel', () => close(null)))));
}

/** @param {string} kind @param {Child[]} children */
function showToast(kind, ...children) {
  document.querySelector(`.toast.${kind}`)?.remove();
  const element = Object.assign(document.createElement('div'), {className: `toast ${kind}`});
  element.setAttribute('role', kind === 'error' ? 'alert' : 'status');
  render(element, children);
  document.body.append(element);
  return element;
}

/** @param {string} text Only what may be missed without harm, since it goes by itself. */
export function toast(text) {
  document.querySelector('.toast.error')?.remove();
  const element = showToast('done', text);
  setTimeout(() => element.remove(), toastMilliseconds);
}

/** @param {unknown} error Stays until it is dismissed, or something succeeds. */
export function complain(error) {
  const element = showToast('error', messageOf(error), button('×', () => element.remove(), {class: 'sign quiet', 'aria-label': 'Dismiss'}));
}
