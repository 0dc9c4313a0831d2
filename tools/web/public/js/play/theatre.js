// The map, the time slider and the narration, kept in step.
/** @import {Account, Frame} from '../types.js' */
/** @import {Scene} from '../map/map.js' */
import {button, menu, sideClass, signButton} from '../lib/controls.js';
import {duration, men, sum} from '../lib/format.js';
import {h, redraw} from '../lib/view.js';
import {BattleMap} from '../map/map.js';
import {narration} from './narration.js';

/** @type {Record<string, number>} Milliseconds for a round. */
const speeds = {'Slow': 2500, 'Normal': 1100, 'Fast': 300, 'At once': 0};
const speedKey = 'muster speed';

function usualSpeed() {
  const stored = localStorage.getItem(speedKey) ?? '';
  return Object.hasOwn(speeds, stored) ? stored : matchMedia('(prefers-reduced-motion)').matches ? 'At once' : 'Normal';
}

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

/** @param {HTMLElement} element While rounds go by the prompt is hidden, and the keyboard must not be left nowhere. */
function offerFocus(element) {
  if (document.activeElement === document.body) /** @type {?HTMLElement} */ (element.querySelector('input, button.primary'))?.focus({preventScroll: true});
}

export class Theatre {
  map = new BattleMap();
  // The frame in view; the latest, however many follow, unless the user has gone back.
  position = Infinity;
  #speed = usualSpeed();
  #timer = 0;
  #last = 0;

  /** @param {number} last Shows the rounds up to this, from the outset if the last is in view. */
  play(last) {
    if (this.position >= last) this.position = 0;
    this.#last = last;
    this.pause();
    // To ask for it is to want to see it, even if new rounds are shown at once.
    this.#timer = setInterval(() => {
      if (++this.position >= this.#last) this.goTo(Infinity);
      redraw();
    }, speeds[this.#speed] || speeds.Normal);
  }

  /** @param {number} from @param {number} last Shows new rounds at the chosen speed, unless the user is looking at older ones. */
  runOn(from, last) {
    this.#last = last;
    if (this.position >= last) this.goTo(Infinity);
    if (this.position === Infinity && last > from + 1 && speeds[this.#speed] > 0) {
      this.position = from > 0 ? from + 1 : 0;
      this.play(last);
    }
    redraw();
  }

  pause() {
    clearInterval(this.#timer);
    this.#timer = 0;
    redraw();
  }

  /** @param {string} speed */
  #changeSpeed(speed) {
    localStorage.setItem(speedKey, this.#speed = speed);
    if (this.#timer && speeds[speed] > 0) this.play(this.#last);
    else if (this.#timer) this.goTo(Infinity);
    redraw();
  }

  /** @param {number} position */
  goTo(position) {
    this.position = position;
    this.pause();
  }

  /**
   * @param {Pick<Account, 'field' | 'events'>} account @param {Frame[]} frames
   * @param {import('../lib/view.js').Child} present What stands beside the latest frame.
   * @param {Partial<Scene>} [handles] What can be done on its map.
   */
  view({field, events}, frames, present, handles) {
    const last = frames.length - 1;
    const index = Math.min(this.position, last);
    const frame = frames[index];
    const isLatest = index === last;
    const moment = frame.round === 0 ? 'The outset' : `Round ${frame.round} · ${duration(frame.seconds)}`;
    const slide = (/** @type {any} */ {target}) => this.goTo(Number(target.value) === last ? Infinity : Number(target.value));
    return h('div.theatre', {style: {'--glide': `${Math.min(600, speeds[this.#speed] || 600)}ms`}},
      h('div.stack', null,
        h('div.strengths', null, field.sides.map((side, at) => strength(frame, side, at))),
        this.map.view({field, frame, ...(isLatest && handles)}),
        h('div.timeline', null,
          this.#timer ? signButton('❚❚', 'Pause', () => this.pause()) : signButton('▶', 'Play', () => this.play(last), {disabled: last === 0}),
          h('input', {type: 'range', min: 0, max: last, value: index, 'aria-label': 'Time', 'aria-valuetext': moment, oninput: slide}),
          h('span', null, moment.split(' · ').map((text, at) => h('span', {class: at > 0 && 'faint'}, text))),
          menu(this.#speed, Object.keys(speeds), (speed) => this.#changeSpeed(speed), {'aria-label': 'Speed', title: 'How fast the rounds go by'}))),
      h('div.commentary', null,
        // Hidden and not removed, so that what is being typed is kept.
        h('div.present', {hidden: !isLatest, changed: [isLatest, offerFocus]}, present),
        !isLatest && button('Skip to the latest', () => this.goTo(Infinity)),
        narration(events, isLatest ? Infinity : frame.round, field.sides, frame)));
  }
}
