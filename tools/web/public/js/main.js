// The frame around the pages, and the choice of page by the address.
/** @import {Page} from './types.js' */
import {refreshCatalog, catalog} from './battle/catalog.js';
import {Draft} from './battle/draft.js';
import {buildPage} from './build/page.js';
import {campaignPage} from './campaign/page.js';
import {comparePage} from './compare/page.js';
import {homePage} from './home/page.js';
import {address, linkTo, opening, param} from './lib/address.js';
import {messageOf, Refusal} from './lib/api.js';
import {notice} from './lib/controls.js';
import {complain} from './lib/dialog.js';
import {h, mount, redraw} from './lib/view.js';
import {playPage} from './play/page.js';
import {rulesPage} from './rules/page.js';
import {systemsPage} from './systems/page.js';

/** @type {Record<string, {title: string, open: (draft: ?Draft) => Page | Promise<Page>}>} */
const pages = {
  build: {title: 'Build', open: (draft) => (draft ? buildPage(draft) : homePage('build'))},
  compare: {title: 'Compare', open: comparePage},
  play: {title: 'Watch and play', open: playPage},
  campaign: {title: 'Campaign', open: campaignPage},
  rules: {title: 'Rules', open: rulesPage},
  systems: {title: 'Choose a system', open: systemsPage},
};

/** @type {?Draft} */
let draft = null;
/** @type {Page} */
let page = {view: () => null};
let visits = 0;
let shownVisit = 0;

function draftInAddress() {
  const kind = ['file', 'example', 'new'].find(param);
  return kind ? Draft.open({[kind]: param(kind)}) : null;
}

/** @param {unknown} error @returns {Page} */
function failurePage(error) {
  return {view: () => h('div.narrow.stack', null, h('h1', null, 'This cannot be opened'), notice('error', messageOf(error)),
    h('a', {href: linkTo('', opening({campaign: null}))}, 'Back to your battles'))};
}

async function openPage() {
  const visit = ++visits;
  page.leave?.();
  redraw();
  const chosen = pages[address().page];
  let opened;
  try {
    await refreshCatalog();
    const open = await draftInAddress();
    if (visit !== visits) return;
    draft = open;
    if (draft) draft.onChange = () => {};
    opened = await (chosen ? chosen.open(draft) : homePage(''));
  } catch (error) {
    opened = failurePage(error);
  }
  if (visit !== visits) return opened.leave?.();
  page = opened;
  shownVisit = visit;
  document.title = [chosen?.title, draft?.name, 'Muster'].filter(Boolean).join(' · ');
  scrollTo(0, 0);
  redraw();
}

function view() {
  const current = address().page;
  return [
    h('header.masthead', null,
      h('a.brand', {href: linkTo('')}, h('img', {src: 'icon.svg', alt: ''}), 'Muster'),
      h('nav', {'aria-label': 'Pages'}, Object.entries(pages).map(([name, {title}]) =>
        h('a', {href: linkTo(name), 'aria-current': name === current ? 'page' : null}, title))),
      h('a.folder', {href: linkTo(''), title: 'Open another file'}, `Open from ${catalog.folder.folder}`)),
    h('main', {key: shownVisit, tabindex: -1, inert: shownVisit !== visits, created: focusIfFree}, page.view()),
  ];
}

/** @param {HTMLElement} main */
function focusIfFree(main) {
  if (document.activeElement === document.body && shownVisit > 1) main.focus({preventScroll: true});
}

addEventListener('hashchange', openPage);
addEventListener('unhandledrejection', (event) => {
  complain(event.reason);
  if (event.reason instanceof Refusal) event.preventDefault();
});
addEventListener('keydown', (event) => document.querySelector('dialog') || page.onKey?.(event));
mount(/** @type {Element} */ (document.getElementById('app')), view);
openPage();
