// The two orders of battle, and adding to them.
/** @import {Thing, TroopType} from '../types.js' */
/** @import {Editor} from './editor.js' */
import {rulesetTitle} from '../battle/catalog.js';
import {listOf, namesOf} from '../battle/document.js';
import {vocabularyOf} from '../battle/words.js';
import {button, sideClass, textBox} from '../lib/controls.js';
import {dialog} from '../lib/dialog.js';
import {fold, men, same, sum, titled} from '../lib/format.js';
import {h} from '../lib/view.js';

const usualCount = 100;
const mostTypesListed = 300;
/** @type {TroopType} */
const plain = {name: 'troops', from: null, entry: {}, inherited: {}, description: 'describe your own', count: null};

/** @param {TroopType[]} types @returns {Promise<?TroopType>} */
function pickType(types) {
  let search = '';
  return dialog('Add troops', (close, refresh) => {
    const all = [...types.filter(({from}) => from === 'file'), plain, ...types.filter(({from}) => from !== 'file')]
      .filter((type) => fold(type.name + type.description).includes(fold(search)));
    const found = all.slice(0, mostTypesListed);
    return [
      textBox(search, (text) => {
        search = text;
        refresh();
      }, {type: 'search', placeholder: 'Search by name or arms', 'aria-label': 'Search'}),
      h('div.type-list', null, found.length === 0 && h('p.faint', null, 'No troop type matches.'),
        [...new Set(found.map((type) => type.from))].map((from) => h('section', null,
          h('h3', null, from === 'file' ? 'Your own' : from ? `From ${rulesetTitle(from)}` : 'For any system'),
          h('div.links', null, found.filter((type) => type.from === from).map((type) =>
            button([h('strong', null, titled(type.name)), h('small', null, type.description)], () => close(type), {class: 'file-link'}))))),
        all.length > found.length && h('p.faint', null, `Search to find the other ${men(all.length - found.length)}.`)),
    ];
  }, 'wide');
}

/** @param {Editor} editor @param {Thing} side */
async function addTroops(editor, side) {
  const type = await pickType((await vocabularyOf(editor.draft).catch(() => editor.vocabulary)).types);
  if (!type) return;
  const value = {name: titled(type.name), like: type === plain ? undefined : type.name, count: type.entry.count ?? type.inherited.count ?? usualCount};
  await editor.add([...side.path, 'units'], {value});
}

/** @param {Editor} editor @param {Thing} side */
function addHero(editor, side) {
  const army = editor.army(side.side);
  const led = army.flatMap(({entry}) => listOf(entry.leads));
  const isLed = (/** @type {string} */ name) => led.some((other) => same(other, name));
  const free = army.filter(({kind, name}) => kind === 'unit' && !isLed(name)).flatMap(namesOf).find((name) => !isLed(name));
  return editor.add([...side.path, 'heroes'], {value: {name: 'Captain', level: 5, leads: free}});
}

/** @param {Editor} editor @param {Thing} thing @param {string} figure @param {string} about */
export function listing(editor, thing, figure, about) {
  return button([h('strong', null, thing.name), h('span.count', null, figure), h('small', null, about)],
    () => editor.select(thing), {class: 'troop', 'aria-pressed': editor.isSelected(thing), title: about});
}

/** @param {Editor} editor @param {Thing} side */
function armyView(editor, side) {
  const army = editor.army(side.side);
  const isLeftOut = (/** @type {string} */ name) => listOf(editor.battle.without).some((other) => same(other, name));
  const present = (/** @type {Thing} */ troop) => (isLeftOut(troop.name) ? 0 : namesOf(troop).filter((name) => !isLeftOut(name)).length);
  const figure = (/** @type {Thing} */ troop) => (present(troop) === 0 ? 'left out'
    : `${present(troop) > 1 ? `${present(troop)} × ` : ''}${troop.kind === 'hero' ? '★' : men(troop.count ?? 0)}`);
  return h('section.panel.army', {class: sideClass(side.side), 'aria-label': side.name},
    h('h2', null, side.name, h('small', null, `${men(sum(army.map((troop) => (troop.count ?? 0) * present(troop))))} strong`)),
    h('div', null, army.map((troop) => listing(editor, troop, figure(troop), troop.description))),
    h('div.row', null,
      button('Add troops', () => addTroops(editor, side), {class: army.length === 0 && 'primary'}),
      button('Add hero', () => addHero(editor, side))));
}

/** @param {Editor} editor */
export function armyViews(editor) {
  return editor.all('side').map((side) => armyView(editor, side));
}
