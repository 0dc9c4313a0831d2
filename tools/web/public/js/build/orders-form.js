// The standing orders of a troop, or of a whole side.
/** @import {Entry} from '../types.js' */
/** @import {Editor} from './editor.js' */
import {armyOf, isMap, listOf, namesOf, placesOf, setAt} from '../battle/document.js';
import {button, field, menu, signButton, textBox} from '../lib/controls.js';
import {h} from '../lib/view.js';

/** @param {Editor} editor @param {Entry} owner A troop, or the side itself. @param {Entry} side */
export function ordersForm({draft, battle, vocabulary, books}, owner, side) {
  /** @type {Entry[]} */
  const orders = listOf(owner.orders).map((order) => (isMap(order) ? order : {do: order}));
  const write = (/** @type {Entry[]} */ list, topic = '') => draft.edit(() => setAt(owner, ['orders'], list.length > 0 ? list : undefined), topic);
  const special = [...books.values()].flatMap((book) =>
    book.orders.filter(({name}) => !vocabulary.orders.includes(name)).map(({name}) => `${book.name}.${name}`));
  const enemies = listOf(battle.sides).filter((other) => other !== side).flatMap(armyOf).flatMap(namesOf);
  const places = placesOf(battle).filter((place) => place.name).map((place) => String(place.name));
  return [
    h('small', null, 'The first that applies is taken. After these, the troops use their own judgement.'),
    h('div.stack', null, orders.map((order, index) => {
      const set = (/** @type {string} */ key) => (/** @type {string} */ value) => {
        setAt(order, [key], value);
        write(orders, `${owner.name} order ${index} ${key}`);
      };
      const others = orders.filter((other) => other !== order);
      return h('fieldset', null, h('legend', null, `Order ${index + 1}`),
        h('div.fields', null,
          field('Do', menu(order.do, [...vocabulary.orders, ...special], set('do'))),
          field('Target', menu(order.target, [['', 'as they judge'], ...enemies], set('target'))),
          field('Go to', menu(order.to, [['', 'nowhere'], ...places], set('to'))),
          field('When', textBox(order.when, set('when'), {placeholder: 'always', title: 'A formula, such as standing < count / 2'}))),
        h('div.row', null,
          index > 0 && signButton('↑', 'Move up', () => write([...others.slice(0, index - 1), order, ...others.slice(index - 1)])),
          signButton('×', 'Remove the order', () => write(others))));
    })),
    button('Add an order', () => write([...orders, {do: vocabulary.orders[0]}])),
  ];
}
