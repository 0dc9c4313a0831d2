// Standing orders: the chosen unit's card, the list of them all, and what a choice on the map means.
/** @import {Point} from '../types.js' */
/** @import {Counsel} from './counsel.js' */
/** @import {Sitting} from './sitting.js' */
/** @import {Game, Order, TableUnit} from './types.js' */
import {button, menu, panel, sideClass, signButton, switcher} from '../lib/controls.js';
import {men, titled} from '../lib/format.js';
import {h} from '../lib/view.js';
import {bringIntoView} from './notices.js';
import {showSheet} from './sheet.js';
import {quoted} from './sitting.js';
import {conditionOf, isFighting} from './units.js';

/** @param {Game} game @param {string} name Of a unit, or of one part of it. */
export function unitNamed(game, name) {
  const own = game.frame.parts.find((part) => part.name === name)?.unit ?? name;
  return game.units.find((unit) => unit.name === own);
}

/** @param {Game} game @returns {{name: string, at: number[]}[]} */
export function placesOf({field}) {
  const patches = field.terrain.filter(({name, impassable}) => name && !impassable);
  return [...field.objectives, ...patches.map(({name, area: [x, y, width, depth]}) => ({name, at: [x + width / 2, y + depth / 2]}))];
}

/** @param {Game} game @param {number[]} point The nearest whole metres that are on the field. */
export function onTheField({field}, point) {
  return point.map((value, axis) => Math.max(0, Math.min(Math.floor(field.size[axis]), Math.round(value))));
}

// The chosen unit, while it is ours to order.
export class Ordering {
  /** @param {Sitting} sitting */
  static of(sitting) {
    const {game, chosen} = sitting;
    const unit = unitNamed(game, chosen);
    const isOurs = game.control.some(({name, gives_orders}) => name === unit?.name && gives_orders);
    return unit && isOurs && isFighting(unit) && game.prompt.kind !== 'over' ? new Ordering(sitting, unit) : null;
  }

  /** @param {Sitting} sitting @param {TableUnit} unit */
  constructor(sitting, unit) {
    this.sitting = sitting;
    this.unit = unit;
    this.orders = sitting.game.orders.filter(({name}) => name !== 'shoot' || sitting.game.shooters.includes(unit.name));
    const named = (/** @type {string} */ name) => this.orders.find((order) => order.name === name);
    /** @type {Order} */
    this.order = named(sitting.order) ?? named('shoot') ?? named('attack') ?? this.orders[0];
  }

  // A place can be chosen without first choosing to move.
  get takesPlaces() {
    return this.order.aim === 'place' || !this.sitting.order;
  }

  /** @param {TableUnit} other */
  aimsAt(other) {
    if (other === this.unit || !this.order.aim) return false;
    if (this.order.aim === 'enemy') return isFighting(other) && other.side !== this.unit.side;
    return isFighting(other) || (this.order.aim === 'unit' && other.status === 'routed');
  }

  /** @param {string} words */
  async give(words) {
    if (await this.sitting.answer(`tell ${quoted(this.sitting.chosen)} ${words}`)) this.sitting.choose('');
  }

  /** @param {string} name */
  pickOrder(name) {
    if (this.orders.find((order) => order.name === name)?.aim) this.sitting.choose(this.sitting.chosen, name);
    else this.give(name);
  }

  /** @param {string} name */
  pickUnit(name) {
    return this.order.aim === 'place' ? this.pickPlace(name) : this.give(`${this.order.name} ${quoted(name)}`);
  }

  /** @param {string} name */
  pickPlace(name) {
    return this.give(`move to ${quoted(name)}`);
  }

  /** @param {Point} at */
  pickPoint(at) {
    return this.give(`move to ${onTheField(this.sitting.game, at).join(' ')}`);
  }
}

/** @param {Ordering} ordering */
function orderFields(ordering) {
  const {sitting, unit, orders, order} = ordering;
  const {game} = sitting;
  // Rallying is for those who have broken.
  const [usual, others] = [true, false].map((isUsual) => orders.filter(({name, standard}) => (standard && name !== 'rally') === isUsual));
  const choices = (/** @type {Order[]} */ some) => some.map(({name}) => /** @type {[string, string]} */ ([name, titled(name)]));
  const away = (/** @type {TableUnit} */ {x, y}) => Math.hypot(x - unit.x, y - unit.y);
  const targets = game.units.filter((other) => ordering.aimsAt(other)).sort((a, b) => away(a) - away(b));
  const hint = !order.aim ? '' : order.aim === 'place' ? 'Choose any point on the map, or one of these.'
    : `Choose ${order.aim === 'enemy' ? 'an enemy' : 'a unit'} on the map or here${ordering.takesPlaces ? ', or any point to march there' : ''}.`;
  return [
    h('div.row.kinds', null,
      switcher('Standing order', order.name, choices(usual), (name) => ordering.pickOrder(name)),
      others.length > 0 && menu(others.includes(order) ? order.name : '', [['', 'More orders…'], ...choices(others)],
        (name) => sitting.choose(sitting.chosen, name), {'aria-label': 'More orders'})),
    h('small', null, h('span', {class: order.standard && 'familiar'}, order.about, ' '), h('strong', null, hint)),
    h('div.row.targets', {role: 'group', 'aria-label': `${titled(order.name)}: whom or where`},
      order.aim === 'place' ? placesOf(game).map(({name}) => button(name, () => ordering.pickPlace(name)))
        : button(order.aim ? 'Its own choice' : 'Give the order', () => ordering.give(order.name)),
      targets.map(({name, side}) => button([h('i.swatch'), name], () => ordering.pickUnit(name), {class: sideClass(game.field.sides.indexOf(side))}))),
  ];
}

/** @param {Sitting} sitting @param {Counsel} counsel */
export function chosenView(sitting, counsel) {
  const {game, chosen} = sitting;
  const unit = unitNamed(game, chosen);
  if (!unit) return null;
  const ordering = Ordering.of(sitting);
  const standing = game.standing.find((each) => each.unit === chosen);
  const state = [unit.side, unit.count > 1 && `${men(unit.standing)} of ${men(unit.count)} standing`, conditionOf(unit, game.harm)];
  const quiet = {class: 'quiet'};
  const arrive = (/** @type {HTMLElement} */ element) => {
    element.focus({preventScroll: true});
    for (const part of [element.closest('.theatre')?.querySelector('.map'), element]) if (part) bringIntoView(part);
  };
  return h('section.panel.aside', {key: 'chosen', 'aria-label': 'The chosen unit', tabindex: -1, class: sideClass(game.field.sides.indexOf(unit.side)), changed: [chosen, arrive]},
    h('div', null, h('h2', null, chosen), h('small', null, state.filter(Boolean).join(' · ')),
      standing && h('div', null, standing.order ? ['Standing order: ', h('strong', null, standing.order)] : 'Follows the doctrine.')),
    signButton('×', 'Choose nobody', () => sitting.choose(''), {class: 'sign quiet shut'}),
    ordering && orderFields(ordering),
    h('div.row', null,
      ordering && standing?.order && button('Lift the order', () => ordering.give('doctrine'), quiet),
      ordering && button('Advise', () => counsel.advise(chosen), quiet),
      !ordering && isFighting(unit) && game.prompt.kind !== 'over' && button('Take command', () => sitting.send(`command ${quoted(unit.name)}`), quiet),
      button('Its sheet', () => showSheet(sitting, chosen), quiet)));
}

/** @param {Sitting} sitting */
export function standingView(sitting) {
  const {game} = sitting;
  if (game.standing.length === 0 || game.prompt.kind === 'over') return null;
  const change = (/** @type {string} */ unit) => {
    sitting.theatre.goTo(Infinity);
    sitting.choose(unit);
  };
  return panel('Standing orders',
    h('small', null, 'Choose a unit on the map, and then an enemy or a place. The order stands until you change it.'),
    h('table.orders', null, game.standing.map(({unit, order}) => h('tr', {class: sideClass(game.field.sides.indexOf(unitNamed(game, unit)?.side ?? ''))},
      h('th', {scope: 'row'}, h('i.swatch'), unit), h('td', {class: !order && 'faint'}, order ?? 'follows the doctrine'),
      h('td.number', null,
        order && button('Lift', () => sitting.send(`tell ${quoted(unit)} doctrine`), {class: 'quiet', 'aria-label': `Lift the order of ${unit}`}),
        button('Change', () => change(unit), {class: 'quiet', 'aria-label': `Change the order of ${unit}`}))))));
}
