// Beside the roster: games at the table, rest, the rules, and the history.
/** @import {Ledger} from './ledger.js' */
/** @import {TableGame} from './types.js' */
import {rulesetTitle} from '../battle/catalog.js';
import {linkTo} from '../lib/address.js';
import {button, field, form, notice, panel, textBox} from '../lib/controls.js';
import {h, redraw} from '../lib/view.js';
import {actionButton} from './parts.js';
import {switchRules} from './switching.js';

const entriesAtFirst = 10;

/** @param {Ledger} ledger Stands above every view, since the roster is not right until it is settled. */
export function pendingView(ledger) {
  return ledger.campaign.pending.map(({battle, save}) => notice('warning', h('div.stack', null,
    h('p', null, h('strong', null, `The losses of ${battle} are not yet written. `),
      'Its troops changed while it was being played, or the file could not be written. They can be taken from the troops as they are now.'),
    h('div.row', null,
      actionButton(ledger, 'Apply them', () => ledger.change('apply', {save}), {class: 'primary'}),
      actionButton(ledger, 'Let them go', () => ledger.change('apply', {save, discard: true})),
      h('a', {href: linkTo('play', {save})}, `Open ${save}`)))));
}

/** @param {Ledger} ledger */
function gamesView(ledger) {
  /** @param {TableGame} game @param {string} state */
  const link = ({save, name}, state) => h('a.file-link', {href: linkTo('play', {save})}, h('strong', null, name), h('small', null, `${state} · ${save}`));
  const begun = ledger.games.filter(({stage}) => stage === 'playing' || stage === 'unreadable');
  const unwritten = ledger.games.filter(({stage, save}) => stage === 'unwritten' && !ledger.campaign.pending.some((other) => other.save === save));
  return [
    begun.length > 0 && panel('Games in progress',
      begun.map((game) => link(game, game.stage === 'playing' ? `Resume in round ${game.round ?? 1}` : 'Cannot be opened'))),
    unwritten.length > 0 && panel('Finished, and not in the history', unwritten.map((game) =>
      h('div.row', null, link(game, 'Over'), actionButton(ledger, 'Apply its losses', () => ledger.change('apply', {save: game.save}))))),
  ];
}

export class Camp {
  days = '7';
  entriesShown = entriesAtFirst;

  /** @param {Ledger} ledger */
  constructor(ledger) {
    this.ledger = ledger;
  }

  #history() {
    const {ledger} = this;
    const {history, can_redo: canRedo} = ledger.campaign;
    const showAll = () => {
      this.entriesShown = Infinity;
      redraw();
    };
    return panel('History',
      h('div.row', null,
        actionButton(ledger, 'Undo the last entry', () => ledger.change('undo'), {disabled: history.length === 0}),
        actionButton(ledger, 'Redo', () => ledger.change('redo'), {disabled: !canRedo})),
      ledger.news && ledger.news !== history.at(-1)?.text && notice('info', ledger.news),
      history.length === 0 && h('p.faint', null, 'Nothing has happened yet.'),
      h('ol.history', null, history.slice(-this.entriesShown).reverse().map(({day, text}) => h('li', null, h('b', null, `Day ${day}`), h('span', null, text)))),
      history.length > this.entriesShown && button(`Show all ${history.length} entries`, showAll, {class: 'quiet'}));
  }

  view() {
    const {ledger} = this;
    return h('div.stack.camp', null,
      h('div.stack.games', null, gamesView(ledger)),
      panel('In camp',
        form(() => ledger.change('rest', {days: this.days}), {class: 'row rest'},
          field('Days', textBox(this.days, (days) => (this.days = days), {type: 'number', min: 1, required: true})),
          h('button', {'aria-disabled': ledger.isBusy}, 'Rest'), h('small', null, 'The wounded heal, or die.')),
        h('div.row', null, button('Switch the rules', () => switchRules(ledger)), h('small', null, `Now ${rulesetTitle(ledger.campaign.ruleset)}`))),
      this.#history());
  }
}
