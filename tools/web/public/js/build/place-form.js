// The forms of terrain and objectives.
/** @import {Thing} from '../types.js' */
/** @import {Editor} from './editor.js' */
import {terrainChoices} from '../battle/words.js';
import {field, foldout, menu, numberBox, panel} from '../lib/controls.js';
import {h} from '../lib/view.js';
import {nameField, numberFields, removeButton, setterFor} from './common-fields.js';
import {statForms} from './declared.js';

/** @param {Editor} editor @param {Thing} place */
function ending(editor, place) {
  return [foldout('State a system’s own numbers', statForms(editor, place, 'place')), h('div.row', null, removeButton(editor, place))];
}

/** @param {Editor} editor @param {Thing} terrain */
export function terrainForm(editor, terrain) {
  const set = setterFor(editor.draft, terrain);
  const {kind, area, grade} = terrain.entry;
  return panel('Terrain',
    h('div.fields', null,
      nameField(editor, terrain),
      field('Kind', menu(kind, terrainChoices(editor.vocabulary), set('kind'))),
      numberFields(['Metres east', 'Metres north', 'Width', 'Depth'], area, (given) => given && set('area')(given)),
      field('Slope, in percent', numberBox(grade, set('grade'), {min: 0}))),
    ending(editor, terrain));
}

/** @param {Editor} editor @param {Thing} objective */
export function objectiveForm(editor, objective) {
  const set = setterFor(editor.draft, objective);
  return panel('Objective',
    nameField(editor, objective),
    h('div.fields', null, numberFields(['Metres east', 'Metres north'], objective.entry.at, (at) => at && set('at')(at))),
    h('small', null, 'In the battle’s settings, a side can be set to win by taking or holding it.'),
    ending(editor, objective));
}
