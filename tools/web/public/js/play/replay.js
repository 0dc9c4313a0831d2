// One battle, fought by the doctrine and watched afterwards.
/** @import {Account, Page, Problem} from '../types.js' */
/** @import {Draft} from '../battle/draft.js' */
import {rulesetTitle} from '../battle/catalog.js';
import {address, goTo, linkTo, param, remember} from '../lib/address.js';
import {ask} from '../lib/api.js';
import {button, warningsNotice} from '../lib/controls.js';
import {counted, duration} from '../lib/format.js';
import {h} from '../lib/view.js';
import {summaryView} from './prompt.js';
import {Theatre} from './theatre.js';
import {notesView, unitsTable} from './units.js';

/** @param {Theatre} theatre @param {Account} account */
export function accountView(theatre, account) {
  const {winner, end, rounds, seconds, units, field, notes} = account;
  const verdict = `${winner ? `Victory for ${winner}` : 'A draw'} after ${counted(rounds, 'round')}, ${duration(seconds)}${end === 'defeat' ? '' : ` (${end})`}.`;
  return [
    theatre.view(account, account.frames, h('section.panel.prompt', null, h('h2', null, verdict), summaryView(account.summary))),
    h('section.panel.below', null, h('h2', null, 'At the end'), unitsTable(units, field.sides), notesView(notes)),
  ];
}

/** @param {Draft} draft @returns {Promise<Page>} */
export async function replayPage(draft) {
  const {params} = address();
  const rules = {ruleset: params.get('ruleset'), option: params.getAll('option'), set: params.getAll('set'), without: params.getAll('without')};
  const changes = [...rules.option, ...rules.set, ...rules.without.map((name) => `without ${name}`)];
  const seed = param('watch') === 'any' ? null : param('watch');
  /** @type {Account & {warnings: Problem[]}} */
  const account = await ask('run', {...await draft.request(), ...rules, seed, trial: params.get('trial'), map: true, explain: true});
  remember({watch: account.seed});
  const theatre = new Theatre();
  theatre.runOn(0, account.frames.length - 1);
  return {
    leave: () => theatre.pause(),
    view: () => [
      h('div.page-bar', null,
        h('div.title', null, h('h1', null, account.name),
          h('small', null, [rulesetTitle(rules.ruleset ?? account.ruleset), ...changes, `seed ${account.seed}${param('trial') && `, trial ${param('trial')}`}`].join(' · '))),
        h('div.row', null, button('Fight again', () => goTo('play', {...rules, watch: 'any'})),
          h('a.button', {href: linkTo('play', {save: null})}, 'Close'))),
      h('div.notices', null, warningsNotice(account.warnings)),
      ...accountView(theatre, account),
    ],
  };
}
