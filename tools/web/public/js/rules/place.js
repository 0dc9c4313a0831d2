// The place in the rules, which the address holds: a ruleset, and a section or a page of the manual, and an entry.
/** @import {Child, Props} from '../lib/view.js' */
import {linkTo, param, remember} from '../lib/address.js';
import {h} from '../lib/view.js';

/** @typedef {{ruleset?: string, section?: string, doc?: ?string, entry?: string}} Place */

/** @param {Place} place In the open ruleset, unless it names another. */
export function hrefOf(place) {
  return linkTo('rules', {ruleset: param('ruleset'), ...place});
}

/** @param {Place} place @param {Child} text @param {Props} [props] */
export function placeLink(place, text, props) {
  return h('a', {href: hrefOf(place), ...props}, text);
}

/** @param {string} entry @returns {Props} For the element that shows it. */
export function entryProps(entry) {
  return {'data-entry': entry, tabindex: -1, 'aria-current': entry === param('entry') ? 'location' : null};
}

export function showEntry() {
  const element = document.querySelector('.rules [data-entry][aria-current]');
  if (!(element instanceof HTMLElement)) return;
  for (let folded = element.closest('details'); folded; folded = folded.parentElement?.closest('details') ?? null) folded.open = true;
  element.scrollIntoView();
  element.focus({preventScroll: true});
}

/**
 * Follows a link within the open ruleset without opening the page again. Back then returns to the entry that was left.
 * @param {MouseEvent} event
 * @returns {boolean} Whether it did.
 */
export function followsLink(event) {
  const link = event.target instanceof Element && event.target.closest('a[href^="#/rules?"]');
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return false;
  const href = link.getAttribute('href') ?? '';
  const left = link.closest('[data-entry]');
  if (left) remember({entry: left.getAttribute('data-entry')});
  if (new URLSearchParams(href.slice(href.indexOf('?'))).get('ruleset') !== param('ruleset')) return false;
  event.preventDefault();
  history.pushState(null, '', href);
  return true;
}
