// What the game is waiting for: a word to go on, an order, or dice.
/** @import {Sitting} from './sitting.js' */
import {button, form, notice, switcher} from '../lib/controls.js';
import {titled} from '../lib/format.js';
import {h, redraw} from '../lib/view.js';

/** @param {HTMLElement} element The last prompt's control has gone, so the keyboard goes on from here. */
function takeFocus(element) {
  if (document.activeElement?.matches('body, main, .prompt *')) element.focus({preventScroll: true});
}

/** @param {Sitting} sitting */
function orderFields(sitting) {
  const {offers, game} = sitting;
  const orders = [...new Set(game.prompt.offers.map((offer) => offer.order))];
  return h('div.stack', {key: 'order'},
    switcher('Order', offers[0].order, orders.map((order) => [order, titled(order)]), (order) => {
      sitting.order = order;
      redraw();
    }),
    h('small', null, offers[0].about, offers.length > 1 && ' Choose here, or on the map.'),
    h('div.row.targets', null, offers.map(({order, target, to, suggested, command}, index) =>
      button(`${titled(order)}${to ? ` to ${to}` : target ? `: ${target}` : ''}`, () => sitting.answer(command),
        {class: suggested && 'primary', title: suggested && 'Suggested', ...(index === 0 && {changed: [game, takeFocus]})}))));
}

/** @param {Sitting} sitting */
function diceFields(sitting) {
  /** @param {Record<string, string>} values @param {HTMLFormElement} element */
  async function send({dice}, element) {
    if (await sitting.answer(dice ? `dice ${dice}` : 'next')) element.reset();
  }
  return form(send, {class: 'row dice', key: 'dice'},
    h('input', {name: 'dice', 'aria-label': 'Your dice', placeholder: `${sitting.game.prompt.dice}: faces, or =total`, created: takeFocus}),
    h('button.primary', null, 'Enter'), button('Roll for me', () => sitting.answer('next')));
}

/** @param {Sitting} sitting */
export function promptView(sitting) {
  const {kind, text} = sitting.game.prompt;
  return h('section.panel.prompt', {'aria-label': 'Prompt', 'aria-busy': sitting.isBusy},
    h('h2', {'aria-live': 'polite'}, text),
    kind === 'order' ? orderFields(sitting) : kind === 'roll' ? diceFields(sitting)
      : kind === 'pause' && button('Begin the round', () => sitting.answer('next'), {class: 'primary', created: takeFocus}),
    sitting.error && notice('error', sitting.error),
    sitting.game.summary && h('p', null, sitting.game.summary.join(' ')),
    kind !== 'over' && h('div.row', null,
      button('Run on', () => sitting.answer('go'), {class: 'quiet', title: 'Until there is something to decide'}),
      button('Finish the round', () => sitting.answer('auto round'), {class: 'quiet'}),
      button('Finish the battle', () => sitting.answer('auto battle'), {class: 'quiet'})));
}
