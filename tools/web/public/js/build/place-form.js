// The forms of terrain and objectives.
/** @import {Entry} from '../types.js' */
/** @import {Editor} from './editor.js' */
import {terrainChoices} from '../battle/words.js';
import {field, foldout, menu, numberBox, panel} from '../lib/controls.js';
import {h} from '../lib/view.js';
import {nameField, numberFields, removeButton} from './common-fields.js';
import {statForms} from './declared.js';
import {setterFor} from './editor.js';

/** @param {Editor} editor @param {Entry} place */
function ending(editor, place) {
  return [foldout('State a system’s own numbers', statForms(editor, place, 'place')), h('div.row', null, removeButton(editor, place))];
}

/** @param {Editor} editor @param {Entry} terrain */
export function terrainForm(editor, terrain) {
  const set = setterFor(editor.draft, terrain);
  return panel('Terrain',
    h('div.fields', null,
      nameField(editor, terrain),
      field('Kind', menu(terrain.kind, terrainChoices(editor.vocabulary), set('kind'))),
      numberFields(['Metres east', 'Metres north', 'Width', 'Depth'], terrain.area, (area) => area && set('area')(area)),
      field('Slope, in percent', numberBox(terrain.grade, set('grade'), {min: 0}))),
    ending(editor, terrain));
}

/** @param {Editor} editor @param {Entry} objective */
export function objectiveForm(editor, objective) {
  const set = setterFor(editor.draft, objective);
  return panel('Objective',
    nameField(editor, objective),
    h('div.fields', null, numberFields(['Metres east', 'Metres north'], objective.at, (at) => at && set('at')(at))),
    h('small', null, 'Under Battle settings, a side can be set to win by taking or holding it.'),
    ending(editor, objective));
}
