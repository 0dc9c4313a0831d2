// The referee's hand: a form for each edit that the server lists.
/** @import {Game, RefereeEdit} from '../types.js' */
/** @import {Sitting} from './sitting.js' */
import {ask} from '../lib/api.js';
import {button, field, form, formMenu, notice, panel, tick} from '../lib/controls.js';
import {dialog} from '../lib/dialog.js';
import {titled} from '../lib/format.js';
import {h, redraw} from '../lib/view.js';
import {quoted} from './sitting.js';

/** @param {Game} game @param {string} blank @param {boolean} isOptional @param {string[]} types */
function blankField(game, blank, isOptional, types) {
  const units = [...new Set([...game.units.map((unit) => unit.name), ...game.frame.parts.map((part) => part.name)])];
  const attributes = [...new Set(game.units.flatMap((unit) => Object.keys(unit.attributes)))].sort();
  /** @type {Record<string, string[]>} */
  const choices = {WHO: [...units, ...game.field.sides], UNIT: units, SIDE: game.field.sides, GROUP: game.modifier_groups,
    TYPE: [...game.units.map((unit) => unit.name), ...types]};
  const label = {X: 'Metres east', Y: 'Metres north', TIME: 'For, as in 2 rounds'}[blank] ?? titled(blank.toLowerCase());
  return h('div', null,
    field(label, choices[blank] ? formMenu(blank, choices[blank])
      : h('input', {name: blank, required: !isOptional, placeholder: isOptional && 'optional', list: blank})),
    blank === 'ATTRIBUTE' && h('datalist', {id: blank}, attributes.map((value) => h('option', {value}))));
}

/** @param {Sitting} sitting @param {RefereeEdit} edit */
async function openEdit(sitting, {name, phrases, about}) {
  const types = (await ask('vocabulary')).types.map((/** @type {{name: string}} */ type) => type.name);
  sitting.error = '';
  dialog(titled(name), (close, refresh) => form(async (values) => {
    const words = phrases.filter(({blanks}) => blanks.every((blank) => values[blank]))
      .flatMap(({word, blanks}) => [word, ...blanks.map((blank) => quoted(values[blank]))]);
    if (await sitting.send(`gm ${name} ${words.filter(Boolean).join(' ')}`)) close(null);
    else refresh();
  }, {class: 'stack'},
  h('p', null, about),
  h('div.fields', null, phrases.map(({blanks, optional}) => blanks.map((blank) => blankField(sitting.game, blank, optional, types)))),
  sitting.error && notice('error', sitting.error),
  h('button.primary', null, 'Make it so')));
}

/** @param {Sitting} sitting */
export function refereeView(sitting) {
  return panel('The referee’s hand',
    h('div.row', null, sitting.game.edits.map((edit) => button(titled(edit.name), () => openEdit(sitting, edit), {title: edit.about}))),
    tick('Move units on the map by hand', sitting.movesByHand, (is) => {
      sitting.movesByHand = is;
      redraw();
    }),
    h('small', null, 'Each of these goes into the log, and can be undone.'));
}
