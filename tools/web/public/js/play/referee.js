// The referee's hand: a button for each edit, and the modifiers that are in force.
/** @import {Sitting} from './sitting.js' */
import {button, form, notice, panel, tick} from '../lib/controls.js';
import {dialog} from '../lib/dialog.js';
import {titled} from '../lib/format.js';
import {h, redraw} from '../lib/view.js';
import {Blanks, editForms} from './edit-forms.js';
import {quoted} from './sitting.js';

/** @param {Sitting} sitting @param {string} name @param {string} about */
function openEdit(sitting, name, about) {
  const {title, fill} = editForms[name];
  const blanks = new Blanks(sitting);
  dialog(title, (close, refresh) => {
    blanks.onChange = refresh;
    const {fields, words} = fill(blanks);
    async function send() {
      if (sitting.isBusy) return;
      if (await sitting.send(`gm ${name} ${words().filter(Boolean).map(quoted).join(' ')}`)) return close(null);
      [blanks.error, sitting.error] = [sitting.error, ''];
      refresh();
      redraw();
    }
    return form(send, {class: 'stack'}, h('p', null, editForms[name].about ?? about), h('div.fields', null, ...fields),
      blanks.error && notice('error', blanks.error), h('button.primary', null, 'Make it so'));
  });
}

/** @param {Sitting} sitting */
function effectsView(sitting) {
  const {effects} = sitting.game;
  return effects.length > 0 && h('table.orders', {'aria-label': 'Modifiers in force'}, effects.map(({whom, group, name, amount}) => h('tr', null,
    h('th', {scope: 'row'}, whom),
    h('td', null, `${titled(group)} ${amount < 0 ? '−' : '+'}${Math.abs(amount)}, ${name.replaceAll('_', ' ')}`),
    h('td.number', null, button('Lift', () => sitting.send(`gm modifier ${[whom, group, '0', name].map(quoted).join(' ')}`),
      {class: 'quiet', 'aria-label': `Lift ${name} from ${whom}`})))));
}

/** @param {Sitting} sitting */
export function refereeView(sitting) {
  const {game} = sitting;
  return game.prompt.kind !== 'over' && panel('The referee’s hand',
    h('div.edits', null, game.edits.map(({name, about}) => button(editForms[name].title, () => openEdit(sitting, name, about),
      {disabled: editForms[name].among?.(game).length === 0}))),
    tick('Move units on the map by hand', sitting.movesByHand, (is) => {
      sitting.movesByHand = is;
      redraw();
    }),
    effectsView(sitting),
    h('small', null, 'Each of these goes into the log, and can be undone.'));
}
