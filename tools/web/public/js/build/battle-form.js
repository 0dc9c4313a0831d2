// The form of the battle as a whole.
/** @import {Thing} from '../types.js' */
/** @import {Editor} from './editor.js' */
import {rulesetChoices} from '../battle/catalog.js';
import {isMap, listOf} from '../battle/document.js';
import {amountBox, button, field, foldout, menu, panel, textBox} from '../lib/controls.js';
import {h} from '../lib/view.js';
import {momentField, nameField, numberFields, setterFor} from './common-fields.js';
import {optionForms, statForms} from './declared.js';
import {ordersForm} from './orders-form.js';

/** @param {Editor} editor @param {Thing} side */
function sideFields(editor, side) {
  const set = setterFor(editor.draft, side);
  const {wins} = side.entry;
  /** @type {[string, string][]} */
  const goals = editor.all('objective').flatMap(({name}) => [[`take ${name}`, `taking ${name}`], [`hold ${name}`, `holding ${name}`]]);
  const way = ['hold', 'take'].find((key) => wins?.[key]);
  const choose = (/** @type {string} */ goal) => set('wins')(goal && {[goal.slice(0, 4)]: goal.slice(5), until: goal.startsWith('hold') ? wins?.until : undefined});
  return h('div.fields', null,
    nameField(editor, side, side.side === 0 ? 'First side' : 'Second side'),
    field('Wins by', menu(way && `${way} ${wins[way]}`, [['', 'combat'], ...goals], choose)),
    way === 'hold' && momentField('Until', wins.until, set('wins', 'until')));
}

/** @param {Editor} editor */
function leftOut({draft, battle}) {
  const names = listOf(battle.without);
  return names.length > 0 && h('fieldset', null, h('legend', null, 'Left out'), names.map((name, index) =>
    h('div.row.spread', null, String(name), button('Put back', () => draft.change([{remove: ['without', index]}]), {'aria-label': `Put back ${name}`}))));
}

/** @param {Editor} editor */
export function battleForm(editor) {
  const {draft, battle} = editor;
  const whole = {path: [], entry: battle};
  const set = setterFor(draft, whole);
  const up = '../'.repeat((draft.source.file ?? '').split('/').length - 1);
  const setRuleset = (/** @type {string} */ id) =>
    (isMap(battle.ruleset) ? set('ruleset', 'extends') : set('ruleset'))(id.replace(/^\.\//, up || './'));
  const sides = editor.all('side');
  return panel('Battle',
    field('Name', textBox(battle.name, set('name'))),
    field(isMap(battle.ruleset) ? 'Its house rule extends' : 'Rules', menu(draft.rulesetId, rulesetChoices(), setRuleset)),
    sides.map((side) => sideFields(editor, side)),
    h('div.fields', null,
      field('Metres between lines', amountBox(battle.field?.gap, set('field', 'gap'), {placeholder: 0})),
      momentField('A draw after', battle.limit, set('limit')),
      numberFields(['Field width', 'Field depth'], battle.field?.size, set('field', 'size'), editor.shown?.field.size)),
    leftOut(editor),
    h('div', null,
      sides.map((side) => foldout(`Orders for all of ${side.name}`, ...ordersForm(editor, side))),
      foldout('Rule options', optionForms(editor, whole)),
      foldout('State a system’s own numbers', statForms(editor, whole, 'battle'),
        sides.map((side) => h('div', null, h('h3', null, side.name), statForms(editor, side, 'side'))))));
}
