// All that can be done to one unit or hero of the roster.
/** @import {Vocabulary} from '../types.js' */
/** @import {CommandForm} from './command-dialog.js' */
/** @import {Ledger} from './ledger.js' */
/** @import {Member} from './types.js' */
import {rulesetTitle} from '../battle/catalog.js';
import {field, foldout, formMenu, switcher, textBox} from '../lib/controls.js';
import {counted, men, titled} from '../lib/format.js';
import {h} from '../lib/view.js';
import {commandDialog} from './command-dialog.js';
import {Description, setting, typeMenu} from './description.js';
import {woundsOf} from './parts.js';
import {describedLike} from './recruiting.js';

/** @param {Ledger} ledger @param {Member} member @param {Vocabulary} vocabulary @returns {(refresh: () => void) => CommandForm} */
function changeForm(ledger, member, vocabulary) {
  const {ruleset} = ledger.campaign;
  const description = new Description(vocabulary, member.described, false);
  // His wounds are on the sheet too, but only battle and rest change them.
  const lines = member.sheet.filter((line) => !member.lasting.some(({name}) => name === line.name));
  const stated = Object.fromEntries(lines.map((line) => [line.name, line.stated ? line.text : '']));
  const numbers = {...stated};
  let {name} = member;
  let like = '';
  let describing = Promise.resolve();
  return (refresh) => {
    const baseOn = (/** @type {string} */ type) => {
      like = type;
      describing = describing.catch(() => {}).then(async () => {
        const {words, level, shield, traits} = type ? await describedLike(ledger, type) : member.described;
        description.base = {...member.described, words, level, shield, traits};
        refresh();
      });
    };
    return {
      action: 'Make the change',
      command: 'change',
      fields: [
        h('div.fields', null,
          field('Name', textBox(name, (text) => (name = text), {required: true})),
          field('Remake as', typeMenu(vocabulary.types, like, 'no other type', baseOn))),
        description.view(refresh, member.hero ? ledger.membersOf(member.side) : null),
        foldout(`State its numbers under ${rulesetTitle(ruleset)}`, h('div.fields.three.description', null, lines.map((line) =>
          field(titled(line.name), textBox(numbers[line.name], (text) => (numbers[line.name] = text.trim()), {placeholder: line.stated ? 'by its words' : line.text}))))),
      ],
      async members() {
        await describing;
        const set = [
          ...name.trim() === member.name ? [] : [setting('name', name.trim())],
          ...like ? [setting('like', like)] : [],
          ...description.settings,
          ...Object.keys(numbers).filter((key) => numbers[key] !== stated[key]).map((key) => `stats.${ruleset}.${key}=${numbers[key]}`),
        ];
        if (set.length === 0) throw new Error('Nothing is altered yet.');
        return {set};
      },
    };
  };
}

/** @param {Ledger} ledger @param {Member} member @returns {Record<string, false | CommandForm>} False where there can be none. */
function plainForms(ledger, member) {
  const count = (/** @type {?number} */ max) => field('How many', h('input', {name: 'count', type: 'number', min: 1, max, required: true}));
  const partners = ledger.membersOf(member.side).filter((other) => !other.hero && other.label !== member.label);
  const factions = ledger.campaign.factions.map(({name}) => name).filter((name) => name !== member.side);
  /** @type {(action: string, command: string, about: string, ...fields: import('../lib/view.js').Leaf[]) => CommandForm} */
  const plain = (action, command, about, ...fields) => ({action, command, fields: [h('p', null, about), h('div.fields', null, fields)], members: (typed) => typed});
  return {
    Reinforce: !member.hero && plain('Add the men', 'recruit', 'The recruits are armed and trained like the rest.', count(null)),
    Split: member.count > 1 && member.standing > 0 && plain('Split the unit', 'split', `Some of the ${men(member.standing)} who are standing become a new unit.`,
      count(Math.min(member.standing, member.count - 1)), field('The new unit’s name', h('input', {name: 'as', required: true}))),
    Merge: !member.hero && partners.length > 0 && plain('Merge the units', 'merge', 'All its men, the wounded too, join another unit and take its arms and training.',
      field('Into', formMenu('into', partners.map(({label, name}) => [label, name])))),
    Transfer: factions.length > 0 && plain('Change sides', 'transfer', `${member.name} will leave ${member.side}, and any command there.`,
      field('To', formMenu('side', factions))),
    Disband: plain(`Disband ${member.name}`, 'disband', `${member.name} will leave the roster, and stay in the record of past battles. Undo takes this back.`),
  };
}

/** @param {Member} member */
function particulars(member) {
  const {side, count, standing, record} = member;
  const service = record.battles > 0 && `${counted(record.battles, 'battle')}, ${count > 1 ? `lost ${men(record.lost)}, ` : ''}felled ${men(record.dealt)}`;
  return h('p.faint', null, [side, count > 1 && `${men(standing)} of ${men(count)} standing`, woundsOf(member), service].filter(Boolean).join(' · '));
}

/** @param {Ledger} ledger @param {Member} opened */
export async function memberDialog(ledger, opened) {
  const change = changeForm(ledger, opened, await ledger.vocabulary());
  let chosen = 'Change';
  await commandDialog(ledger, opened.name, (refresh) => {
    const member = ledger.campaign.units.find(({name, side}) => name === opened.name && side === opened.side) ?? opened;
    /** @type {Record<string, false | CommandForm>} */
    const forms = {Change: change(refresh), ...plainForms(ledger, member)};
    const form = forms[chosen] || change(refresh);
    const choose = (/** @type {string} */ name) => {
      chosen = name;
      refresh();
    };
    return {
      ...form,
      fields: [
        particulars(member),
        switcher('What to do', chosen, Object.keys(forms).filter((name) => forms[name]), choose),
        h('div.stack', {key: form.command}, form.fields),
      ],
      members: async (typed) => ({unit: member.label, ...await form.members(typed)}),
    };
  }, 'roomy');
}
