// A page of the manual. The server's HTML is read into descriptions, so only its tags and links come through.
/** @import {Guide, GuideRule, ManualPage} from './types.js' */
/** @import {Leaf} from '../lib/view.js' */
import {h} from '../lib/view.js';
import {sections} from './guide.js';
import {entryProps, placeLink} from './place.js';

/** @typedef {{entry: string, title: string, level: number, blocks: Element[]}} Part */

/** @param {ManualPage} page @returns {Part[]} One for each heading, named as GitHub names it. */
export function partsOf(page) {
  /** @type {Part[]} */
  const parts = [];
  for (const block of new DOMParser().parseFromString(page.html, 'text/html').body.children) {
    const level = Number(/^H(\d)$/.exec(block.tagName)?.[1] ?? 0);
    if (level > 0 || parts.length === 0) {
      const title = level > 0 ? block.textContent ?? '' : '';
      const stem = title.toLowerCase().replace(/[^\p{L}\p{N} _-]/gu, '').replace(/ /g, '-') || 'top';
      let entry = stem;
      for (let copy = 1; parts.some((part) => part.entry === entry); ++copy) entry = `${stem}-${copy}`;
      parts.push({entry, title, level, blocks: []});
    }
    if (level === 0) parts[parts.length - 1].blocks.push(block);
  }
  return parts;
}

/**
 * The rule of that name, if there is just one, or else the one in the section that the heading names.
 * @param {?Guide} guide @param {string} text @param {string} heading
 */
function ruleCalled(guide, text, heading) {
  const names = [text, ...guide?.layers.map((layer) => text.replace(`${layer}.`, '')) ?? []].flatMap((name) => [name, name.replace(/-/g, '_')]);
  const found = Object.keys(sections).filter((section) => section !== 'doctrine').flatMap((section) =>
    /** @type {GuideRule[]} */ (guide?.[section] ?? []).filter((rule) => names.includes(rule.name)).map((rule) => ({section, entry: rule.name})));
  return found.length === 1 ? found[0] : found.find(({section}) => section === heading);
}

/** @param {ManualPage} page @param {?Guide} guide The ruleset whose page it is, if it is open. */
export function manualView(page, guide) {
  /** @param {string} href @param {Leaf[]} text */
  function link(href, text) {
    if (/^https?:/.test(href)) return h('a', {href, target: '_blank', rel: 'noreferrer'}, text);
    const [doc, entry] = href.split('#');
    return placeLink({doc: doc || (guide ? null : page.page), entry}, text);
  }
  /** @param {Node} node @param {string} heading @returns {Leaf} */
  function described(node, heading) {
    if (!(node instanceof Element)) return node instanceof Text && node.data;
    const tag = node.localName;
    const inside = [...node.childNodes].map((child) => described(child, heading));
    if (tag === 'a') return link(node.getAttribute('href') ?? '', inside);
    const element = h(tag, {align: node.getAttribute('align'), start: node.getAttribute('start')}, inside);
    const rule = tag === 'code' && !node.closest('a, pre') && ruleCalled(guide, node.textContent ?? '', heading);
    return rule ? placeLink(rule, element) : tag === 'table' ? h('div.scroll', {tabindex: 0}, element) : element;
  }
  const parts = partsOf(page);
  const chapters = parts.filter((part) => part.level === 2);
  return h('div.manual', {key: page.page},
    chapters.length > 1 && h('nav.contents', {'aria-label': 'Contents'}, chapters.map(({entry, title}) => link(`#${entry}`, [title]))),
    h('article.panel', null, parts.map(({entry, title, level, blocks}) => h('section', entryProps(entry),
      level > 0 && h(`h${Math.max(level, 2)}`, {class: level === 1 && 'page-title'}, title), blocks.map((block) => described(block, entry))))));
}
