// One rule, with its table or its steps.
/** @import {Rule, RuleBook} from '../types.js' */
/** @import {Description} from '../lib/view.js' */
import {ask} from '../lib/api.js';
import {button} from '../lib/controls.js';
import {dialog} from '../lib/dialog.js';
import {titled} from '../lib/format.js';
import {report} from '../lib/report.js';
import {h} from '../lib/view.js';

/** @param {string[][]} table */
function tableView([headings, ...rows]) {
  return h('div.scroll', null, h('table', null,
    headings.length > 1 && h('tr', null, headings.map((heading) => h('th', null, titled(heading)))),
    rows.map(([name, ...cells]) => h('tr', null, h('th', {scope: 'row'}, name), cells.map((cell) => h('td', null, cell))))));
}

/** @param {Rule} rule @param {RuleBook} book @returns {import('../lib/view.js').Leaf[]} */
function body(rule, book) {
  const called = book.pipelines.find(({name}) => name === rule.facts.call);
  const open = () => called && dialog(titled(called.name), () => h('div.rule', null, body(called, book)), 'wide');
  const facts = Object.entries({...rule.facts, ...(rule.values && {'one of': rule.values.join(', ')})});
  return [
    rule.about && h('p', null, rule.about),
    facts.length > 0 && h('dl.formulas', null, facts.map(([key, text]) =>
      h('div', null, h('dt', null, key), h('dd', null, key === 'call' && called ? button(text, open, {class: 'quiet'}) : text)))),
    rule.table && tableView(rule.table),
    rule.steps && h('ol.steps', null, rule.steps.map((step) => h('li', null, heading('h4', step), body(step, book)))),
  ];
}

/** @param {string} tag @param {Rule} rule @returns {Description} */
function heading(tag, {name, basis, changed}) {
  return h(tag, null, name.split('.').map(titled).join(' › '),
    basis && h('span.badge', {class: basis === 'supplied' && 'supplied'}, basis), changed && h('span.badge.supplied', null, 'house rule'));
}

/** @param {Rule} rule @param {string} section @param {string} id @param {RuleBook} book */
export function ruleView(rule, section, id, book) {
  async function showChart() {
    const {html} = await ask('rules', {name: id, chart: rule.name, html: true});
    dialog(titled(rule.name), () => report(html), 'wide');
  }
  return h('section.panel.rule', null, heading('h3', rule), body(rule, book),
    section === 'charts' && h('div.row', null, button('Work out the chart', showChart)));
}
