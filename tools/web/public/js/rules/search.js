// One search over the manual page and every section, of every system.
/** @import {Guide} from './types.js' */
/** @import {Place} from './place.js' */
import {button} from '../lib/controls.js';
import {h, redraw} from '../lib/view.js';
import {entriesOf, sections, titleOf} from './guide.js';
import {partsOf} from './manual.js';
import {placeLink} from './place.js';

/** @typedef {{place: Place, where: string, title: string, about: string, text: string, isOwn: boolean}} Passage */

const shownAtFirst = 12;
const excerptLength = 190;
/** @type {WeakMap<Guide, Passage[]>} */
const passagesByGuide = new WeakMap();

/** @param {string} text Of the same length, so that a match can be marked in the original. */
const plain = (text) => text.replace(/[A-ZÀ-Þ]/g, (letter) => letter.toLowerCase()).replace(/[_-]/g, ' ');

/** @param {string[]} words Any of them, at the start of a word: "cover" is not in "recovery". */
function patternOf(words) {
  return new RegExp(`(?<![a-zà-þ])(${words.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|')})`);
}

/** @param {string[]} words @returns {(text: string) => boolean} */
function holdingAll(words) {
  const patterns = words.map((word) => patternOf([word]));
  return (text) => patterns.every((pattern) => pattern.test(plain(text)));
}

/** @param {Guide} guide @returns {Passage[]} */
function passagesOf(guide) {
  const {manual, parent} = guide;
  const prose = (manual ? partsOf(manual) : []).map(({entry, title, blocks}) => ({
    place: {entry}, where: 'Manual', title, about: '', isOwn: Boolean(manual?.own),
    text: blocks.map((block) => block.textContent).join(' ').replace(/\s+/g, ' '),
  }));
  const rules = Object.entries(sections).flatMap(([section, {title}]) => entriesOf(guide[section])
    .filter(({rule}) => section !== 'rulings' || !rule.name)
    .map(({rule, entry}) => ({
      place: {section, entry}, where: title, title: rule.name ? titleOf(entry) : 'Supplied', isOwn: !parent || Boolean(rule.change),
      about: rule.about,
      text: [rule.about, ...Object.entries(rule.facts).map((fact) => fact.join(': ')), rule.values?.join(', '),
        ...rule.table?.map((row) => row.join(' ').trim()) ?? []].filter(Boolean).join(' · '),
    })));
  return [...prose, ...rules];
}

/** @param {Guide} guide @param {string[]} words Those named for the words come first, then the manual. */
function matches(guide, words) {
  const passages = passagesByGuide.get(guide) ?? passagesOf(guide);
  passagesByGuide.set(guide, passages);
  const holds = holdingAll(words);
  const rank = (/** @type {Passage} */ {title, place}) => (holds(title.split('›').at(-1) ?? '') ? 0 : place.section ? 2 : 1);
  return passages.filter(({title, text}) => holds(`${title} ${text}`)).sort((a, b) => rank(a) - rank(b));
}

/** @param {string} text @param {string[]} words */
function marked(text, words) {
  let end = 0;
  return plain(text).split(patternOf(words)).map(({length}, index) => {
    const piece = text.slice(end, end += length);
    return index % 2 ? h('mark', null, piece) : piece;
  });
}

/** @param {string} text @param {string[]} words */
function excerpt(text, words) {
  const first = [words.join(' '), ...words].map((word) => plain(text).search(patternOf([word]))).find((at) => at >= 0) ?? 0;
  const start = first < excerptLength / 2 ? 0 : text.lastIndexOf(' ', first - excerptLength / 3) + 1;
  return `${start > 0 ? '… ' : ''}${text.slice(start, start + excerptLength)}${start + excerptLength < text.length ? '…' : ''}`;
}

/**
 * @param {string} search
 * @param {{id: string, guide: Guide}[]} systems The open one first. Of any other house rule, only what it changes is searched.
 * @param {Set<string>} unfolded The systems whose every match is shown.
 */
export function searchView(search, systems, unfolded) {
  const words = plain(search).split(/\s+/).filter(Boolean);
  const holds = holdingAll(words);
  return systems.map(({id, guide}, index) => {
    const found = words.length === 0 ? [] : matches(guide, words).filter(({isOwn}) => isOwn || index === 0);
    const shown = unfolded.has(id) ? found : found.slice(0, index === 0 ? shownAtFirst : 3);
    const unfold = () => {
      unfolded.add(id);
      redraw();
    };
    return (index === 0 || found.length > 0) && h('section.panel.found', {key: id, 'aria-label': `Found in ${guide.title}`},
      h('h2', null, guide.title, h('small', null, found.length === 0 ? 'Nothing matches.' : `${found.length} found`)),
      shown.map(({place, where, title, about, text}) => placeLink({ruleset: id, ...place},
        [h('small', null, where), h('strong', null, marked(title, words)),
          h('span', null, marked(excerpt(about && holds(`${title} ${about}`) ? about : text, words), words))])),
      shown.length < found.length && h('div', null, button(`Show all ${found.length}`, unfold, {class: 'quiet'})));
  });
}
