// The dialogs that add something: a house rule, a row of a table, a modifier.
/** @import {GuideRule, Reading} from './types.js' */
/** @import {Child} from '../lib/view.js' */
/** @import {HouseRule} from './house-rule.js' */
import {catalog, refreshCatalog} from '../battle/catalog.js';
import {goTo} from '../lib/address.js';
import {ask, messageOf} from '../lib/api.js';
import {button, field, form, notice} from '../lib/controls.js';
import {dialog} from '../lib/dialog.js';
import {fileStem, same, titled} from '../lib/format.js';
import {h} from '../lib/view.js';
import {named, rowOf, titleOf} from './guide.js';

/**
 * Stays open, with what was typed, for as long as `accept` throws.
 * @param {string} title @param {string} action @param {Child[]} fields
 * @param {(values: Record<string, string>) => Promise<void>} accept
 */
function askUntilAccepted(title, action, fields, accept) {
  let refusal = '';
  let isBusy = false;
  return dialog(title, (close, refresh) => form(async (values) => {
    if (isBusy) return;
    isBusy = true;
    refusal = await accept(values).then(() => '', messageOf);
    isBusy = false;
    if (refusal) refresh();
    else close(null);
  }, {class: 'stack'}, ...fields, refusal && notice('error', refusal),
  h('div.row', null, h('button.primary', null, action), button('Cancel', () => close(null)))));
}

/** @param {HouseRule} house @param {string[]} path @param {unknown} value */
async function add(house, path, value) {
  await house.change(path, value);
  const refusal = house.waitingAt(path)?.refusal;
  if (!refusal) return;
  house.discard(path);
  throw new Error(refusal);
}

/** @param {Reading} parent */
export function makeHouseRule({id, guide}) {
  return askUntilAccepted('Make a house rule', 'Make it', [
    h('p', null, `It starts as ${guide.title}, and is kept in a small file of this folder that holds only what you change.`),
    field('Its name', h('input', {name: 'title', required: true})),
  ], async ({title}) => {
    await refreshCatalog();
    const name = fileStem(title);
    const file = `${name}.yaml`;
    if (catalog.rulesets.some((ruleset) => same(ruleset.name, name))) throw new Error(`There is a ruleset called ${name} already.`);
    const {text} = await ask('yaml/format', {document: {muster: 1, kind: 'ruleset', name, title, extends: id}});
    await ask('rules/guide', {file, text});
    await ask('files/write', {file, text});
    goTo('rules', {ruleset: `./${file}`});
  });
}

/** @param {HouseRule} house @param {GuideRule} table */
export function addRow(house, table) {
  const [[, ...headings], model = []] = table.table ?? [[]];
  const columns = headings.length > 0 ? headings : ['value'];
  const box = (/** @type {string} */ name, /** @type {number} */ index) =>
    h('input', {name, required: index === 0, placeholder: model[index] && `such as ${model[index]}`});
  return askUntilAccepted(`Add a row to ${titleOf(table.name)}`, 'Add', [
    h('div.fields', null, field('For', box('key', 0)), columns.map((heading, index) => field(titled(heading), box(`cell${index}`, index + 1)))),
  ], async (values) => {
    if (rowOf(table, values.key)) throw new Error(`There is a row for ${values.key} already.`);
    await add(house, ['tables', table.name, values.key], columns.map((_, index) => values[`cell${index}`]));
  });
}

/** @param {HouseRule} house @param {GuideRule} group */
export function addModifier(house, group) {
  // Only those of its own group, in which the actor and the target mean the same.
  const models = group.steps?.filter((modifier) => modifier.written?.when) ?? [];
  const copy = (/** @type {any} */ {target}) => {
    target.form.elements.when.value = target.value;
  };
  return askUntilAccepted(`Add a modifier to ${titleOf(group.name)}`, 'Add', [
    h('div.fields', null,
      field('Name', h('input', {name: 'name', required: true})), field('Adds', h('input', {name: 'add', required: true, placeholder: 'such as 2 or -1'}))),
    field('It applies', h('select', {onchange: copy}, h('option', {value: ''}, 'always, or as written below'),
      models.map(({name, written}) => h('option', {value: written?.when}, `whenever “${name}” does`)))),
    field('When', h('input.formula', {name: 'when', placeholder: 'always', spellcheck: 'false', autocapitalize: 'off'})),
    h('small', null, 'A condition can name any attribute or term, and join them with “and”, “or” and “not”.'),
    field('Why (optional)', h('input', {name: 'about'})),
  ], async ({name, ...modifier}) => {
    if (named(group.steps, name)) throw new Error(`There is a modifier called ${name} already.`);
    await add(house, ['modifiers', group.name, name], modifier);
  });
}
