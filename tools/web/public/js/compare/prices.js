// Prices: what one man of each type should cost, for a roster in the folder or for the battle's own troops.
/** @import {Vocabulary} from '../types.js' */
/** @import {Desk, Question} from './types.js' */
/** @import {Draft} from '../battle/draft.js' */
import {filesOfKind} from '../battle/catalog.js';
import {address, linkTo, param} from '../lib/address.js';
import {answerReport} from '../lib/answer.js';
import {ask} from '../lib/api.js';
import {field, foldout, menu, settledBox, tick} from '../lib/controls.js';
import {h} from '../lib/view.js';

// Far enough for bows and horses to tell.
const usualGap = '200';
const gap = () => param('gap') || usualGap;

/** @param {?Draft} draft The roster's file, or nothing for the battle's own troops. */
export function chosenRoster(draft) {
  return param('roster') || (draft ? '' : filesOfKind('roster')[0]?.name ?? '');
}

/** @param {string} file @returns {Promise<Vocabulary>} */
export function rosterVocabulary(file) {
  return ask('vocabulary', {battle: {include: [file]}});
}

/** @param {Vocabulary} vocabulary */
function typesOf(vocabulary) {
  const all = vocabulary.types.filter((type) => type.from === 'file').map((type) => type.name);
  const named = address().params.getAll('type').filter((name) => all.includes(name));
  return {all, named, chosen: named.length > 0 ? named : all};
}

/** @param {Desk<?Draft>} desk */
function fields({draft, vocabulary, change}) {
  const {all, chosen} = typesOf(vocabulary);
  /** @type {import('../lib/controls.js').Choice[]} */
  const rosters = [['', 'This battle’s troops'], ...filesOfKind('roster').map((file) => file.name)];
  return [
    h('div.question-fields', null,
      field('Roster', menu(chosenRoster(draft), rosters.slice(draft ? 0 : 1), (roster) => change({roster, type: null}))),
      field('Metres between lines', settledBox(gap(), (text) => change({gap: text})))),
    all.length > 2 && foldout('Choose among its types', h('div.type-ticks', null, all.map((name) => tick(name, chosen.includes(name),
      (is) => change({type: all.filter((other) => (other === name ? is : chosen.includes(other)))}),
      {disabled: chosen.length <= 2 && chosen.includes(name)})))),
  ];
}

/** @type {Question<?Draft>} */
export const prices = {
  title: 'Prices',
  about: 'What one man of each type should cost, found by fighting every pair of types.',
  route: 'price',
  trials: 200,
  members: ({vocabulary}) => ({set: `field.gap=${gap()}`, type: typesOf(vocabulary).named}),
  fields,
  view: (answer) => answerReport(answer),
};

// For the page that asks for a battle, since prices need none.
export function rosterShelf() {
  return filesOfKind('roster').length > 0 && h('section.roster-shelf.stack', null, h('h2', null, 'Price a roster, with no battle'),
    h('div.links', null, filesOfKind('roster').map((file) => h('a.file-link', {href: linkTo('compare', {mode: 'price', roster: file.name})},
      h('strong', null, file.title || file.name), h('small', null, 'What should each type cost?')))));
}
