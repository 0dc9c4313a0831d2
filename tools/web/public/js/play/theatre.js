// The map, the time slider and the narration, kept in step.
/** @import {Account, Frame} from '../types.js' */
/** @import {Scene} from '../map/map.js' */
import {button, sideClass, signButton} from '../lib/controls.js';
import {duration, men, sum} from '../lib/format.js';
import {h, redraw} from '../lib/view.js';
import {BattleMap} from '../map/map.js';
import {narration} from './narration.js';

const roundMilliseconds = 1100;

/** @param {Frame} frame @param {string} side @param {number} index */
function strength(frame, side, index) {
  const parts = frame.parts.filter((part) => part.side === side);
  const all = sum(parts.map((part) => part.count));
  const standing = (/** @type {string[]} */ ...statuses) => sum(parts.filter((part) => statuses.includes(part.status)).map((part) => part.standing));
  const [fighting, withdrawn] = [standing('fighting', 'waiting'), standing('withdrawn')];
  return h('div.strength', {class: sideClass(index)},
    h('div.spread', null, h('strong', null, side), h('span', null, `${men(fighting)} of ${men(all)} in the fight${withdrawn > 0 ? `, ${men(withdrawn)} withdrawn` : ''}`)),
    h('div.meter', null, h('i', {style: {width: `${100 * fighting / all}%`}})));
}

export class Theatre {
  map = new BattleMap();
  // The frame in view; the latest, however many follow, unless the user has gone back.
  position = Infinity;
  #timer = 0;

  /** @param {number} last */
  play(last) {
    if (this.position >= last) this.position = 0;
    this.#timer = setInterval(() => {
      if (++this.position >= last) this.goTo(Infinity);
      redraw();
    }, roundMilliseconds);
    redraw();
  }

  pause() {
    clearInterval(this.#timer);
    this.#timer = 0;
    redraw();
  }

  /** @param {number} position */
  goTo(position) {
    this.position = position;
    this.pause();
  }

  /**
   * @param {Account} account @param {Frame[]} frames
   * @param {import('../lib/view.js').Child} present What stands beside the latest frame.
   * @param {Scene['body']} [body] What can be done with its counters.
   */
  view({field, events}, frames, present, body) {
    const last = frames.length - 1;
    const index = Math.min(this.position, last);
    const frame = frames[index];
    const isLatest = index === last;
    const moment = frame.round === 0 ? 'The outset' : `Round ${frame.round} · ${duration(frame.seconds)}`;
    const slide = (/** @type {any} */ {target}) => this.goTo(Number(target.value) === last ? Infinity : Number(target.value));
    return h('div.theatre', null,
      h('div.stack', null,
        h('div.strengths', null, field.sides.map((side, at) => strength(frame, side, at))),
        this.map.view({field, frame, body: isLatest ? body : undefined}),
        h('div.timeline', null,
          this.#timer ? signButton('❚❚', 'Pause', () => this.pause()) : signButton('▶', 'Play', () => this.play(last), {disabled: last === 0}),
          h('input', {type: 'range', min: 0, max: last, value: index, 'aria-label': 'Time', 'aria-valuetext': moment, oninput: slide}),
          h('span', null, moment))),
      h('div.commentary', null,
        isLatest ? present : button('Skip to the latest', () => this.goTo(Infinity)),
        narration(events, isLatest ? Infinity : frame.round, field.sides, frame)));
  }
}
