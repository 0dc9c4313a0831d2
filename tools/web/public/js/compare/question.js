// The question being asked, which lives in the address, and the fields that change it.
/** @import {Vocabulary} from '../types.js' */
/** @import {Changes} from '../lib/address.js' */
/** @import {Draft} from '../battle/draft.js' */
import {usableRulesets} from '../battle/catalog.js';
import {listOf} from '../battle/document.js';
import {troopKinds} from '../battle/words.js';
import {address, param} from '../lib/address.js';
import {field, menu, panel, tick} from '../lib/controls.js';
import {men} from '../lib/format.js';
import {h} from '../lib/view.js';

const trialChoices = [200, 1000, 2000, 10000, 100000];
const trials = () => Number(param('trials')) || 1000;

/** @param {Draft} draft */
function unitsOf(draft) {
  return listOf(draft.battle?.sides).flatMap((side) => listOf(side.units));
}

/** @param {Draft} draft */
function chosenUnit(draft) {
  return unitsOf(draft).find((unit) => String(unit.name) === param('unit')) ?? unitsOf(draft).at(-1) ?? {};
}

/** @param {Draft} draft A sweep or a search fights many times over, so it starts with the file's own ruleset alone. */
function chosenRulesets(draft) {
  const listed = address().params.getAll('ruleset');
  const usual = usableRulesets().filter((ruleset) => ruleset.id === draft.rulesetId || (ruleset.compare && !(param('mode') && draft.rulesetId)));
  return listed.length > 0 ? listed : usual.map((ruleset) => ruleset.id);
}

/** @param {Draft} draft */
function sweepOf(draft) {
  const unit = chosenUnit(draft);
  const step = Math.max(1, Math.round((Number(unit.count) || 100) / 4));
  const what = param('what') || 'count';
  const usual = {count: `${2 * step}..${8 * step}:${step}`, level: '0..10:2', gap: '0..400:100'}[what] ?? '';
  return {what, path: what === 'gap' ? 'field.gap' : `${unit.name}.${what}`, values: param('values') || usual};
}

/** @param {Draft} draft */
export function questionFor(draft) {
  const members = {seed: param('seed'), trials: trials(), ruleset: address().params.getAll('ruleset')};
  if (param('mode') === 'balance') {
    return {route: 'balance', members: {...members, ruleset: chosenRulesets(draft), unit: String(chosenUnit(draft).name)}};
  }
  const {path, values} = sweepOf(draft);
  return {route: 'compare', members: {...members, vary: param('mode') === 'sweep' ? `${path}=${values}` : null}};
}

/** @param {string} name @param {string} value @param {(changes: Changes) => void} change */
function settledBox(name, value, change) {
  return h('input', {value, onchange: (/** @type {any} */ event) => change({[name]: event.target.value.trim()})});
}

/** @param {Draft} draft @param {Vocabulary} vocabulary @param {(changes: Changes) => void} change */
export function questionFields(draft, vocabulary, change) {
  const {what, values} = sweepOf(draft);
  const isSweep = param('mode') === 'sweep';
  const vary = (/** @type {string} */ kind) => change({what: kind, values: vocabulary.words[kind]?.join(',')});
  return param('mode') && h('div.fields.three', null,
    field('Unit', menu(chosenUnit(draft).name, unitsOf(draft).map((unit) => String(unit.name)), (unit) => change({unit}))),
    isSweep && field('Vary', menu(what, [['count', 'how many'], 'level', ...troopKinds(vocabulary), ['gap', 'metres between lines']], vary)),
    isSweep && field('Values (a list, or first..last:step)', settledBox('values', values, change)));
}

/** @param {Draft} draft @param {(changes: Changes) => void} change */
export function effortFields(draft, change) {
  const chosen = chosenRulesets(draft);
  return panel('Systems',
    h('div', null, usableRulesets().map(({id, title}) => tick(title, chosen.includes(id),
      (is) => change({ruleset: is ? [...chosen, id] : chosen.filter((other) => other !== id)}), {disabled: String(chosen) === id}))),
    h('div.fields', null,
      field('Battles each', menu(trials(), trialChoices.map((count) => [String(count), men(count)]), (count) => change({trials: count}))),
      field('Seed', settledBox('seed', param('seed'), change))));
}
