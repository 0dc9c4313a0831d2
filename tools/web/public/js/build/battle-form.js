// The form of the battle as a whole.
/** @import {Entry} from '../types.js' */
/** @import {Editor} from './editor.js' */
import {rulesetChoices} from '../battle/catalog.js';
import {isMap, listOf} from '../battle/document.js';
import {field, foldout, menu, numberBox, panel, textBox} from '../lib/controls.js';
import {h} from '../lib/view.js';
import {momentField, nameField, numberFields} from './common-fields.js';
import {optionForms, statForms} from './declared.js';
import {setterFor} from './editor.js';
import {ordersForm} from './orders-form.js';

/** @param {Editor} editor @param {Entry} side @param {number} index */
function sideFields(editor, side, index) {
  const set = setterFor(editor.draft, side);
  /** @type {[string, string][]} */
  const goals = listOf(editor.battle.field?.objectives).flatMap(({name}) => [[`take ${name}`, `taking ${name}`], [`hold ${name}`, `holding ${name}`]]);
  const way = ['hold', 'take'].find((key) => side.wins?.[key]);
  const choose = (/** @type {string} */ goal) => set('wins')(goal && {[goal.slice(0, 4)]: goal.slice(5)});
  return h('div.fields', null,
    nameField(editor, side, index === 0 ? 'First side' : 'Second side'),
    field('Wins by', menu(way && `${way} ${side.wins[way]}`, [['', 'combat'], ...goals], choose)),
    way === 'hold' && momentField('Until', side.wins.until, set('wins', 'until')));
}

/** @param {Editor} editor */
export function battleForm(editor) {
  const {draft, battle} = editor;
  const set = setterFor(draft, battle);
  const up = '../'.repeat((draft.source.file ?? '').split('/').length - 1);
  const setRuleset = (/** @type {string} */ id) =>
    (isMap(battle.ruleset) ? set('ruleset', 'extends') : set('ruleset'))(id.replace(/^\.\//, up || './'));
  const sides = listOf(battle.sides);
  return panel('Battle',
    field('Name', textBox(battle.name, set('name'))),
    field(isMap(battle.ruleset) ? 'Its house rule extends' : 'Rules', menu(draft.rulesetId, rulesetChoices(), setRuleset)),
    sides.map((side, index) => sideFields(editor, side, index)),
    h('div.fields', null,
      field('Metres between lines', numberBox(battle.field?.gap, set('field', 'gap'), {min: 0, placeholder: 0})),
      momentField('A draw after', battle.limit, set('limit')),
      numberFields(['Field width', 'Field depth'], battle.field?.size, set('field', 'size'), editor.shown?.field.size)),
    h('div', null,
      sides.map((side) => foldout(`Orders for all of ${side.name}`, ...ordersForm(editor, side, side))),
      foldout('Rule options', optionForms(editor)),
      foldout('State a system’s own numbers', statForms(editor, battle, 'battle'),
        sides.map((side) => h('div', null, h('h3', null, String(side.name)), statForms(editor, side, 'side'))))));
}
