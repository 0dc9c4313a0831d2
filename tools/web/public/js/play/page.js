// Watch and play: a replay or a game if the address names one, and otherwise the ways to begin.
/** @import {Page} from '../types.js' */
/** @import {Draft} from '../battle/draft.js' */
import {filesOfKind, freeFileName, rulesetChoices} from '../battle/catalog.js';
import {listOf} from '../battle/document.js';
import {fileLinks, homePage} from '../home/page.js';
import {goTo, param} from '../lib/address.js';
import {ask} from '../lib/api.js';
import {field, form, formMenu, panel} from '../lib/controls.js';
import {fileStem} from '../lib/format.js';
import {h} from '../lib/view.js';
import {keepNotices} from './notices.js';
import {replayPage} from './replay.js';
import {tablePage} from './table.js';

/** @param {Draft} draft @returns {Page} */
function lobby(draft) {
  const sides = listOf(draft.battle?.sides).map((side) => String(side.name));
  const rules = () => h('div.fields', null,
    field('Rules', formMenu('ruleset', [['', 'The battle’s own'], ...rulesetChoices()])),
    field('Seed', h('input', {name: 'seed', type: 'number', min: 0, placeholder: 'any'})));
  let isStarting = false;
  /** @param {Record<string, string>} values */
  async function start({ruleset, seed, type, doctrine}) {
    if (isStarting) return;
    isStarting = true;
    const save = freeFileName(draft.source.file?.replace(/\.ya?ml$/i, '') ?? fileStem(draft.name), '.save.yaml');
    const members = Object.entries({ruleset, seed, type, doctrine, save}).filter(([, value]) => value);
    try {
      const game = await ask('play', {...await draft.request(), ...Object.fromEntries(members)});
      keepNotices(game);
      goTo('play', {save: game.save});
    } catch (error) {
      isStarting = false;
      throw error;
    }
  }
  /** @type {[string, string][]} */
  const commanders = [['', 'Both sides'], [sides[1], sides[0]], [sides[0], sides[1]], ['all', 'Nobody']];
  return {view: () => h('div.narrow.stack', null, h('h1', null, draft.name),
    h('div.pair', null,
      panel('Watch it', h('p', null, 'Muster fights the battle once, and you follow it on the map, round by round.'),
        form(({ruleset, seed}) => goTo('play', {ruleset, watch: seed || 'any'}), {class: 'stack'}, rules(), h('button.primary', null, 'Watch a battle'))),
      panel('Play it at the table', h('p', null, 'Give the orders and roll your own dice. The game is saved after every answer.'),
        form(start, {class: 'stack'}, rules(),
          h('div.fields', null,
            field('We give orders to', formMenu('doctrine', commanders)),
            field('We roll the dice of', formMenu('type', [['', 'Nobody'], ['heroes', 'Heroes'], ...sides, ['all', 'Everybody']]))),
          h('button.primary', null, 'Start a game')))),
    filesOfKind('save').length > 0 && panel('Saved games', h('div.links', null, fileLinks('save', 'save', 'play'))))};
}

/** @param {?Draft} draft */
export function playPage(draft) {
  if (draft && param('watch')) return replayPage(draft);
  return param('save') ? tablePage(param('save')) : draft ? lobby(draft) : homePage('play');
}
