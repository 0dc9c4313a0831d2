// The two orders of battle, and adding to them.
/** @import {Entry, TroopType} from '../types.js' */
/** @import {Editor} from './editor.js' */
import {rulesetTitle} from '../battle/catalog.js';
import {armyOf, freeName, inheritedBy, listOf, namesOf} from '../battle/document.js';
import {describe} from '../battle/words.js';
import {button, sideClass, textBox} from '../lib/controls.js';
import {dialog} from '../lib/dialog.js';
import {fold, men, sum, titled} from '../lib/format.js';
import {h} from '../lib/view.js';

const usualCount = 100;

/** @param {Editor} editor @param {Entry} troop @returns {Entry} */
function whole(editor, troop) {
  return {...inheritedBy(troop, editor.battle, editor.vocabulary.types), ...troop};
}

/** @param {Editor} editor @returns {Promise<?TroopType>} */
function pickType(editor) {
  let search = '';
  const plain = {name: 'troops', from: null, entry: {}};
  return dialog('Add troops', (close, refresh) => {
    const about = (/** @type {TroopType} */ type) =>
      (type === plain ? 'describe your own' : describe(whole(editor, type.entry), editor.vocabulary));
    const found = [plain, ...editor.vocabulary.types].filter((type) => fold(type.name + about(type)).includes(fold(search)));
    return [
      textBox(search, (text) => {
        search = text;
        refresh();
      }, {type: 'search', placeholder: 'Search by name or arms', 'aria-label': 'Search'}),
      h('div.type-list', null, found.length === 0 && h('p.faint', null, 'No troop type matches.'),
        [...new Set(found.map((type) => type.from))].map((from) => h('section', null,
          h('h3', null, from === 'file' ? 'From this battle' : from ? `From ${rulesetTitle(from)}` : 'For any system'),
          h('div.links', null, found.filter((type) => type.from === from).map((type) =>
            button([h('strong', null, titled(type.name)), h('small', null, about(type))], () => close(type), {class: 'file-link'})))))),
    ];
  }, 'wide');
}

/** @param {Editor} editor @param {Entry} side @param {'units' | 'heroes'} list @param {Entry} troop */
export function enlist(editor, side, list, troop) {
  editor.draft.edit((battle) => {
    troop.name = freeName(battle, troop.name);
    side[list] = [...listOf(side[list]), troop];
  });
  editor.select(troop);
}

/** @param {Editor} editor @param {Entry} side */
async function addTroops(editor, side) {
  const type = await pickType(editor);
  if (!type) return;
  const like = type.entry.name === undefined ? {} : {like: type.name};
  enlist(editor, side, 'units', {name: titled(type.name), ...like, count: whole(editor, type.entry).count ?? usualCount});
}

/** @param {Editor} editor @param {Entry} side */
function addHero(editor, side) {
  const [first] = listOf(side.units);
  enlist(editor, side, 'heroes', {name: 'Captain', level: 5, ...(first && {leads: namesOf(first)[0]})});
}

/** @param {Editor} editor @param {Entry} side @param {number} index */
function armyView(editor, side, index) {
  const isHero = (/** @type {Entry} */ troop) => listOf(side.heroes).includes(troop);
  const countOf = (/** @type {Entry} */ troop) => (isHero(troop) ? 1 : Number(whole(editor, troop).count) || 0);
  const army = armyOf(side);
  return h('section.panel.army', {class: sideClass(index), 'aria-label': String(side.name)},
    h('h2', null, String(side.name ?? ''), h('small', null, `${men(sum(army.map((troop) => countOf(troop) * namesOf(troop).length)))} strong`)),
    h('div', null, army.map((troop) => button([
      h('strong', null, String(troop.name ?? '')),
      h('span.count', null, isHero(troop) ? '★' : `${troop.copies > 1 ? `${troop.copies} × ` : ''}${men(countOf(troop))}`),
      h('small', null, describe(whole(editor, troop), editor.vocabulary)),
    ], () => editor.select(troop), {class: 'troop', 'aria-pressed': editor.selected === troop}))),
    h('div.row', null,
      button('Add troops', () => addTroops(editor, side), {class: army.length === 0 && 'primary'}),
      button('Add hero', () => addHero(editor, side))));
}

/** @param {Editor} editor */
export function armiesView(editor) {
  return h('div.armies-list', null, listOf(editor.battle.sides).map((side, index) => armyView(editor, side, index)));
}
