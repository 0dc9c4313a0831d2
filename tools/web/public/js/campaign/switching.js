// A change of rules or of their options, shown before it is made.
/** @import {Entry, Rule} from '../types.js' */
/** @import {Ledger} from './ledger.js' */
/** @import {Member} from './types.js' */
import {findRuleset, ruleBook, rulesetChoices, rulesetTitle} from '../battle/catalog.js';
import {isYes} from '../battle/document.js';
import {messageOf} from '../lib/api.js';
import {button, facts, field, foldout, menu, notice, textBox, warningsNotice} from '../lib/controls.js';
import {men, titled, valueText} from '../lib/format.js';
import {h} from '../lib/view.js';
import {commandDialog} from './command-dialog.js';

/** @typedef {{ruleset: string, units: Member[]}} Sheets */

/** @param {{before: ?Sheets, after: Sheets, worth: {before: ?number, after: ?number}[]}} preview */
function previewTable({before, after, worth}) {
  /** @param {Member | undefined} unit @param {?number} plainMen */
  const sheet = (unit, plainMen) => h('td', null,
    facts(Object.fromEntries((unit?.sheet ?? []).map((line) => [line.name, line.text]))),
    unit?.inferred && h('small', null, unit.inferred.text),
    plainMen !== null && h('strong', null, `One is worth about ${men(plainMen)} plain ${plainMen === 1 ? 'man' : 'men'}`));
  return h('table.preview', null,
    h('tr', null, ['Unit', `Now: ${rulesetTitle(before?.ruleset ?? '')}`, `After: ${rulesetTitle(after.ruleset)}`].map((title) => h('th', null, title))),
    after.units.map((unit, index) => unit.dead < unit.count && h('tr', null, h('th', {scope: 'row'}, unit.label),
      sheet(before?.units[index], worth[index].before), sheet(unit, worth[index].after))));
}

/** @param {Rule} option @param {string | undefined} value @param {unknown} held By the campaign. @param {(value: string) => void} set */
function optionField({name, about, facts: {type, value: usual}, values}, value, held, set) {
  const now = valueText(held ?? (type === 'bool' ? isYes(usual) : usual));
  const words = type === 'bool' ? ['yes', 'no'] : type === 'word' && values;
  return field(titled(name), words ? menu(value, [['', `(${now})`], ...words], set) : textBox(value, set, {placeholder: now}), about);
}

/** @param {Ledger} ledger */
export async function switchRules(ledger) {
  const {ruleset: present, house_rules: held} = ledger.campaign;
  const choices = [...rulesetChoices(), ...held.filter((name) => !findRuleset(name)).map((name) => /** @type {[string, string]} */ ([name, name]))];
  let ruleset = (choices.find(([id]) => id !== (findRuleset(present)?.id ?? present)) ?? choices[0])[0];
  /** @type {Record<string, string>} */
  let options = {};
  /** @type {{answer?: any, error?: string, rules: Rule[], version?: string}} */
  let preview = {rules: []};
  let isWeighing = false;
  let looking = Promise.resolve();
  const members = () => ({ruleset, trials: 0, option: Object.entries(options).filter(([, value]) => value).map((pair) => pair.join('='))});
  /** @param {Entry} [more] */
  const look = (more) => (looking = looking.then(async () => {
    const {version} = ledger.campaign;
    const rules = await ruleBook(ruleset).then((book) => book.options, () => []);
    preview = await ledger.ask('switch', {...members(), 'dry-run': true, ...more})
      .then((answer) => ({answer, rules, version}), (error) => ({error: messageOf(error), rules, version}));
    isWeighing = false;
  }));
  await look();
  await commandDialog(ledger, 'Switch the rules', (refresh) => {
    const {answer, error, rules, version} = preview;
    if (version !== ledger.campaign.version) {
      preview.version = ledger.campaign.version;
      look().then(refresh);
    }
    const weigh = () => {
      isWeighing = true;
      refresh();
      look({trials: null}).then(refresh);
    };
    const warnings = answer && ledger.warnings.newAmong(answer.warnings).filter(({message}) => !message.includes('dry run'));
    return {
      action: 'Switch',
      command: 'switch',
      fields: [
        field('Switch to', menu(ruleset, choices, (id) => {
          [ruleset, options] = [id, {}];
          look().then(refresh);
        })),
        rules.length > 0 && foldout('Rule options', h('div.fields', {onchange: () => look().then(refresh)},
          rules.map((rule) => optionField(rule, options[rule.name], answer?.options[answer.ruleset]?.[rule.name], (value) => (options[rule.name] = value))))),
        warningsNotice(warnings),
        error ? notice('error', error) : h('div.previews', {tabindex: 0}, previewTable(answer)),
        h('div.row', null, button(isWeighing ? 'Weighing them…' : 'What is each worth?', weigh, {disabled: isWeighing}),
          h('small', null, 'Head counts and wounds carry over. Nothing has changed yet.')),
      ],
      members: () => looking.then(members),
    };
  }, 'wide');
}
