// Who would take the field in the planned battle, and its odds. Nothing is shown as current unless it is of the plan as it stands.
/** @import {Chance, Problem, Shown} from '../types.js' */
/** @import {Plan} from './plan.js' */
import {ask, messageOf} from '../lib/api.js';
import {notice, sideClass, warningsNotice} from '../lib/controls.js';
import {counted, men, percent} from '../lib/format.js';
import {Job} from '../lib/job.js';
import {h, redraw} from '../lib/view.js';
import {Unfinished} from './plan.js';

const trials = 1000;
// The same dice for every plan, so that a change in the odds comes of the change in the plan.
const usualSeed = 1;
const typingMilliseconds = 200;

/**
 * @typedef {{name: string, win: Chance, casualties: {mean: number}, dead: {mean: number}}} SideOdds
 * @param {{sides: SideOdds[], draw: Chance, method: string, trials: number, interrupted: boolean}} odds
 */
function oddsView({sides, draw, method, trials: fought, interrupted}) {
  const part = (/** @type {number} */ p, /** @type {string} */ name) => p > 0 && h('i', {class: name, style: {'flex-grow': 1000 * p}});
  const rough = (/** @type {number} */ count) => men(count < 10 ? count : Math.round(count));
  return h('div.stack', null,
    h('div.chances', null, sides.map(({name, win, casualties, dead}, index) => h('div', {class: sideClass(index)},
      h('span', null, name),
      h('strong', null, method === 'deterministic' ? (win.p > 0 ? 'wins' : draw.p > 0 ? 'draws' : 'loses') : percent(win.p)),
      method === 'sampled' && h('small', null, `${percent(win.low)} to ${percent(win.high)}`),
      h('small', null, `Loses ${rough(casualties.mean)}, with ${rough(dead.mean)} dead`)))),
    h('div.chance-bar', null, part(sides[0].win.p, sideClass(0)), part(draw.p, ''), part(sides[1].win.p, sideClass(1))),
    h('small', null, method === 'deterministic' ? 'These rules roll no dice, so this is how it will end.' : [
      interrupted && 'Stopped early. ', draw.p > 0 && `A draw: ${percent(draw.p)}. `,
      `Each side’s chance to win, its 95% interval and its average losses, from ${counted(fought, 'battle')}.`]));
}

export class Forecast {
  /** @type {?Shown} */
  shown = null;
  /** @type {?unknown} */
  #obstacle = null;
  #job = new Job();
  #isStale = true;
  #asked = '';
  #turn = 0;
  #timer = 0;

  /** @param {Plan} plan */
  constructor(plan) {
    this.plan = plan;
  }

  get canFight() {
    return !this.#obstacle;
  }

  /** @returns {Problem[]} Those in view. */
  get warnings() {
    return this.#obstacle ? [] : this.plan.ledger.warnings.newAmong([...this.plan.warnings, ...this.shown?.warnings ?? []]);
  }

  update() {
    clearTimeout(this.#timer);
    const turn = ++this.#turn;
    this.#isStale = true;
    this.#timer = setTimeout(() => this.#ask(turn), typingMilliseconds);
    redraw();
  }

  stop() {
    clearTimeout(this.#timer);
    ++this.#turn;
    if (this.#job.running) this.#asked = '';
    this.#job.cancel();
  }

  /** @param {number} turn */
  async #ask(turn) {
    const {ledger, chosen} = this.plan;
    try {
      const {version} = ledger.campaign;
      const request = {...await this.plan.request(), campaign: ledger.file, seed: chosen.seed || usualSeed};
      const asked = JSON.stringify([request, version]);
      const shown = asked === this.#asked ? this.shown : await ask('show', request);
      if (turn !== this.#turn) return;
      if (asked !== this.#asked) this.#job.start('odds', {...request, trials});
      [this.shown, this.#asked, this.#obstacle] = [shown, asked, null];
    } catch (error) {
      if (turn !== this.#turn) return;
      this.#job.cancel();
      [this.shown, this.#asked, this.#obstacle] = [null, '', error];
    }
    this.#isStale = false;
    redraw();
  }

  view() {
    const obstacle = this.#obstacle;
    if (obstacle) return obstacle instanceof Unfinished ? h('p.faint', null, obstacle.message) : notice('error', messageOf(obstacle));
    const {result, running} = this.#job;
    const isStale = this.#isStale || Boolean(running);
    return h('div.stack', null,
      h('div.forecast', {class: isStale && 'outdated', 'aria-busy': isStale}, result && oddsView(result)),
      this.#job.view(), warningsNotice(this.warnings));
  }
}
