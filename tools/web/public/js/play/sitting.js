// A game in progress. It lives in its save, and every change is a command that `muster play` would take.
/** @import {Game} from '../types.js' */
import {ask, messageOf} from '../lib/api.js';
import {dialog, toast} from '../lib/dialog.js';
import {report} from '../lib/report.js';
import {redraw} from '../lib/view.js';
import {Theatre} from './theatre.js';

/** @param {string} name */
export const quoted = (name) => `"${name.replace(/["\\]/g, '\\$&')}"`;

export class Sitting {
  theatre = new Theatre();
  error = '';
  isBusy = false;
  // The order that a click on the map would give, if not the suggested one.
  order = '';
  movesByHand = false;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    if (game.notices.length > 0) toast(game.notices.join(' '));
  }

  /** @param {string} command @returns {Promise<boolean>} Whether it was obeyed. */
  send(command) {
    const sent = this.#queue.then(async () => {
      this.isBusy = true;
      redraw();
      this.error = await ask('play', {file: this.game.save, command, version: this.game.version}).then((game) => {
        Object.assign(this, {game, order: ''});
        if (game.notices.length > 0) toast(game.notices.join(' '));
        return '';
      }, async (error) => {
        // Another tab may have moved the game on.
        this.game = await ask('play', {file: this.game.save}).catch(() => this.game);
        return messageOf(error);
      });
      this.isBusy = false;
      this.theatre.goTo(Infinity);
      return !this.error;
    });
    this.#queue = sent;
    return sent;
  }

  /**
   * An answer is for the prompt in view, so a second click must not answer the next one unseen.
   * @param {string} command
   */
  async answer(command) {
    return !this.isBusy && this.send(command);
  }

  /** @param {string} title @param {string} command */
  async show(title, command) {
    if (await this.send(command)) dialog(title, () => report(this.game.reply?.html ?? ''), 'wide');
  }

  get offers() {
    const {offers} = this.game.prompt;
    return offers.filter((offer) => offer.order === (this.order || offers[0].order));
  }
}
