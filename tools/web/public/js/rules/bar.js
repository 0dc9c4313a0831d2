// The strip above a ruleset: its name, whether it is saved, and what can be done with it.
/** @import {Reading} from './types.js' */
/** @import {HouseRule} from './house-rule.js' */
/** @import {Draft} from '../battle/draft.js' */
import {catalog, filesOfKind} from '../battle/catalog.js';
import {goTo, opening, param, remember} from '../lib/address.js';
import {button, menu, notice, signButton} from '../lib/controls.js';
import {choose} from '../lib/dialog.js';
import {h, redraw} from '../lib/view.js';
import {makeHouseRule} from './additions.js';
import {titleOf} from './guide.js';
import {placeLink} from './place.js';

// Its troops are only described, so a change to any system's tables tells.
const usualExample = 'river-ford.yaml';

/** @param {?Draft} draft @returns {[string, string][]} Each as KIND:NAME, with the usual one first. */
function battleChoices(draft) {
  const examples = catalog.folder.examples.filter(({kind}) => kind === 'battle')
    .sort((a, b) => Number(b.name === usualExample) - Number(a.name === usualExample));
  /** @type {[string, string][]} */
  const all = [
    ...draft ? [/** @type {[string, string]} */ ([Object.entries(draft.source)[0].join(':'), draft.name])] : [],
    ...examples.map(({name, title}) => /** @type {[string, string]} */ ([`example:${name}`, `${title || name} (example)`])),
    ...filesOfKind('battle').map(({name, title}) => /** @type {[string, string]} */ ([`file:${name}`, title || name])),
  ];
  return all.filter(([value], index) => all.findIndex(([other]) => other === value) === index);
}

/** @param {Reading} reading @param {?Draft} draft */
function comparing({id, guide, house}, draft) {
  const choices = battleChoices(draft);
  const battle = param('on') || choices[0]?.[0];
  async function compare() {
    await house?.sync();
    const isReady = !house?.waiting.length
      || await choose('Some changes are not saved', 'The comparison would leave them out.', {go: 'Compare without them'});
    const [, kind, name] = /^(\w+):(.*)$/.exec(battle) ?? [];
    if (isReady) goTo('compare', {...param(kind) === name ? {} : opening({[kind]: name}), ruleset: [guide.parent?.id ?? '', id]});
  }
  const pick = (/** @type {string} */ on) => {
    remember({on});
    redraw();
  };
  return guide.parent?.id && battle && h('div.row.comparing', null,
    button(`Compare with ${guide.parent.title}`, compare, {class: 'primary'}),
    h('label.row', null, 'in', menu(battle, choices, pick, {'aria-label': 'Battle to compare them in'})));
}

/** @param {HouseRule} house */
export function unsavedNotice(house) {
  const stuck = house.waiting.filter(({refusal}) => refusal || house.trouble || !house.guide);
  return stuck.length > 0 && h('div.unsaved', {class: house.trouble && 'urgent'}, notice('warning',
    h('div', null, house.trouble ? `${house.trouble} These changes are kept in this browser, and will be saved as soon as they can be.`
      : 'These changes are not saved:'),
    stuck.map(({path, refusal}) => h('div', null, titleOf(path.slice(0, 3).join('.')), refusal && `: ${refusal}`, ' ',
      button('Discard', () => house.discard(path), {class: 'quiet'})))));
}

/** @param {Reading} reading @param {?Draft} draft */
export function rulesBar(reading, draft) {
  const {guide, house} = reading;
  const {parent} = guide;
  return h('div.stack.rules-bar', null,
    h('div.spread', null,
      h('div', null, h('h1', null, guide.title),
        parent && h('small', null, 'A house rule of ', parent.id ? placeLink({ruleset: parent.id}, parent.title) : parent.title),
        house && h('small', null, `${house.file} · `, h('span', {role: 'status'}, house.waiting.length > 0 ? 'Not saved yet' : 'Saved'))),
      h('div.row', null,
        house && signButton('↶', 'Undo', () => house.travel('past'), {disabled: !house.canTravel('past')}),
        house && signButton('↷', 'Redo', () => house.travel('future'), {disabled: !house.canTravel('future')}),
        button(house ? 'Make another from this' : 'Make a house rule', () => makeHouseRule(reading), {class: !parent && 'primary'}))),
    guide.about && h('p', null, guide.about),
    comparing(reading, draft));
}
