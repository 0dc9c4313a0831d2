// The two sides of the next battle: who marches, and against whom.
/** @import {Shown, TroopType} from '../types.js' */
/** @import {Plan} from './plan.js' */
/** @import {Member} from './types.js' */
import {button, field, menu, sideClass, signButton, switcher, textBox, tick} from '../lib/controls.js';
import {men, sum} from '../lib/format.js';
import {h} from '../lib/view.js';
import {typeMenu} from './description.js';
import {starred, woundsOf} from './parts.js';
import {battleSources} from './sources.js';

/** @typedef {(changes: Partial<Plan['chosen']>) => void} Choose */

/** @param {{name: string, hero: boolean, standing: number, description?: string}} unit @param {string} [remark] */
function troopLine(unit, remark) {
  return h('span.troop-line', null,
    h('strong', null, starred(unit)), h('span', null, !unit.hero && men(unit.standing)),
    h('small', null, unit.description), remark && h('small.wounds', null, remark));
}

/** @param {number} index @param {string} title @param {?number} strength @param {import('../lib/view.js').Child[]} children */
function armyPanel(index, title, strength, ...children) {
  return h('section.panel.faction', {class: sideClass(index), 'aria-label': title},
    h('div.spread', null, h('h2', null, title), strength !== null && h('small', null, `${men(strength)} strong`)), ...children);
}

/** @param {?Shown} shown @param {number} index */
const troopsOf = (shown, index) => shown?.units.filter(({side}) => side === shown.field.sides[index]) ?? [];

/** @param {?Shown} shown @param {number} index */
const strengthOf = (shown, index) => shown && sum(troopsOf(shown, index).map(({standing}) => Math.ceil(standing)));

/** @param {?Shown} shown @param {number} index */
const troopLines = (shown, index) => h('div.troop-lines', null, troopsOf(shown, index).map((unit) => troopLine(unit)));

/** @param {Plan} plan @param {string} side @param {Choose} choose */
function ticks(plan, side, choose) {
  /** @param {Member} member */
  const line = (member) => member.dead < member.count && tick(troopLine(member, member.standing === 0 && member.count > 1 ? 'Nobody is fit to fight' : woundsOf(member)),
    plan.marches(side, member), (marches) => choose(plan.ticked(side, member, marches)), {disabled: member.standing === 0, 'aria-label': member.label});
  const linesOf = (/** @type {string} */ faction) => h('div.troop-lines', null, plan.ledger.membersOf(faction).map(line));
  const allies = plan.factions.filter((name) => name !== plan.side && name !== plan.rival && plan.ledger.membersOf(name).length > 0);
  return [linesOf(side), h('div', null, allies.map((name) => {
    const joined = plan.ledger.membersOf(name).filter((member) => plan.marches(side, member)).length;
    return h('details', {key: name}, h('summary', null, `Allies from ${name}`, joined > 0 && h('strong', null, ` · ${joined} ticked`)), linesOf(name));
  }))];
}

/** @param {Plan} plan @param {TroopType[]} types @param {Choose} choose */
function typeFields({chosen: {troops, enemyName}}, types, choose) {
  /** @param {number} index @param {{type?: string, count?: string}} changes */
  const alter = (index, changes) => choose({troops: troops.map((row, at) => (at === index ? {...row, ...changes} : row))});
  return [
    field('Called', textBox(enemyName, (name) => choose({enemyName: name}))),
    h('div.stack', null, troops.map(({type, count}, index) => h('div.type-row', null,
      field('Troop type', typeMenu(types, type, 'Choose…', (chosen) => alter(index, {type: chosen}))),
      field('How many', textBox(count, (typed) => alter(index, {count: typed}), {type: 'number', min: 1})),
      signButton('×', 'Remove these troops', () => choose({troops: troops.filter((_, at) => at !== index)}))))),
    h('div.row', null, button('Add troops', () => choose({troops: [...troops, {type: '', count: '100'}]}))),
  ];
}

/** @param {Plan} plan @param {?Shown} shown @param {TroopType[]} types @param {Choose} choose */
export function newArmies(plan, shown, types, choose) {
  const {enemy, sourceSide} = plan.chosen;
  const sides = plan.sourceSides;
  const enemyFields = enemy === 'faction' ? plan.rival && [field('Against', menu(plan.rival, plan.rivals, (faction) => choose({faction}))), ...ticks(plan, plan.rival, choose)]
    : enemy === 'types' ? [...typeFields(plan, types, choose), troopLines(shown, 1)]
    : [field('Battle', menu(plan.sourceFor('source'), battleSources(plan.draft), (source) => choose({source}))),
      field('Its side', menu(sides.includes(sourceSide) ? sourceSide : sides.at(-1), sides, (side) => choose({sourceSide: side}))),
      troopLines(shown, 1)];
  return h('div.pair', null,
    armyPanel(0, 'Who marches', strengthOf(shown, 0),
      field('Faction', menu(plan.side, plan.factions, (side) => choose({side}))), ...ticks(plan, plan.side, choose)),
    armyPanel(1, 'The enemy', strengthOf(shown, 1),
      switcher('The enemy is', enemy, [['faction', 'A faction'], ['battle', 'From a battle'], ['types', 'Troop types']], (kind) => choose({enemy: kind})),
      h('div.stack', {key: enemy}, enemyFields)));
}

/** @param {?Shown} shown */
export function preparedArmies(shown) {
  return shown && h('div.pair', null, shown.field.sides.map((side, index) => armyPanel(index, side, strengthOf(shown, index), troopLines(shown, index))));
}
