// The form of a unit, a hero or a troop type.
/** @import {Thing} from '../types.js' */
/** @import {Editor} from './editor.js' */
import {isYes, listOf, namesOf} from '../battle/document.js';
import {mainWords} from '../battle/words.js';
import {amountBox, button, field, foldout, menu, numberBox, panel, settledBox, tick} from '../lib/controls.js';
import {men, same, titled} from '../lib/format.js';
import {h} from '../lib/view.js';
import {momentField, nameField, numberFields, removeButton, setterFor, setting, wordFields} from './common-fields.js';
import {statForms} from './declared.js';
import {bodiesOfTroop} from './deployment.js';
import {ordersForm} from './orders-form.js';

/** @param {unknown} chosen @param {string} word @param {boolean} isWanted */
function toggled(chosen, word, isWanted) {
  return [...listOf(chosen).filter((other) => !same(other, word)), ...(isWanted ? [word] : [])];
}

/** @param {unknown} chosen @param {string} word */
const holds = (chosen, word) => listOf(chosen).some((other) => same(other, word));

/** @param {string[]} offered @param {unknown} chosen So that whatever the file says can be unticked. */
const withChosen = (offered, chosen) => [...offered, ...listOf(chosen).map(String).filter((word) => !holds(offered, word))];

/** @param {Thing} troop */
const isStructure = ({entry, inherited}) => !same(entry.structure ?? inherited.structure ?? 'none', 'none');

/** @param {Editor} editor @param {Thing} hero */
function commandFields(editor, hero) {
  const set = setterFor(editor.draft, hero);
  const {entry} = hero;
  const units = editor.army(hero.side).filter(({kind}) => kind === 'unit').flatMap(namesOf);
  const lead = (/** @type {string[]} */ led) => set('leads')(led.length > 1 ? led : led[0]);
  return h('fieldset', null, h('legend', null, 'Commands'),
    h('div.row', null,
      tick('The whole army', isYes(entry.general), (is) => set('general')(is || undefined)),
      withChosen(units, entry.leads).map((unit) => tick(unit, holds(entry.leads, unit), (is) => lead(toggled(entry.leads, unit, is))))),
    (entry.with || !entry.leads) && field('Fights beside', menu(entry.with, [['', 'nobody'], ...units], set('with'))));
}

/** @param {Editor} editor @param {Thing} troop Ranks and front each follow from the other, so giving one clears the other. */
function formationFields(editor, troop) {
  const {entry, inherited} = troop;
  const [body] = bodiesOfTroop(editor, troop);
  const usual = entry.ranks ?? entry.front ? {} : inherited;
  const set = (/** @type {string} */ key, /** @type {string} */ other) => (/** @type {unknown} */ value) =>
    editor.draft.change([setting(troop, [key], value), setting(troop, [other], null)], JSON.stringify([troop.path, key]));
  const front = amountBox(entry.front, set('front', 'ranks'), {placeholder: usual.front ?? (body ? men(body.front) : 'as usual')});
  return isStructure(troop) ? [field('Length, in metres', front)] : [
    field('Ranks', amountBox(entry.ranks, set('ranks', 'front'), {placeholder: usual.ranks ?? (entry.front ?? usual.front ? 'by its front' : 'as usual')})),
    field('Front, in metres', front)];
}

/** @param {Editor} editor @param {Thing} troop */
function outsetFields(editor, troop) {
  const {draft} = editor;
  const {entry} = troop;
  const set = setterFor(draft, troop);
  const structures = editor.army(troop.side).filter((other) => other !== troop && isStructure(other));
  const copy = (/** @type {string} */ text) => draft.change([setting(troop, ['copies'], Number(text) > 1 ? Number(text) : null)]);
  return [
    h('div.fields', null,
      numberFields(['Metres east', 'Metres north'], entry.at, set('at')),
      field('Facing', menu(entry.facing, [['', 'the enemy'], 'north', 'east', 'south', 'west'], set('facing'))),
      momentField('Arrives', entry.arrives, set('arrives')),
      field('Inside', menu(entry.inside, [['', 'nothing'], ...structures.flatMap(namesOf)], set('inside'))),
      field('Copies', settledBox(entry.copies, copy, {type: 'number', min: 1, step: 1, placeholder: 1})),
      ...(troop.kind === 'hero' ? [] : ['wounded', 'dead']).map((loss) =>
        field(`${titled(loss)} already`, amountBox(entry.starts?.[loss], set('starts', loss), {placeholder: 0})))),
    tick('Lying in ambush', isYes(entry.hidden), (is) => set('hidden')(is || undefined)),
  ];
}

/** @param {Editor} editor @param {Thing} troop */
export function troopForm(editor, troop) {
  const {draft, vocabulary} = editor;
  const {kind, entry, inherited} = troop;
  const set = setterFor(draft, troop);
  const traits = listOf(entry.traits ?? inherited.traits).flatMap((text) => String(text).split(/\s*[,;]\s*/));
  const setTraits = (/** @type {string[]} */ list) => set('traits')(list.length > 0 || inherited.traits ? list : undefined);
  const models = [...new Set(vocabulary.types.map(({name}) => name))].filter((name) => kind !== 'type' || name !== troop.name);
  return panel(kind === 'type' ? 'Troop type' : titled(kind),
    h('div.fields', null,
      nameField(editor, troop),
      kind !== 'hero' && field(isStructure(troop) ? 'Crew' : 'How many', amountBox(entry.count, set('count'), {placeholder: inherited.count, title: 'A number, or dice such as 3d10'})),
      field('Based on', menu(entry.like, [['', 'nothing'], ...models], (like) => draft.change([setting(troop, ['like'], like)]))),
      field('Level', amountBox(entry.level, set('level'), {placeholder: inherited.level ?? 'by training'})),
      kind !== 'hero' && formationFields(editor, troop),
      kind === 'type' && field('Points for each', numberBox(entry.cost, set('cost'), {min: 0, placeholder: inherited.cost}))),
    wordFields(draft, vocabulary, troop),
    h('div.row', null,
      tick('Shield', isYes(entry.shield ?? inherited.shield), (is) => set('shield')(is === isYes(inherited.shield) ? undefined : is)),
      withChosen(mainWords(vocabulary, 'traits').map(({name}) => name), traits).map((trait) =>
        tick(titled(trait), holds(traits, trait), (is) => setTraits(toggled(traits, trait, is))))),
    kind === 'hero' && commandFields(editor, troop),
    h('div', null,
      kind !== 'type' && foldout('Place and arrival', ...outsetFields(editor, troop)),
      foldout('Standing orders', ...ordersForm(editor, troop)),
      foldout('State a system’s own numbers', statForms(editor, troop, kind === 'hero' ? ['unit', 'hero'] : 'unit'))),
    h('div.row', null, button('Duplicate', () => editor.add(troop.path.slice(0, -1), {copy: troop.path})), removeButton(editor, troop)));
}
