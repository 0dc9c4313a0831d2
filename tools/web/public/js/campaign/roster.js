// Each faction's units and heroes, as they stand.
/** @import {Ledger} from './ledger.js' */
/** @import {Faction, Member} from './types.js' */
import {button} from '../lib/controls.js';
import {men} from '../lib/format.js';
import {h} from '../lib/view.js';
import {memberDialog} from './member-dialog.js';
import {factionClass, figureCells, figuresTable, starred, woundsOf} from './parts.js';
import {recruit} from './recruiting.js';

/** @param {Member} member */
function postOf({dead, described: {general, leads, with: beside}}) {
  return dead ? [] : [general && 'general', leads.length > 0 && `leads ${new Intl.ListFormat('en-GB').format(leads)}`, beside && `with ${beside}`];
}

/** @param {Ledger} ledger @param {Member} member */
function memberRow(ledger, member) {
  const {count, standing, wounded, dead, hurt, record} = member;
  const width = (/** @type {number} */ part) => ({style: {width: `${100 * part / count}%`}});
  const wounds = woundsOf(member);
  return h('tr', {key: member.label, class: dead === count && 'fallen'},
    h('th', {scope: 'row'}, h('div.member', null,
      h('div', null, button(starred(member), () => memberDialog(ledger, member), {class: 'quiet'}),
        h('small', null, [member.description, ...postOf(member)].filter(Boolean).join(' · ')), wounds && h('small.wounds', null, wounds)),
      h('div.meter', null, h('i', width(standing - hurt)), h('i.wounded', width(wounded + hurt))))),
    figureCells([standing, wounded, dead, record.fled]));
}

/** @param {Ledger} ledger @param {Faction} faction */
function factionView(ledger, {name, standing, wounded, dead}) {
  const members = ledger.membersOf(name);
  return h('section.panel.faction', {key: name, class: factionClass(ledger.campaign, name), 'aria-label': name},
    h('div.spread', null,
      h('div', null, h('h2', null, name), h('small', null, `${men(standing)} standing · ${men(wounded)} wounded · ${men(dead)} dead`)),
      button('Recruit', () => recruit(ledger, name))),
    members.length === 0 ? h('p.faint', null, 'Nobody serves it now.')
      : figuresTable('Unit', ['Standing', 'Wounded', 'Dead', 'Fled'], members.map((member) => memberRow(ledger, member))));
}

/** @param {Ledger} ledger */
export function rosterView(ledger) {
  return h('div.stack', {role: 'region', 'aria-label': 'Roster'},
    ledger.campaign.factions.map((faction) => factionView(ledger, faction)),
    h('div.spread', null,
      h('small', null, 'Choose a name to change, reinforce, split, merge, transfer or disband. ',
        'Fled is how many ran in that unit’s last battle; they have come back, and are among the standing.'),
      button('Add a faction', () => recruit(ledger, ''))));
}
