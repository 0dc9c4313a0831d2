// Campaign: the roster, the history, and what can happen next.
/** @import {Account, Campaign, Entry, Page} from '../types.js' */
/** @import {Draft} from '../battle/draft.js' */
import {filesOfKind, freeFileName, refreshCatalog, rulesetTitle} from '../battle/catalog.js';
import {askFileName} from '../battle/saving.js';
import {fileLinks} from '../home/page.js';
import {goTo, linkTo, param} from '../lib/address.js';
import {ask} from '../lib/api.js';
import {button, field, form, formMenu, panel} from '../lib/controls.js';
import {counted, fileStem} from '../lib/format.js';
import {h, redraw} from '../lib/view.js';
import {accountView} from '../play/replay.js';
import {Theatre} from '../play/theatre.js';
import {unitsTable} from '../play/units.js';
import {recruit, switchRules} from './changes.js';

/** @param {?Draft} draft @returns {[string, string][]} The open battle has no name here. */
function battleChoices(draft) {
  const files = filesOfKind('battle').filter((file) => file.name !== draft?.source.file).map((file) => [file.name, file.title || file.name]);
  return /** @type {[string, string][]} */ (draft ? [['', `${draft.name} (open)`], ...files] : files);
}

/** @param {?Draft} draft @param {string} file */
async function battleRequest(draft, file) {
  return draft && !file ? draft.request() : {file, battle: (await ask('files/read', {file})).text};
}

/** @param {?Draft} draft @returns {Page} */
function startPage(draft) {
  /** @param {Record<string, string>} values */
  async function begin({battle}) {
    const campaign = await askFileName('Name the campaign’s file', 'Begin', freeFileName('The campaign', '.yaml'));
    if (!campaign) return;
    await ask('campaign/new', {campaign, ...await battleRequest(draft, battle)});
    goTo('campaign', {campaign});
  }
  const choices = battleChoices(draft);
  return {view: () => h('div.narrow.stack', null, h('h1', null, 'Campaigns'),
    h('p', null, 'In a campaign the armies last from battle to battle. The dead stay dead, and the wounded need time.'),
    filesOfKind('campaign').length > 0 && panel('Go on with one', h('div.links', null, fileLinks('campaign', 'campaign', 'campaign'))),
    panel('Start a campaign', choices.length === 0 ? h('a', {href: linkTo('')}, 'First open or build a battle, whose armies it will follow.')
      : form(begin, {class: 'row'}, field('With the armies of', formMenu('battle', choices)), h('button.primary', null, 'Start a campaign'))))};
}

/** @param {?Draft} draft @returns {Promise<Page>} */
export async function campaignPage(draft) {
  const file = param('campaign');
  if (!file) return startPage(draft);
  /** @type {Campaign} */
  let campaign = await ask('campaign/status', {campaign: file});
  /** @type {?Account} */
  let fought = null;
  const theatre = new Theatre();

  /** @param {string} command @param {Entry} [members] */
  async function change(command, members) {
    const answer = await ask(`campaign/${command}`, {campaign: file, version: campaign.version, ...members})
      .catch(async (error) => {
        // The page catches up, so that the next try can succeed.
        campaign = await ask('campaign/status', {campaign: file});
        redraw();
        throw error;
      });
    campaign = command === 'fight' ? await ask('campaign/status', {campaign: file}) : answer;
    fought = command === 'fight' ? answer : null;
    redraw();
  }

  /** @param {Record<string, string>} values */
  async function nextBattle({battle, how, seed}) {
    const request = {...await battleRequest(draft, battle), seed: seed || null};
    if (how === 'auto') return change('fight', {...request, map: true, explain: true});
    await refreshCatalog();
    const save = freeFileName(`${fileStem(campaign.name)}-day-${campaign.day}`, '.save.yaml');
    goTo('play', {save: (await ask('play', {...request, campaign: file, save})).save});
  }

  const actions = () => h('div.stack', null,
    campaign.pending.map(({battle, save}) => panel('Losses pending', h('p', null, `The losses of ${battle} are not yet written.`),
      h('div.row', null, button('Apply them', () => change('apply', {save}), {class: 'primary'}), button('Let them go', () => change('apply', {save, discard: true}))))),
    panel('The next battle', battleChoices(draft).length === 0 ? h('a', {href: linkTo('')}, 'Build a battle that names these units.')
      : form(nextBattle, {class: 'stack'}, field('Battle', formMenu('battle', battleChoices(draft))),
        h('div.fields', null,
          field('Fought', formMenu('how', [['auto', 'by Muster, now'], ['table', 'at the table']])),
          field('Seed', h('input', {name: 'seed', type: 'number', min: 0, placeholder: 'any'}))),
        h('button.primary', null, 'Fight'))),
    panel('In camp',
      form(({days}) => change('rest', {days}), {class: 'row'},
        field('Days', h('input', {name: 'days', type: 'number', min: 1, required: true, created: (/** @type {any} */ box) => (box.value = 7)})),
        h('button', null, 'Rest')),
      h('div.row', null, button('Recruit', () => recruit(campaign, change)), button('Switch the rules', () => switchRules(file, campaign, change)))));

  const history = () => panel('History',
    h('ol.history', null, campaign.history.map(({day, text}) => h('li', null, h('b', null, `Day ${day}`), h('span', null, text))).reverse()),
    campaign.history.length === 0 ? h('p.faint', null, 'Nothing has happened yet.') : h('div.row', null, button('Undo the last entry', () => change('undo'))),
    campaign.can_redo && h('div.row', null, button('Redo', () => change('redo'))));

  return {
    leave: () => theatre.pause(),
    view: () => [
      h('div.page-bar', null,
        h('div.title', null, h('h1', null, campaign.name),
          h('small', null, `Day ${campaign.day} · ${counted(campaign.battles.length, 'battle')} · ${rulesetTitle(campaign.ruleset)} · ${file}`)),
        h('a.button', {href: linkTo('campaign', {campaign: null})}, 'Close')),
      h('div.with-side', null,
        h('div.stack', null,
          panel('Roster', unitsTable(campaign.units, [...new Set(campaign.units.map((unit) => unit.side))],
            {Arms: (unit) => h('small', null, unit.description)})),
          history()),
        actions()),
      fought && h('div.below', {changed: [fought, (/** @type {Element} */ element) => element.scrollIntoView()]}, accountView(theatre, fought)),
    ],
  };
}
