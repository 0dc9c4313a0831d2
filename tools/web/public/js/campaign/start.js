// The page when no campaign is open.
/** @import {Page} from '../types.js' */
/** @import {Draft} from '../battle/draft.js' */
import {filesOfKind, freeFileName, rulesetChoices} from '../battle/catalog.js';
import {askFileName} from '../battle/saving.js';
import {fileLinks} from '../home/page.js';
import {goTo} from '../lib/address.js';
import {ask} from '../lib/api.js';
import {field, form, formMenu, panel} from '../lib/controls.js';
import {ignoreRepeats} from '../lib/repeats.js';
import {h} from '../lib/view.js';
import {battleSources, sourceRequest} from './sources.js';
import {Warnings} from './warnings.js';

/** @param {?Draft} draft @returns {Page} */
export function startPage(draft) {
  /** @param {Record<string, string>} values */
  async function begin({source, ruleset}) {
    const campaign = await askFileName('Name the campaign’s file', 'Begin', freeFileName('The campaign', '.yaml'));
    if (!campaign) return;
    const {warnings} = await ask('campaign/new', {campaign, ruleset: ruleset || null, ...await sourceRequest(draft, source)});
    new Warnings(campaign).hear(warnings);
    goTo('campaign', {campaign});
  }
  return {
    leave: ignoreRepeats(),
    view: () => h('div.narrow.stack', null, h('h1', null, 'Campaigns'),
      h('p', null, 'In a campaign the armies last from battle to battle. The dead stay dead, and the wounded need time.'),
      filesOfKind('campaign').length > 0 && panel('Go on with one', h('div.links', null, fileLinks('campaign', 'campaign', 'campaign'))),
      panel('Start a campaign', form(begin, {class: 'stack'},
        h('div.pair', null,
          field('With the armies of', formMenu('source', battleSources(draft))),
          field('Rules', formMenu('ruleset', [['', 'The battle’s own'], ...rulesetChoices()]))),
        h('div.row', null, h('button.primary', null, 'Start a campaign'), h('small', null, 'Each side becomes a faction. You can add more later.'))))),
  };
}
