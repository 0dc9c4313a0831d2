// Advice, and the odds from here. Both fight the rest of the battle many times, and hold only until the game changes.
/** @import {Chance, Odds} from '../types.js' */
/** @import {Sitting} from './sitting.js' */
/** @import {Advice, Reply} from './types.js' */
import {button, sideClass, signButton} from '../lib/controls.js';
import {counted, percent} from '../lib/format.js';
import {Job} from '../lib/job.js';
import {h, redraw} from '../lib/view.js';
import {bringIntoView, keepNotices} from './notices.js';
import {unitNamed} from './orders.js';
import {quoted} from './sitting.js';

/** @param {string} text @param {Chance} chance */
function chanceCells(text, {p, low, high}) {
  return [
    h('th', {scope: 'row'}, text, h('div.meter', null, h('i', {style: {width: `${100 * p}%`}}))),
    h('td.number', null, h('strong', null, percent(p)), low < high && h('small', null, `${Math.floor(100 * low)}–${Math.ceil(100 * high)}`)),
  ];
}

/** @param {Odds} odds */
function oddsView({sides, draw, trials}) {
  return [
    h('table.advice', null,
      sides.map(({name, win}, index) => h('tr', {class: sideClass(index)}, chanceCells(`${name} wins`, win))),
      draw.p > 0 && h('tr', null, chanceCells('A draw', draw))),
    h('small', null, `From ${counted(trials, 'battle')} fought on from here, in which orders stand and the doctrine gives the rest.`),
  ];
}

export class Counsel {
  /** @type {?{title: string, side: string, version: string, job: Job}} */
  #asked = null;
  #sitting;

  /** @param {Sitting} sitting */
  constructor(sitting) {
    this.#sitting = sitting;
  }

  /** @param {string} [who] A unit or a side, or else whoever the prompt is about. */
  advise(who) {
    const {game} = this.#sitting;
    const name = who ?? game.prompt.actor ?? '';
    this.#ask(`Advice for ${name}`, who ? `advise ${quoted(who)}` : 'advise', unitNamed(game, name)?.side ?? name);
  }

  odds() {
    this.#ask('The odds from here', 'odds', '');
  }

  close() {
    this.#asked?.job.cancel();
    this.#asked = null;
    redraw();
  }

  /** @param {string} title @param {string} command @param {string} side */
  async #ask(title, command, side) {
    const sitting = this.#sitting;
    this.close();
    sitting.choose('');
    sitting.theatre.goTo(Infinity);
    const job = new Job();
    this.#asked = {title, side, version: sitting.game.version, job};
    await job.start('play', sitting.request(command));
    if (job.result) keepNotices(job.result);
    redraw();
  }

  /** @param {Advice[]} advice @param {string} side */
  #adviceView(advice, side) {
    const sitting = this.#sitting;
    const isOfOne = new Set(advice.map(({unit}) => unit).filter(Boolean)).size === 1;
    const points = (/** @type {number} */ share) => Math.round(100 * share).toLocaleString('en', {signDisplay: 'exceptZero'}).replace('-', '−');
    return [
      h('table.advice', null,
        h('tr', null, h('th', null, 'Order'), h('th.number', null, 'Wins'), h('th.number', null, 'Margin'), h('th')),
        advice.map(({unit, order, command, win, margin}) => {
          const text = !order ? (command ? 'As suggested' : 'As things stand') : isOfOne ? order[0].toUpperCase() + order.slice(1) : `${unit}: ${order}`;
          return h('tr', null, chanceCells(text, win),
            h('td.number', null, points(margin)),
            h('td.number', null, command && button('Take', () => sitting.answer(command), {'aria-label': `Take: ${text}`})));
        })),
      h('small', null, `The chance that ${side} wins, with its likely range, if orders stand, the doctrine gives the rest, and nobody lies hidden. `,
        'The margin is the percentage of its men left fighting, less the enemy’s.'),
    ];
  }

  view() {
    const {game} = this.#sitting;
    if (this.#asked && this.#asked.version !== game.version) this.close();
    if (!this.#asked) return null;
    const {title, side, job} = this.#asked;
    /** @type {?Reply} */
    const reply = job.result?.reply;
    return h('section.panel.aside', {key: 'counsel', 'aria-label': title, class: side && sideClass(game.field.sides.indexOf(side)), changed: [reply ?? job, bringIntoView]},
      h('h2', null, title), signButton('×', 'Put away', () => this.close(), {class: 'sign quiet shut'}),
      reply?.advice ? this.#adviceView(reply.advice, side) : reply?.odds ? oddsView(reply.odds) : job.view());
  }
}
