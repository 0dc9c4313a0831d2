// One long request at a time, with its progress. Starting another cancels the last.
/** @import {Entry} from '../types.js' */
import {ask, messageOf} from './api.js';
import {button, notice} from './controls.js';
import {h, redraw} from './view.js';

const pollMilliseconds = 250;

export class Job {
  /** @type {any} */
  result = null;
  error = '';
  wasCancelled = false;
  /** @type {?{name: string, what: string, share: number, isCancelled: boolean}} */
  running = null;

  /** @param {string} route @param {Entry} body */
  async start(route, body) {
    this.cancel();
    const run = {name: crypto.randomUUID(), what: '', share: 0, isCancelled: false};
    this.running = run;
    redraw();
    // A cancel can overtake its request, so it is repeated until the request returns.
    const poll = setInterval(async () => {
      const progress = await ask(run.isCancelled ? 'jobs/cancel' : 'jobs/progress', {job: run.name}).catch(() => null);
      if (progress?.running) Object.assign(run, {what: progress.what, share: progress.share});
      redraw();
    }, pollMilliseconds);
    const outcome = await ask(route, {...body, job: run.name}).then(
      (result) => ({result, error: ''}),
      (error) => ({result: null, error: messageOf(error)}));
    clearInterval(poll);
    if (this.running === run) Object.assign(this, outcome, {running: null, wasCancelled: run.isCancelled});
    redraw();
  }

  cancel() {
    if (!this.running) return;
    this.running.isCancelled = true;
    ask('jobs/cancel', {job: this.running.name}).catch(() => {});
  }

  // Its answer will not be shown.
  drop() {
    this.cancel();
    this.running = null;
  }

  view() {
    const run = this.running;
    return h('div.job', null,
      run && h('div.progress', null,
        h('span', null, run.isCancelled ? 'Stopping…' : run.what ? `Fighting: ${run.what}` : 'Fighting…'),
        h('progress', {max: 1, value: Math.max(0, run.share), 'aria-label': 'Progress'}),
        button('Cancel', () => this.cancel())),
      !run && this.error && notice('error', this.error));
  }
}
