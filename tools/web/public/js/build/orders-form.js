// The standing orders of a troop, or of a whole side.
/** @import {Thing} from '../types.js' */
/** @import {Editor} from './editor.js' */
import {isMap, listOf, namesOf} from '../battle/document.js';
import {button, field, menu, signButton, textBox} from '../lib/controls.js';
import {valueText} from '../lib/format.js';
import {h} from '../lib/view.js';
import {setterFor} from './common-fields.js';

/** @param {Editor} editor @param {Thing} owner */
export function ordersForm(editor, owner) {
  const {draft, vocabulary, books} = editor;
  const list = [...owner.path, 'orders'];
  const special = [...books.values()].flatMap((book) =>
    book.orders.filter(({name}) => !vocabulary.orders.includes(name)).map(({name}) => `${book.name}.${name}`));
  const enemies = editor.all('unit', 'hero').filter(({side}) => side !== owner.side).flatMap((troop) => [...new Set([troop.name, ...namesOf(troop)])]);
  const places = editor.all('terrain', 'objective').map(({name}) => name).filter(Boolean);
  const asGiven = (/** @type {unknown} */ value) => value && valueText(value);
  return [
    h('small', null, 'The first that applies is taken. After these, the troops use their own judgement.'),
    h('div.stack', null, listOf(owner.entry.orders).map((line, index) => {
      const path = [...list, index];
      const order = isMap(line) ? line : {do: line};
      const set = isMap(line) ? setterFor(draft, {path})
        : (/** @type {string} */ key) => (/** @type {string} */ value) => draft.change([{set: path, value: {...order, [key]: value || undefined}}]);
      return h('fieldset', null, h('legend', null, `Order ${index + 1}`),
        h('div.fields', null,
          field('Do', menu(order.do, [...vocabulary.orders, ...special], set('do'))),
          field('Target', menu(asGiven(order.target), [['', 'as they judge'], ...enemies], set('target'))),
          field('Go to', menu(asGiven(order.to), [['', 'nowhere'], ...places], set('to'))),
          field('When', textBox(order.when, set('when'), {placeholder: 'always', title: 'A formula, such as standing < count / 2'}))),
        h('div.row', null,
          index > 0 && signButton('↑', 'Move up', () => draft.change([{move: path, to: index - 1}])),
          signButton('×', 'Remove the order', () => draft.change([{remove: path}]))));
    })),
    button('Add an order', () => draft.change([{add: list, value: {do: vocabulary.orders[0]}}])),
  ];
}
