// What the game is waiting for: a word to go on, an order, or dice.
/** @import {Counsel} from './counsel.js' */
/** @import {Sitting} from './sitting.js' */
import {button, form, notice, switcher} from '../lib/controls.js';
import {titled} from '../lib/format.js';
import {h} from '../lib/view.js';
import {bringIntoView} from './notices.js';

/** @param {HTMLElement} element The last prompt's control has gone, so the keyboard goes on from here. */
function takeFocus(element) {
  if (document.activeElement?.matches('body, main, .prompt *')) element.focus({preventScroll: true});
}

/** @param {Sitting} sitting */
function orderFields(sitting) {
  const {offers, game} = sitting;
  const orders = [...new Set(game.prompt.offers.map((offer) => offer.order))];
  return h('div.stack', {key: 'order'},
    switcher('Order', offers[0].order, orders.map((order) => [order, titled(order)]), (order) => sitting.choose('', order)),
    h('small', null, offers[0].about, (offers.length > 1 || offers[0].to) && ' Choose here, or on the map.'),
    h('div.row.targets', null, offers.map(({order, target, to, suggested, command}, index) =>
      button(`${titled(order)}${to ? ` to ${to}` : target ? `: ${target}` : ''}`, () => sitting.answer(command),
        {class: suggested && 'primary', title: suggested && 'Suggested. Taking it gives no new standing order.', ...(index === 0 && {changed: [game, takeFocus]})}))));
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

/** @param {string[]} [sentences] How the battle was won. */
export function summaryView(sentences = []) {
  return sentences.length > 0 && h('div.summary', {role: 'group', 'aria-label': 'Summary'}, sentences.map((text) => h('p', null, text)));
}

/** @param {Sitting} sitting @param {Counsel} counsel */
function adviceButtons({game: {prompt, field, units, control}}, counsel) {
  const isOurs = (/** @type {string} */ side) => units.some((unit) => unit.side === side && control.some((each) => each.name === unit.name && each.gives_orders));
  return prompt.kind === 'order' ? button('Advise', () => counsel.advise(), {class: 'quiet'})
    : field.sides.filter(isOurs).map((side) => button(`Advise ${side}`, () => counsel.advise(side), {class: 'quiet'}));
}

/** @param {Sitting} sitting @param {Counsel} counsel */
export function promptView(sitting, counsel) {
  const {kind, text} = sitting.game.prompt;
  return h('section.panel.prompt', {'aria-label': 'Prompt', 'aria-busy': sitting.isBusy},
    h('h2', {'aria-live': 'polite'}, text),
    kind === 'order' ? orderFields(sitting) : kind === 'roll' ? diceFields(sitting)
      : kind === 'pause' && button('Begin the round', () => sitting.answer('next'), {class: 'primary', created: takeFocus}),
    sitting.error && h('div', {changed: [sitting.error, bringIntoView]}, notice('error', sitting.error)),
    sitting.remark && h('small', {role: 'status'}, sitting.remark),
    summaryView(sitting.game.summary),
    kind !== 'over' && h('div', null,
      h('div.row', null,
        button('Run on', () => sitting.answer('go'), {class: 'quiet', title: 'Until there is something to decide'}),
        button('Finish the round', () => sitting.answer('auto round'), {class: 'quiet'}),
        button('Finish the battle', () => sitting.answer('auto battle'), {class: 'quiet'})),
      h('div.row', null, button('Odds from here', () => counsel.odds(), {class: 'quiet'}), adviceButtons(sitting, counsel))));
}
