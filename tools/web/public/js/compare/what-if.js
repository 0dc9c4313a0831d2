// What if? One thing over a range of values, or one cause taken away, beside the battle as it stands.
/** @import {Desk, Question} from './types.js' */
/** @import {Draft} from '../battle/draft.js' */
import {troopKinds} from '../battle/words.js';
import {address, param} from '../lib/address.js';
import {button, field, menu, settledBox} from '../lib/controls.js';
import {h} from '../lib/view.js';
import {oddsView} from './odds.js';
import {chosenAmong, flagMembers, thingsIn, unitField} from './parts.js';

const causeFlags = () => address().params.getAll('flag');

/** @param {Draft} draft */
const troops = (draft) => thingsIn(draft, 'hero', 'unit');

/** @param {Desk} desk */
function sweepOf({draft, vocabulary}) {
  const troop = chosenAmong(troops(draft));
  const isHero = troop?.kind === 'hero';
  const step = Math.max(1, Math.round((troop?.count ?? 100) / 4));
  const what = param('what') || (isHero ? 'level' : 'count');
  const usual = {count: `${2 * step}..${8 * step}:${step}`, level: '0..10:2', gap: '0..400:100'}[what] ?? vocabulary.words[what]?.join(',');
  return {what, isHero, path: what === 'gap' ? 'field.gap' : `${troop?.name}.${what}`, values: param('values') || usual};
}

/** @param {Desk} desk */
function fields(desk) {
  const {draft, vocabulary, change} = desk;
  if (causeFlags().length > 0) {
    return h('div.row', null, button('Back to Why', () => change({mode: 'why'})), button('Vary something else', () => change({mode: 'sweep'})));
  }
  const {what, isHero, values} = sweepOf(desk);
  /** @type {import('../lib/controls.js').Choice[]} */
  const kinds = [['count', 'how many'], 'level', ...troopKinds(vocabulary), ['gap', 'metres between lines']];
  return h('div.question-fields', null,
    unitField(troops(draft), (unit) => change({unit, ...(what === 'count' && {what: null, values: null})})),
    field('Vary', menu(what, kinds.slice(isHero ? 1 : 0), (kind) => change({what: kind, values: null}))),
    field('Values (a list, or first..last:step)', settledBox(values, (text) => change({values: text}), {key: values})));
}

/** @type {Question} */
export const whatIf = {
  title: 'What if?',
  about: 'The battle as it stands, and with one thing changed, on the same dice.',
  route: 'compare',
  trials: 1000,
  members(desk) {
    if (causeFlags().length > 0) return {...flagMembers(causeFlags()), 'what-if': true};
    const {path, values} = sweepOf(desk);
    return {vary: `${path}=${values}`};
  },
  fields,
  view: (answer, desk) => oddsView(answer, desk, true),
};
