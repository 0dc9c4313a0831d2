// The open campaign: kept up to date with its file, and changed one request at a time.
/** @import {Entry, Problem, Vocabulary} from '../types.js' */
/** @import {Campaign, TableGame} from './types.js' */
import {ask, isRefusal, messageOf, Refusal} from '../lib/api.js';
import {complain, toast} from '../lib/dialog.js';
import {follow} from '../lib/following.js';
import {redraw} from '../lib/view.js';
import {Warnings} from './warnings.js';

// A campaign that is slow to read is looked at less often.
const pauseAfter = (/** @type {number} */ milliseconds) => Math.min(8000, 2000 + 10 * milliseconds);

const outdated = () => new Refusal({code: 'changed',
  message: 'The campaign had just been changed elsewhere, so nothing was done. It is up to date here now: look, and try again.'});

export class Ledger {
  /** @type {TableGame[]} */
  games = [];
  // What the last change from this page did.
  news = '';
  // Why the file cannot be read just now.
  fault = '';
  isBusy = false;
  /** @type {Set<() => void>} Called when the campaign has a new version. */
  listeners = new Set();
  #reading = Promise.resolve();

  /** @param {string} file @param {Campaign} campaign */
  constructor(file, campaign) {
    this.file = file;
    this.campaign = campaign;
    this.warnings = new Warnings(file);
    this.warnings.hearOfFile(campaign.warnings);
  }

  /** @param {string} file */
  static async open(file) {
    const {games} = await ask('campaign/games', {campaign: file});
    return Object.assign(new Ledger(file, await ask('campaign/status', {campaign: file})), {games});
  }

  /** @param {string} command One that only reads. @param {Entry} [members] */
  ask(command, members) {
    return ask(`campaign/${command}`, {campaign: this.file, ...members});
  }

  /** @returns {Promise<Vocabulary>} */
  vocabulary() {
    return ask('vocabulary', {battle: this.campaign.troops});
  }

  /** @param {string} faction */
  membersOf(faction) {
    return this.campaign.units.filter((unit) => unit.side === faction);
  }

  // One at a time, so that a slow answer never replaces a later one.
  refresh() {
    return (this.#reading = this.#reading.catch(() => {}).then(() => this.#read()));
  }

  /** @returns {() => void} Stops following. */
  follow() {
    let isOver = false;
    // A game can begin, go on or end without touching the campaign's file, and the file can come back to what it was.
    const lookAtGames = async () => {
      const began = performance.now();
      if (!document.hidden) {
        await this.ask('games').then(({games, version}) => {
          const isCurrent = !this.fault && version === this.campaign.version && JSON.stringify(games) === JSON.stringify(this.games);
          return isCurrent ? undefined : this.refresh();
        }).catch(() => {});
      }
      if (!isOver) timer = setTimeout(lookAtGames, pauseAfter(performance.now() - began));
    };
    let timer = setTimeout(lookAtGames, pauseAfter(0));
    const stop = follow(() => this.file, () => this.refresh().catch(() => {}));
    return () => {
      isOver = true;
      clearTimeout(timer);
      stop();
    };
  }

  /**
   * Does nothing while other work is under way.
   * @param {(version: string) => Promise<unknown>} work Given the version that the user was looking at.
   * @param {(error: unknown) => void} [refused]
   */
  async act(work, refused = complain) {
    if (this.isBusy) return;
    this.isBusy = true;
    redraw();
    await work(this.campaign.version).catch(refused);
    this.isBusy = false;
    redraw();
  }

  /**
   * @param {string} command @param {Entry & {version: string}} members
   * @param {Problem[]} [read] Warnings that were in view already.
   */
  async write(command, members, read) {
    const answer = await this.ask(command, members).catch(async (error) => {
      if (!isRefusal(error, 'changed')) throw error;
      await this.refresh();
      throw outdated();
    });
    this.warnings.hear(answer.warnings, read);
    // The change is made, whether or not the page can catch up; `fault` tells if it cannot.
    await this.refresh().catch(() => {});
    this.news = answer.news ?? '';
    toast(answer.news ?? 'The losses are written to the roster.');
    return answer;
  }

  /** @param {string} command @param {Entry} [members] */
  change(command, members) {
    return this.act((version) => this.write(command, {...members, version}));
  }

  /** @param {string} version Throws if the campaign has moved on from it. */
  async confirm(version) {
    if ((await this.ask('status')).version === version) return;
    await this.refresh();
    throw outdated();
  }

  async #read() {
    try {
      // In this order, whatever happens in between shows at the next look at the games.
      const {games} = await this.ask('games');
      const campaign = await this.ask('status');
      const isNew = campaign.version !== this.campaign.version;
      Object.assign(this, {campaign, games, fault: '', news: isNew ? '' : this.news});
      this.warnings.hearOfFile(campaign.warnings);
      if (isNew) this.listeners.forEach((listener) => listener());
    } catch (error) {
      this.fault = messageOf(error);
      throw error;
    } finally {
      redraw();
    }
  }
}
