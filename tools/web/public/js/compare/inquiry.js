// The question being asked, and its answer. An answer counts only for the battle and choices that it was asked with.
/** @import {Desk, Question} from './types.js' */
/** @import {Draft} from '../battle/draft.js' */
/** @import {Changes} from '../lib/address.js' */
import {vocabularyOf} from '../battle/words.js';
import {param, remember} from '../lib/address.js';
import {messageOf} from '../lib/api.js';
import {Job} from '../lib/job.js';
import {redraw} from '../lib/view.js';
import {advice} from './advice.js';
import {keepChoices} from './choices.js';
import {even} from './even.js';
import {whoWins} from './odds.js';
import {chosenRoster, prices, rosterVocabulary} from './prices.js';
import {chosenSystems, namedSystems} from './systems.js';
import {whatIf} from './what-if.js';
import {why} from './why.js';

/** @type {Record<string, Question<any>>} */
export const questions = {'': whoWins, sweep: whatIf, why, advise: advice, balance: even, price: prices};

export class Inquiry {
  job = new Job();
  /** @type {Question<any>} Kept apart from the address, which changes while this page is still shown. */
  question = whoWins;
  // False from the moment of a change until its answer has come.
  isCurrent = false;
  #asked = 0;
  #timer = 0;
  /** @type {?{request: string, result: unknown}} So that going back from a cause to Why costs no second wait. */
  #lastWhy = null;

  /** @param {?Draft} draft @param {Desk['vocabulary']} vocabulary */
  constructor(draft, vocabulary) {
    this.draft = draft;
    this.vocabulary = vocabulary;
  }

  get roster() {
    return this.question === prices ? chosenRoster(this.draft) : '';
  }

  // The battle whose rules are on offer. A roster file has none.
  get battle() {
    return this.roster ? null : this.draft;
  }

  get systems() {
    return param('under') ? [param('under')] : chosenSystems(this.battle, this.question === whoWins);
  }

  get trials() {
    return Number(param('trials')) || this.question.trials;
  }

  /** @param {Changes} changes */
  change = (changes) => {
    remember('mode' in changes ? {flag: null, under: null, ...changes} : changes);
    keepChoices(this.draft);
    this.question = this.draft ? questions[param('mode')] ?? whoWins : prices;
    if ('mode' in changes) this.job.result = null;
    this.askAfter(0);
  };

  /** @param {number} milliseconds */
  askAfter(milliseconds) {
    this.stop();
    this.isCurrent = false;
    const asked = this.#asked;
    this.#timer = setTimeout(async () => {
      await this.#ask(asked).catch((error) => asked === this.#asked && Object.assign(this.job, {result: null, error: messageOf(error)}));
      this.isCurrent ||= asked === this.#asked;
      redraw();
    }, milliseconds);
    redraw();
  }

  stop() {
    ++this.#asked;
    clearTimeout(this.#timer);
    this.job.drop();
  }

  /** @param {number} asked */
  async #ask(asked) {
    const {draft, question, roster, job} = this;
    const subject = roster ? {file: roster} : await draft?.request();
    const vocabulary = await (draft && !roster ? vocabularyOf(draft) : rosterVocabulary(roster));
    if (asked !== this.#asked) return;
    this.vocabulary = vocabulary;
    // Left to the engine, one of the usual systems may fail without stopping the others.
    const ruleset = question === whoWins && namedSystems(draft).length === 0 ? [] : this.systems;
    const body = {...subject, ...question.members(this), ruleset, seed: param('seed'), trials: this.trials, html: true, exports: true};
    const request = JSON.stringify(body);
    if (question === why && this.#lastWhy?.request === request) return Object.assign(job, {result: this.#lastWhy.result, error: ''});
    await job.start(question.route, body);
    if (question === why && asked === this.#asked && job.result && !job.result.interrupted) this.#lastWhy = {request, result: job.result};
  }
}
