// Rules: whatever a ruleset declares, section by section.
/** @import {Page, Rule} from '../types.js' */
/** @import {Draft} from '../battle/draft.js' */
import {catalog, findRuleset, ruleBook, usableRulesets} from '../battle/catalog.js';
import {linkTo, param, remember} from '../lib/address.js';
import {messageOf} from '../lib/api.js';
import {notice, switcher, textBox} from '../lib/controls.js';
import {fold, titled} from '../lib/format.js';
import {h, redraw} from '../lib/view.js';
import {ruleView} from './rule.js';

const leadingSections = ['pipelines', 'tables', 'rulings'];

/** @param {?Draft} draft @returns {Promise<Page>} */
export async function rulesPage(draft) {
  const id = param('ruleset') || (findRuleset(draft?.rulesetId ?? '') ?? usableRulesets()[0])?.id;
  const book = await ruleBook(id).catch(messageOf);
  let search = '';

  function bookView() {
    if (typeof book === 'string') return notice('error', book);
    const sections = [...new Set([...leadingSections, ...Object.keys(book)])].filter((name) => book[name]?.[0]?.facts);
    const section = sections.includes(param('section')) ? param('section') : sections[0];
    /** @type {Rule[]} */
    const rules = book[section].filter((/** @type {Rule} */ rule) => fold(JSON.stringify(rule)).includes(fold(search)));
    return h('div.stack', null,
      h('h1', null, book.title || book.name), h('p', null, book.about),
      h('small', null, book.credit, ' A rule marked “supplied” fills a gap in the printed text.'),
      switcher('Section', section, sections.map((name) => [name, titled(name)]), (name) => {
        remember({section: name});
        redraw();
      }),
      textBox(search, (text) => {
        search = text;
        redraw();
      }, {type: 'search', placeholder: `Search the ${section}`, 'aria-label': 'Search'}),
      h('div.rule-list', {key: section, class: section}, rules.map((rule) => ruleView(rule, section, id, book)),
        rules.length === 0 && h('p.faint', null, 'Nothing matches.')));
  }

  return {view: () => h('div.rules', null,
    h('nav', {'aria-label': 'Rulesets'}, catalog.rulesets.map((ruleset) =>
      h('a.file-link', {href: linkTo('rules', {ruleset: ruleset.id}), 'aria-current': ruleset.id === id},
        h('strong', null, ruleset.title || ruleset.name), h('small', null, ruleset.problem ? 'cannot be loaded' : ruleset.name)))),
    bookView())};
}
