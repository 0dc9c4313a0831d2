// A game at the table.
/** @import {Page, Unit} from '../types.js' */
import {rulesetTitle} from '../battle/catalog.js';
import {linkTo} from '../lib/address.js';
import {ask} from '../lib/api.js';
import {button, panel, signButton, tick} from '../lib/controls.js';
import {fileStem} from '../lib/format.js';
import {download} from '../lib/report.js';
import {h} from '../lib/view.js';
import {Counsel} from './counsel.js';
import {handlesOf} from './handles.js';
import {noticesView} from './notices.js';
import {chosenView, standingView} from './orders.js';
import {promptView} from './prompt.js';
import {refereeView} from './referee.js';
import {quoted, Sitting} from './sitting.js';
import {notesView, unitsTable} from './units.js';

/** @param {Sitting} sitting */
function unitsView(sitting) {
  const {units, field, control, prompt, notes, harm} = sitting.game;
  /** @param {'types_dice' | 'gives_orders'} member @param {string} on @param {string} off @param {string} label */
  const column = (member, on, off, label) => (/** @type {Unit} */ {name}) =>
    tick(null, Boolean(control.find((each) => each.name === name)?.[member]), (is) => sitting.send(`${is ? on : off} ${quoted(name)}`),
      {'aria-label': `${label} ${name}`});
  return panel('The armies', unitsTable(units, field.sides, prompt.kind === 'over' ? {} : {
    'Our orders': column('gives_orders', 'command', 'doctrine', 'Give orders to'),
    'Our dice': column('types_dice', 'type', 'roll', 'Roll the dice of'),
  }, harm), notesView(notes));
}

/**
 * The answer to a first click may be back before the second falls, on whatever has taken the button's place.
 * @param {MouseEvent} event
 */
function ignoreSecondClick(event) {
  if (event.detail !== 2 || !(event.target instanceof Element) || !event.target.closest('button:not(.map-tools *), .tick')) return;
  event.preventDefault();
  event.stopPropagation();
}

/** @param {string} save @returns {Promise<Page>} */
export async function tablePage(save) {
  const sitting = new Sitting(await ask('play', {file: save}));
  const counsel = new Counsel(sitting);
  const leaving = new AbortController();
  addEventListener('click', ignoreSecondClick, {capture: true, signal: leaving.signal});
  const exportLog = async () => download(`${fileStem(sitting.game.name)}.md`, (await sitting.inquire('log')).markdown);
  return {
    leave() {
      leaving.abort();
      counsel.close();
      sitting.stopFollowing();
      sitting.theatre.pause();
    },
    onKey(event) {
      if (event.key === 'Escape') sitting.choose('');
      const isTyping = event.target instanceof HTMLInputElement && event.target.type === 'text' && event.target.value;
      if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 'z' || isTyping) return;
      event.preventDefault();
      sitting.answer(event.shiftKey ? 'redo' : 'undo');
    },
    view() {
      const {game} = sitting;
      const advice = counsel.view();
      const present = [promptView(sitting, counsel), chosenView(sitting, counsel) ?? advice];
      const side = [standingView(sitting), refereeView(sitting)];
      return [
        h('div.page-bar', null,
          h('div.title', null, h('h1', null, game.name), h('small', null, `${rulesetTitle(game.ruleset)} · seed ${game.seed} · ${game.save}`)),
          h('div.row', null,
            signButton('↶', 'Undo', () => sitting.send('undo'), {disabled: !game.can_undo}),
            signButton('↷', 'Redo', () => sitting.send('redo'), {disabled: !game.can_redo}),
            button('Export the log', exportLog),
            h('a.button', {href: linkTo('play', {save: null})}, 'Close'))),
        noticesView(game.save),
        sitting.theatre.view(game, sitting.frames, present, handlesOf(sitting)),
        h('div.below', {class: side.some(Boolean) && 'with-side'}, unitsView(sitting), h('div.stack', null, side)),
      ];
    },
  };
}
