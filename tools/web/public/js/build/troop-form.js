// The form of a unit or hero.
/** @import {Entry} from '../types.js' */
/** @import {Editor} from './editor.js' */
import {armyOf, inheritedBy, isYes, listOf, namesOf} from '../battle/document.js';
import {button, field, foldout, menu, numberBox, panel, tick} from '../lib/controls.js';
import {same, titled} from '../lib/format.js';
import {h} from '../lib/view.js';
import {enlist} from './armies.js';
import {momentField, nameField, numberFields, removeButton, wordFields} from './common-fields.js';
import {statForms} from './declared.js';
import {setterFor} from './editor.js';
import {ordersForm} from './orders-form.js';

/** @param {unknown} chosen @param {string} word @param {boolean} isWanted */
function toggled(chosen, word, isWanted) {
  return [...listOf(chosen).filter((other) => !same(other, word)), ...(isWanted ? [word] : [])];
}

/** @param {unknown} chosen @param {string} word */
const holds = (chosen, word) => listOf(chosen).some((other) => same(other, word));

/** @param {Editor} editor @param {Entry} hero @param {string[]} units */
function commandFields({draft}, hero, units) {
  const set = setterFor(draft, hero);
  const lead = (/** @type {string[]} */ led) => set('leads')(led.length > 1 ? led : led[0]);
  return h('fieldset', null, h('legend', null, 'Commands'),
    h('div.row', null,
      tick('The whole army', isYes(hero.general), (is) => set('general')(is || undefined)),
      units.map((unit) => tick(unit, holds(hero.leads, unit), (is) => lead(toggled(hero.leads, unit, is)), {disabled: Boolean(hero.with)}))),
    !hero.leads && field('Fights beside', menu(hero.with, [['', 'nobody'], ...units], set('with'))));
}

/** @param {Editor} editor @param {Entry} troop @param {Entry} side @param {boolean} isHero */
function outsetFields(editor, troop, side, isHero) {
  const set = setterFor(editor.draft, troop);
  const inherited = inheritedBy(troop, editor.battle, editor.vocabulary.types);
  const structures = listOf(side.units).filter((other) => other !== troop &&
    !same(other.structure ?? inheritedBy(other, editor.battle, editor.vocabulary.types).structure ?? 'none', 'none'));
  return [
    h('div.fields', null,
      numberFields(['Metres east', 'Metres north'], troop.at, set('at')),
      field('Facing', menu(troop.facing, [['', 'the enemy'], 'north', 'east', 'south', 'west'], set('facing'))),
      !isHero && field('Ranks', numberBox(troop.ranks, set('ranks'), {min: 1, step: 1, placeholder: inherited.ranks ?? 'as usual'})),
      !isHero && field('Front, in metres', numberBox(troop.front, set('front'), {min: 1, placeholder: inherited.front ?? 'by its ranks'})),
      momentField('Arrives', troop.arrives, set('arrives')),
      field('Inside', menu(troop.inside, [['', 'nothing'], ...structures.flatMap(namesOf)], set('inside'))),
      field('Copies', numberBox(troop.copies, set('copies'), {min: 1, step: 1, placeholder: 1})),
      ...(isHero ? [] : ['wounded', 'dead']).map((loss) =>
        field(`${titled(loss)} already`, numberBox(troop.starts?.[loss], set('starts', loss), {min: 0, placeholder: 0})))),
    tick('Lying in ambush', isYes(troop.hidden), (is) => set('hidden')(is || undefined)),
  ];
}

/** @param {Editor} editor @param {Entry} troop */
export function troopForm(editor, troop) {
  const {draft, battle, vocabulary} = editor;
  const side = listOf(battle.sides).find((each) => armyOf(each).includes(troop));
  const isHero = listOf(side.heroes).includes(troop);
  const inherited = inheritedBy(troop, battle, vocabulary.types);
  const set = setterFor(draft, troop);
  const traits = troop.traits ?? inherited.traits;
  const setTraits = (/** @type {string[]} */ list) => set('traits')(list.length > 0 || inherited.traits ? list : undefined);
  const duplicate = () => enlist(editor, side, isHero ? 'heroes' : 'units', JSON.parse(JSON.stringify({...troop, at: undefined, general: undefined})));
  return panel(isHero ? 'Hero' : 'Unit',
    h('div.fields', null,
      nameField(editor, troop),
      !isHero && field('How many', numberBox(troop.count, set('count'), {min: 1, step: 1, placeholder: inherited.count})),
      field('Based on', menu(troop.like, [['', 'nothing'], ...vocabulary.types.map((type) => type.name)], set('like'))),
      field('Level', numberBox(troop.level, set('level'), {min: 0, max: 30, step: 1, placeholder: inherited.level ?? 'by training'}))),
    wordFields(draft, vocabulary, troop, inherited),
    h('div.row', null,
      tick('Shield', isYes(troop.shield ?? inherited.shield), (is) => set('shield')(is === isYes(inherited.shield) ? undefined : is)),
      vocabulary.words.traits.map((trait) => tick(titled(trait), holds(traits, trait), (is) => setTraits(toggled(traits, trait, is))))),
    isHero && commandFields(editor, troop, listOf(side.units).flatMap(namesOf)),
    h('div', null,
      foldout('Place and arrival', ...outsetFields(editor, troop, side, isHero)),
      foldout('Standing orders', ...ordersForm(editor, troop, side)),
      foldout('State a system’s own numbers', statForms(editor, troop, isHero ? ['unit', 'hero'] : 'unit'))),
    h('div.row', null, button('Duplicate', duplicate), removeButton(editor, troop)));
}
