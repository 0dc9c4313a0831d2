// What the server has had to say about a game. Each stays until it is dismissed, even if the page is left meanwhile.
/** @import {Game} from './types.js' */
import {notice, signButton} from '../lib/controls.js';
import {h, redraw} from '../lib/view.js';

/** @type {Map<string, Map<string, 'info' | 'warning'>>} By save, and then by text. */
const unread = new Map();

/** @param {Pick<Game, 'save' | 'notices' | 'warnings'>} answer */
export function keepNotices({save, notices, warnings}) {
  const own = unread.get(save) ?? new Map();
  for (const {message} of warnings) own.set(message, 'warning');
  for (const text of notices) own.set(text, 'info');
  unread.set(save, own);
}

/** @param {Element} element */
export const bringIntoView = (element) => element.scrollIntoView({block: 'nearest'});

/** @param {string} save */
export function noticesView(save) {
  const own = unread.get(save) ?? new Map();
  const dismiss = (/** @type {string} */ text) => () => {
    own.delete(text);
    redraw();
  };
  return own.size > 0 && h('div.stack.notices', {changed: [[...own.keys()].at(-1), bringIntoView]},
    [...own].map(([text, kind]) => notice(kind, h('span', null, text), signButton('×', 'Dismiss', dismiss(text), {class: 'sign quiet'}))));
}
