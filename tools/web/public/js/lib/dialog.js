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

/** @param {string} text @param {boolean} [isError] */
export function toast(text, isError = false) {
  document.querySelector('.toast')?.remove();
  const element = Object.assign(document.createElement('div'), {className: isError ? 'toast error' : 'toast', textContent: text});
  element.setAttribute('role', isError ? 'alert' : 'status');
  document.body.append(element);
  setTimeout(() => element.remove(), toastMilliseconds);
}

/** @param {unknown} error */
export function complain(error) {
  toast(messageOf(error), true);
}
