// The selected troop's numbers under each system.
/** @import {SheetLine, Thing} from '../types.js' */
/** @import {Editor} from './editor.js' */
import {rulesetTitle} from '../battle/catalog.js';
import {button, facts} from '../lib/controls.js';
import {dialog} from '../lib/dialog.js';
import {titled} from '../lib/format.js';
import {h} from '../lib/view.js';

/** @param {SheetLine} line */
function explain(line) {
  dialog(`${titled(line.name)}: ${line.text}`, () => [
    h('p', null, line.about),
    line.stated && h('p', null, 'The battle states this number, in place of the formula.'),
    line.formula && h('pre', null, line.formula),
    facts(line.inputs ?? {}),
  ]);
}

/** @param {HTMLElement} element Flashes on a change, but not when first drawn. */
function flash(element) {
  if (element.dataset.seen) element.animate({background: ['#ffe39a', 'transparent']}, 1500);
  element.dataset.seen = 'yes';
}

/** @param {Editor} editor @param {string} id @param {Thing} troop */
function sheetView(editor, id, troop) {
  const shown = editor.sheets.get(id);
  return h('section.panel.sheet', {key: `${id} ${troop.name}`, 'aria-label': rulesetTitle(id)},
    h('h3', null, rulesetTitle(id)),
    Array.isArray(shown) && h('small', null, shown[0].message),
    h('div', null, editor.unitUnder(id, troop)?.sheet?.map((line) =>
      button([h('span', null, titled(line.name)), h('b', null, line.text, line.stated && '*')], () => explain(line),
        {key: line.name, title: line.about, changed: [line.text, flash]}))));
}

/** @param {Editor} editor */
export function sheetsView(editor) {
  const troops = editor.all('unit', 'hero');
  const troop = troops.find((each) => editor.isSelected(each)) ?? troops[0];
  return editor.shown && troop && h('div.sheets', null,
    h('h2', null, `${troop.name} under each system`, h('small', null, 'Choose a number to see where it comes from. * is stated.')),
    h('div.sheet-cards', null, editor.rulesetIds.map((id) => sheetView(editor, id, troop))));
}
