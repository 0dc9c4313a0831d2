// One battle, fought by the doctrine and watched afterwards.
/** @import {Account, Page} from '../types.js' */
/** @import {Draft} from '../battle/draft.js' */
import {rulesetTitle} from '../battle/catalog.js';
import {address, goTo, linkTo, param, remember} from '../lib/address.js';
import {ask} from '../lib/api.js';
import {button, foldout} from '../lib/controls.js';
import {counted, duration} from '../lib/format.js';
import {h} from '../lib/view.js';
import {Theatre} from './theatre.js';
import {unitsTable} from './units.js';

/** @param {Theatre} theatre @param {Account} account */
export function accountView(theatre, account) {
  const {winner, end, rounds, seconds, units, field, notes} = account;
  const verdict = `${winner ? `Victory for ${winner}` : 'A draw'} after ${counted(rounds, 'round')}, ${duration(seconds)}${end === 'defeat' ? '' : ` (${end})`}.`;
  return [
    theatre.view(account, account.frames, h('section.panel.prompt', null, h('h2', null, verdict), h('p', null, account.summary?.join(' ')))),
    h('section.panel.below', null, h('h2', null, 'At the end'), unitsTable(units, field.sides),
      notes.length > 0 && foldout('What this system ignored or was given', notes.map((note) => h('p', null, note.text)))),
  ];
}

/** @param {Draft} draft @returns {Promise<Page>} */
export async function replayPage(draft) {
  const {params} = address();
  const rules = {ruleset: params.get('ruleset'), option: params.getAll('option'), set: params.getAll('set')};
  const seed = param('watch') === 'any' ? null : param('watch');
  /** @type {Account} */
  const account = await ask('run', {...await draft.request(), ...rules, seed, trial: params.get('trial'), map: true, explain: true});
  remember({watch: account.seed});
  const theatre = new Theatre();
  if (!matchMedia('(prefers-reduced-motion)').matches) theatre.play(account.frames.length - 1);
  return {
    leave: () => theatre.pause(),
    view: () => [
      h('div.page-bar', null,
        h('div.title', null, h('h1', null, account.name),
          h('small', null, `${rulesetTitle(account.ruleset)} · seed ${account.seed}${param('trial') && `, trial ${param('trial')}`}`)),
        h('div.row', null, button('Fight again', () => goTo('play', {...rules, watch: 'any'})),
          h('a.button', {href: linkTo('play', {save: null})}, 'Close'))),
      ...accountView(theatre, account),
    ],
  };
}
