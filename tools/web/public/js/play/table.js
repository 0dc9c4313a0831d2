// A game at the table.
/** @import {Page, Unit} from '../types.js' */
/** @import {Body} from '../map/bodies.js' */
/** @import {Handle} from '../map/map.js' */
import {rulesetTitle} from '../battle/catalog.js';
import {linkTo} from '../lib/address.js';
import {ask} from '../lib/api.js';
import {button, panel, signButton, tick} from '../lib/controls.js';
import {fileStem} from '../lib/format.js';
import {download} from '../lib/report.js';
import {h} from '../lib/view.js';
import {promptView} from './prompt.js';
import {refereeView} from './referee.js';
import {quoted, Sitting} from './sitting.js';
import {standingView} from './standing.js';
import {unitsTable} from './units.js';

/** @param {Sitting} sitting @param {Body} body @returns {Handle} */
function handleOf(sitting, body) {
  const {prompt, field} = sitting.game;
  const id = body.name;
  if (sitting.movesByHand) {
    return {id, move(by) {
      const from = body.parts.find((part) => part.name === id)?.at ?? body.at;
      const to = from.map((value, axis) => Math.round(Math.max(0, Math.min(field.size[axis], value + by[axis]))));
      for (const part of body.parts) part.at = [part.at[0] + to[0] - from[0], part.at[1] + to[1] - from[1]];
      sitting.send(`gm move ${quoted(id)} ${to.join(' ')}`);
    }};
  }
  const shown = body.parts.length > 1 ? body.unit : id;
  const names = new Set([shown, ...body.parts.map((part) => part.name)]);
  const offerFor = (/** @type {Set<string>} */ among) => sitting.offers.find(({target, to}) => among.has(to ?? target ?? ''));
  const offer = offerFor(names) ?? offerFor(new Set([body.unit]));
  return {id, mark: names.has(prompt.actor ?? '') ? 'actor' : offer || names.has(prompt.target ?? '') ? 'target' : '',
    pick: () => (offer ? sitting.answer(offer.command) : sitting.show(shown, `sheet ${quoted(shown)}`))};
}

/** @param {Sitting} sitting */
function unitsView(sitting) {
  const {units, field, control} = sitting.game;
  /** @param {'types_dice' | 'gives_orders'} member @param {string} on @param {string} off @param {string} label */
  const column = (member, on, off, label) => (/** @type {Unit} */ {name}) =>
    tick(null, Boolean(control.find((each) => each.name === name)?.[member]), (is) => sitting.send(`${is ? on : off} ${quoted(name)}`),
      {'aria-label': `${label} ${name}`});
  return panel('The armies', unitsTable(units, field.sides, {
    'Our orders': column('gives_orders', 'command', 'doctrine', 'Give orders to'),
    'Our dice': column('types_dice', 'type', 'roll', 'Roll the dice of'),
  }));
}

/** @param {string} save @returns {Promise<Page>} */
export async function tablePage(save) {
  const sitting = new Sitting(await ask('play', {file: save}));
  async function exportLog() {
    if (await sitting.send('log')) download(`${fileStem(sitting.game.name)}.md`, sitting.game.reply?.markdown ?? '');
  }
  return {
    leave: () => sitting.theatre.pause(),
    onKey(event) {
      const isTyping = event.target instanceof HTMLInputElement && event.target.type === 'text' && event.target.value;
      if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 'z' || isTyping) return;
      event.preventDefault();
      sitting.send(event.shiftKey ? 'redo' : 'undo');
    },
    view() {
      const {game} = sitting;
      const frames = [...game.frames.filter((frame) => frame.round < game.frame.round), game.frame];
      return [
        h('div.page-bar', null,
          h('div.title', null, h('h1', null, game.name), h('small', null, `${rulesetTitle(game.ruleset)} · seed ${game.seed} · ${game.save}`)),
          h('div.row', null,
            signButton('↶', 'Undo', () => sitting.send('undo'), {disabled: !game.can_undo}),
            signButton('↷', 'Redo', () => sitting.send('redo'), {disabled: !game.can_redo}),
            button('Odds from here', () => sitting.show('The odds from here', 'odds'), {disabled: game.prompt.kind === 'over'}),
            button('Export the log', exportLog),
            h('a.button', {href: linkTo('play', {save: null})}, 'Close'))),
        sitting.theatre.view(game, frames, promptView(sitting), (body) => handleOf(sitting, body)),
        h('div.with-side.below', null, unitsView(sitting), h('div.stack', null, standingView(sitting), refereeView(sitting))),
      ];
    },
  };
}
