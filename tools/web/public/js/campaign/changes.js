// The changes to a campaign that need a form of their own.
/** @import {Campaign, Entry, Shown, Vocabulary} from '../types.js' */
import {rulesetTitle, usableRulesets} from '../battle/catalog.js';
import {ask, messageOf} from '../lib/api.js';
import {button, facts, field, form, formMenu, menu, notice, switcher} from '../lib/controls.js';
import {dialog} from '../lib/dialog.js';
import {h} from '../lib/view.js';

/** @typedef {(command: string, members: Entry) => Promise<void>} Change */

/** @param {Campaign} campaign @param {Change} change */
export async function recruit({units}, change) {
  /** @type {Vocabulary} */
  const {types} = await ask('vocabulary');
  let kind = 'men';
  let error = '';
  dialog('Recruit', (close, refresh) => form(({level, ...members}) => {
    change('recruit', {...members, hero: kind === 'hero', with: level ? `level=${level}` : null}).then(close, (refusal) => {
      error = messageOf(refusal);
      refresh();
    });
  }, {class: 'stack'},
  switcher('Kind', kind, [['men', 'More men'], ['unit', 'A new unit'], ['hero', 'A hero']], (chosen) => {
    kind = chosen;
    refresh();
  }),
  h('div.fields', {key: kind},
    kind === 'men' ? field('Unit', formMenu('unit', units.filter((unit) => !unit.hero).map((unit) => unit.label ?? unit.name))) : [
      field('Name', h('input', {name: 'unit', required: true})),
      field('Side', formMenu('side', [...new Set(units.map((unit) => unit.side))])),
      field('Based on', formMenu('like', types.map((type) => type.name)))],
    kind === 'hero' ? field('Level', h('input', {name: 'level', type: 'number', min: 0}))
      : field('How many', h('input', {name: 'count', type: 'number', min: 1, required: true}))),
  error && notice('error', error),
  h('button.primary', null, 'Recruit')));
}

/** @param {{before: ?Shown, after: Shown}} preview */
function previewTable({before, after}) {
  const sheet = (/** @type {?Shown} */ shown, /** @type {number} */ index) =>
    h('td', null, facts(Object.fromEntries((shown?.units[index].sheet ?? []).map((line) => [line.name, line.text]))));
  return h('div.type-list', null, h('table.preview', null,
    h('tr', null, ['Unit', `Now: ${rulesetTitle(before?.ruleset ?? '')}`, `After: ${rulesetTitle(after.ruleset)}`].map((title) => h('th', null, title))),
    after.units.map((unit, index) => h('tr', null, h('th', {scope: 'row'}, unit.name), sheet(before, index), sheet(after, index)))));
}

/** @param {string} file @param {Campaign} campaign @param {Change} change */
export async function switchRules(file, campaign, change) {
  const others = usableRulesets().filter(({name}) => name !== campaign.ruleset);
  const previewOf = (/** @type {string} */ ruleset) => ask('campaign/switch', {campaign: file, ruleset, 'dry-run': true, trials: 0})
    .then((answer) => ({ruleset, view: previewTable(answer)}), (error) => ({ruleset, view: notice('error', messageOf(error))}));
  let preview = await previewOf(others[0]?.id);
  const isWanted = await dialog('Switch the rules', (close, refresh) => [
    field('Switch to', menu(preview.ruleset, others.map(({id, title}) => [id, title]), async (ruleset) => {
      preview = await previewOf(ruleset);
      refresh();
    })),
    preview.view,
    h('div.row', null, button('Switch', () => close(true), {class: 'primary'}), h('small', null, 'Head counts carry over. Nothing has changed yet.')),
  ], 'wide');
  if (isWanted) await change('switch', {ruleset: preview.ruleset, trials: 0});
}
