// Rules: a system's manual page, then whatever its ruleset declares, and the forms of a house rule.
/** @import {Page} from '../types.js' */
/** @import {Draft} from '../battle/draft.js' */
/** @import {Guide, ManualPage, Reading} from './types.js' */
import {catalog, findRuleset, usableRulesets} from '../battle/catalog.js';
import {goTo, param, remember} from '../lib/address.js';
import {ask, messageOf, problemsOf} from '../lib/api.js';
import {field, menu, notice, textBox, warningsNotice} from '../lib/controls.js';
import {follow} from '../lib/following.js';
import {h, redraw} from '../lib/view.js';
import {rulesBar, unsavedNotice} from './bar.js';
import {changesView, differencesOf} from './changes.js';
import {sections} from './guide.js';
import {HouseRule} from './house-rule.js';
import {manualView} from './manual.js';
import {followsLink, placeLink, showEntry} from './place.js';
import {searchView} from './search.js';
import {sectionView} from './section.js';

/** @param {string} id @param {?HouseRule} file The open one, whose title may have changed since the list was made. */
function rulesetsView(id, file) {
  const titleOf = (/** @type {{id: string, title: string, name: string}} */ each) => (each.id === id && file?.guide?.title) || each.title || each.name;
  return [
    h('nav.rulesets', {'aria-label': 'Rulesets'}, catalog.rulesets.map((each) =>
      placeLink({ruleset: each.id}, [h('strong', null, titleOf(each)), h('small', null, each.problem ? 'cannot be loaded' : each.id.replace(/^\.\//, ''))],
        {class: 'file-link', 'aria-current': each.id === id}))),
    h('div.ruleset-menu', null, field('System', menu(id, catalog.rulesets.map((each) => [each.id, titleOf(each)]), (ruleset) => goTo('rules', {ruleset})))),
  ];
}

/** @param {Guide} guide @param {?string} open @param {{section: string}[]} differences */
function tabsView(guide, open, differences) {
  /** @param {string} section @param {string} title */
  function tab(section, title) {
    const count = differences.filter((difference) => difference.section === section).length;
    return placeLink({section}, [title, count > 0 && h('span.badge.changed', {title: 'Changes'}, count)], {'aria-current': section === open ? 'page' : null});
  }
  const tabs = (/** @type {boolean} */ areInner) => Object.entries(sections)
    .filter(([section, {isInner = false}]) => isInner === areInner && guide[section].length > 0).map(([section, {title}]) => tab(section, title));
  return h('nav.sections', {'aria-label': 'Sections'},
    h('div', null, tab('', guide.parent ? 'Overview' : 'Manual'), tabs(false)),
    h('div.inner', null, h('small', null, 'Step by step:'), tabs(true)));
}

/** @param {Reading} reading @param {ReturnType<typeof differencesOf>} differences */
function overview(reading, differences) {
  const {guide} = reading;
  const page = guide.manual && manualView(guide.manual, guide);
  return h('div.stack', null,
    guide.manual?.own && page,
    ...guide.parent ? [changesView(reading, differences)] : [],
    guide.manual && !guide.manual.own && [h('p.faint', null, 'The page below describes the system before these changes.'), page],
    !guide.manual && h('p.faint', null, 'This system has no manual page. A README.md in its folder would be shown here. Its rules are under ',
      placeLink({section: 'pipelines'}, 'Pipelines'), '.'),
    guide.credit && h('small', null, guide.credit));
}

/** @param {?Draft} draft @returns {Promise<Page>} */
export async function rulesPage(draft) {
  const id = param('ruleset') || (findRuleset(draft?.rulesetId ?? '') ?? usableRulesets()[0])?.id;
  const file = id.startsWith('./') ? HouseRule.of(id.slice(2)) : null;
  /** @type {Pick<HouseRule, 'guide' | 'problems'>} */
  const source = file ?? await ask('rules/guide', {name: id}).then(
    (guide) => ({guide, problems: []}), (error) => ({guide: null, problems: problemsOf(error)}));
  /** @type {Map<string, ManualPage | string>} A string is why there is none. */
  const docs = new Map();
  /** @type {({id: string, guide: Guide} | null)[] | undefined} */
  let others;
  let isLoadingOthers = false;
  /** @type {Set<string>} */
  const unfolded = new Set();
  let arrivals = 0;

  async function fetchDoc() {
    const page = param('doc');
    if (page) docs.set(page, await ask('manual', {page}).catch(messageOf));
  }
  async function fetchOthers() {
    if (others) return;
    const rest = usableRulesets().filter((ruleset) => ruleset.id !== id);
    others = [];
    isLoadingOthers = true;
    for (const other of rest) {
      others.push(await ask('rules/guide', {name: other.id}).then((guide) => ({id: other.id, guide}), () => null));
      redraw();
    }
    isLoadingOthers = false;
  }
  /** @param {string} text */
  function search(text) {
    remember({search: text});
    unfolded.clear();
    fetchOthers();
    redraw();
  }
  /** @param {MouseEvent} event */
  async function onclick(event) {
    const doc = param('doc');
    if (!followsLink(event)) return;
    await fetchDoc();
    if (doc !== param('doc')) scrollTo(0, 0);
    ++arrivals;
    redraw();
  }

  /** @param {Guide} guide */
  function guideView(guide) {
    /** @type {Reading} */
    const reading = {id, guide, house: guide.parent && file};
    const differences = guide.parent ? differencesOf(guide) : [];
    const section = param('section') in sections ? param('section') : '';
    const doc = docs.get(param('doc'));
    const sought = param('search').trim();
    return [
      rulesBar(reading, draft), file && unsavedNotice(file), warningsNotice(guide.warnings),
      textBox(param('search'), search, {type: 'search', placeholder: 'Search the manual and rules of every system', 'aria-label': 'Search'}),
      tabsView(guide, sought || doc ? null : section, differences),
      h('div.stack', {key: [Boolean(sought), param('doc'), section].join()},
        sought ? [...searchView(sought, [{id, guide}, ...(others ?? []).flatMap((other) => other ?? [])], unfolded),
          isLoadingOthers && h('p.faint', {role: 'status'}, 'Searching the other systems…')]
        : typeof doc === 'string' ? notice('error', doc)
        : doc ? manualView(doc, null)
        : section ? sectionView(section, reading) : overview(reading, differences)),
    ];
  }

  await Promise.all([file?.sync(true), fetchDoc()]);
  remember({ruleset: id});
  HouseRule.saveAllWaiting();
  if (param('search')) fetchOthers();
  const stopFollowing = follow(() => file?.file, () => file?.sync());
  addEventListener('storage', redraw);

  return {
    onKey(event) {
      const isTyping = event.target instanceof Element && event.target.matches('input, textarea');
      if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === 'z' && !isTyping) file?.travel(event.shiftKey ? 'future' : 'past');
    },
    leave() {
      stopFollowing();
      HouseRule.saveAllWaiting();
      removeEventListener('storage', redraw);
    },
    view: () => h('div.rules', {onclick, changed: [arrivals, showEntry]},
      rulesetsView(id, file),
      h('div.stack', null, source.guide ? guideView(source.guide)
        : [h('h1', null, file?.file ?? id), notice('error', file?.trouble, source.problems.map(({text}) => h('div', null, text))), file && unsavedNotice(file)])),
  };
}
