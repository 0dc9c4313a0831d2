// Campaign: the roster, the next battle, and those that are past.
/** @import {Page} from '../types.js' */
/** @import {Draft} from '../battle/draft.js' */
import {refreshCatalog, rulesetTitle} from '../battle/catalog.js';
import {linkTo, param, remember} from '../lib/address.js';
import {notice, switcher} from '../lib/controls.js';
import {counted} from '../lib/format.js';
import {ignoreRepeats} from '../lib/repeats.js';
import {h, redraw} from '../lib/view.js';
import {Camp, pendingView} from './camp.js';
import {Ledger} from './ledger.js';
import {NextBattle} from './next-battle.js';
import {PastBattles} from './past-battles.js';
import {rosterView} from './roster.js';
import {startPage} from './start.js';

/** @param {?Draft} draft @returns {Promise<Page>} */
export async function campaignPage(draft) {
  const file = param('campaign');
  if (!file) return startPage(draft);
  const ledger = await Ledger.open(file);
  const camp = new Camp(ledger);
  const past = new PastBattles(ledger);
  const next = new NextBattle(ledger, draft, (account) => {
    if (hasLeft) return;
    show('past');
    if (!ledger.fault) past.watch(ledger.campaign.battles[ledger.campaign.battles.length - 1], account);
  });
  /** @type {Record<string, {open?: () => () => void, view: Page['view']}>} */
  const views = {roster: {view: () => h('div.with-side', null, rosterView(ledger), camp.view())}, next, past};

  let current = Object.keys(views).find((name) => name === param('view')) ?? (next.plan.chosen.isBeingPlaced ? 'next' : 'roster');
  next.plan.choose({isBeingPlaced: false});
  let closeView = views[current].open?.();
  let hasLeft = false;
  const stops = [ledger.follow(), ignoreRepeats(), () => closeView?.(), () => (hasLeft = true)];

  /** @param {string} name */
  function show(name) {
    closeView?.();
    current = name;
    remember({view: name === 'roster' ? null : name, battle: null});
    closeView = views[name].open?.();
    // Another tab may have saved a battle since this page was opened.
    if (name === 'next') refreshCatalog().then(redraw);
    redraw();
  }

  return {
    leave: () => stops.forEach((stop) => stop()),
    view() {
      const {name, day, battles, ruleset} = ledger.campaign;
      return [
        h('div.page-bar', null,
          h('div.title', null, h('h1', null, name),
            h('small', null, `Day ${day} · ${counted(battles.length, 'battle')} · ${rulesetTitle(ruleset)} · ${file} · `,
              h('a', {href: linkTo('campaign', {campaign: null})}, 'Close'))),
          switcher('View', current, [['roster', 'Roster'], ['next', 'Next battle'], ['past', 'Past battles']], show)),
        h('div.stack.campaign', null,
          ledger.fault && notice('error', h('strong', null, 'This is the campaign as it last stood. It cannot be read now:\n'), ledger.fault),
          ledger.warnings.view(),
          h('div.stack.pending', null, pendingView(ledger)),
          h('div', {key: current}, views[current].view())),
      ];
    },
  };
}
