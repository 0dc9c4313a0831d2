// One rule, with its formulas, its table or its steps.
/** @import {GuideRule, Piece, Reading} from './types.js' */
/** @import {Child, Leaf} from '../lib/view.js' */
import {ask} from '../lib/api.js';
import {button} from '../lib/controls.js';
import {dialog} from '../lib/dialog.js';
import {counted, titled} from '../lib/format.js';
import {report} from '../lib/report.js';
import {h} from '../lib/view.js';
import {entriesOf, inOrder, sections, titleOf, usersOf} from './guide.js';
import {entryProps, placeLink} from './place.js';

/** @param {Piece[]} pieces */
export function linked(pieces) {
  return pieces.map((piece) => (typeof piece === 'string' ? piece : placeLink({section: piece.section, entry: piece.entry}, piece.text)));
}

/** @param {GuideRule} rule */
function formulasView({formulas, values}) {
  const all = [...formulas, ...values ? [{key: ['one of'], text: [values.join(', ')]}] : []];
  return all.length > 0 && h('dl.formulas', null, all.map(({key, text}) => h('div', null, h('dt', null, linked(key)), h('dd', null, linked(text)))));
}

/** @param {string[][]} table @param {(row: string, column: number, text: string) => Child} [cellView] */
export function tableView([headings, ...rows], cellView = (_row, _column, text) => text) {
  return h('div.scroll', null, h('table', null,
    headings.length > 1 && h('tr', null, headings.map((heading) => h('th', null, titled(heading)))),
    inOrder(rows).map(([name, ...cells]) => h('tr', {key: name}, h('th', {scope: 'row'}, name),
      cells.map((cell, column) => h('td', null, cellView(name, column, cell)))))));
}

/** @param {string} tag @param {GuideRule} rule @param {Child} [title] */
export function heading(tag, {name, basis, change}, title = titleOf(name)) {
  return h(tag, null, title,
    basis && h('span.badge', {class: basis === 'supplied' && 'supplied'}, basis.replace('-', ' ')),
    change && h('span.badge.changed', null, change === 'dropped' ? 'removed' : change));
}

/** @param {GuideRule} rule @param {string} entry @param {Reading} reading @returns {Leaf[]} */
function body(rule, entry, reading, foldsSteps = false) {
  const steps = rule.steps && h('ol.steps', null, rule.steps.map((step) =>
    h('li', {...entryProps(`${entry}.${step.name}`), class: step.change}, heading('h4', step), body(step, `${entry}.${step.name}`, reading))));
  const was = rule.was && [formulasView(rule.was), rule.was.table && tableView(rule.was.table)];
  return [
    rule.about && h('p', null, rule.about),
    rule.change === 'dropped' && was ? null : formulasView(rule),
    rule.table && tableView(rule.table),
    was?.some(Boolean) && h('div.was', null, h('small', null, `In ${reading.guide.parent?.title}`), was),
    steps && foldsSteps ? h('details.aside', null, h('summary', null, 'Step by step'), steps) : steps,
  ];
}

/** @param {Reading} reading @param {string} section @param {string} name */
export function usersView({guide}, section, name) {
  const users = usersOf(guide, section, name);
  return users.length > 0 && h('details.aside.users', null, h('summary', null, `Used by ${counted(users.length, 'rule')}`),
    h('div.row', null, users.map((user) => placeLink(user, `${sections[user.section].title} › ${titleOf(user.entry)}`))));
}

/** @param {GuideRule} rule @param {string} section @param {Reading} reading @param {Child} [contents] In place of the usual. */
export function ruleView(rule, section, reading, contents) {
  async function showChart() {
    const {html} = await ask('rules', {name: reading.id, chart: rule.name, html: true});
    dialog(titled(rule.name), () => report(html), 'wide');
  }
  const isWide = (rule.table?.[0].length ?? 0) > 3;
  return h('section.panel.rule', {key: rule.name, ...entryProps(rule.name), class: [rule.change, isWide && 'wide']},
    heading('h3', rule), contents ?? body(rule, rule.name, reading, section === 'orders' && !entriesOf([rule]).some((each) => each.rule.change)),
    section === 'charts' && h('div.row', null, button('Work out the chart', showChart)),
    usersView(reading, section, rule.name));
}

/** @param {GuideRule} ruling @param {number} index One with a name is a rule of another section. */
export function rulingView(ruling, index) {
  const [section, ...path] = ruling.name.split('.');
  const entry = path.join('.');
  return h('section.ruling', {...entryProps(ruling.name || String(index + 1)), class: ruling.change},
    ruling.name && placeLink({section, entry}, `${sections[section].title} › ${titleOf(entry)}`),
    ruling.change && h('span.badge.changed', null, ruling.change), ruling.about && h('p', null, ruling.about));
}
