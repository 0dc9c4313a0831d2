// A game in progress. It lives in its save, and every change is a command that `muster play` would take.
/** @import {Game, Reply} from './types.js' */
import {ask, isRefusal, messageOf} from '../lib/api.js';
import {follow} from '../lib/following.js';
import {redraw} from '../lib/view.js';
import {keepNotices} from './notices.js';
import {Theatre} from './theatre.js';

/** @param {string} name */
export const quoted = (name) => `"${name.replace(/["\\]/g, '\\$&')}"`;

/** @param {string | number} number Without its sign it could be read as the end of a name, as in Raiders 2. */
export const signed = (number) => `+${Number(number)}`;

export class Sitting {
  theatre = new Theatre();
  error = '';
  // Of the last change, if it was an undoing, a redoing, or another's.
  remark = '';
  // The unit that has been chosen, on the map or in a list.
  chosen = '';
  // The order that a click on the map would give, if not the usual one.
  order = '';
  movesByHand = false;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #unanswered = 0;
  #changesByOthers = 0;

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    keepNotices(game);
    this.stopFollowing = follow(() => game.save, (version) => this.#inTurn(() => (version === this.game.version ? undefined : this.#catchUp())));
  }

  get isBusy() {
    return this.#unanswered > 0;
  }

  // One for the end of each round, and the present.
  get frames() {
    const {frames, frame} = this.game;
    return [...frames.filter(({round}) => round < frame.round), frame];
  }

  /** @param {string} [command] Every request is about the game as it is shown. */
  request(command) {
    return {file: this.game.save, version: this.game.version, brief: true, command};
  }

  /** @param {string} command @returns {Promise<boolean>} Whether it was obeyed. */
  send(command) {
    const seen = this.#changesByOthers;
    ++this.#unanswered;
    redraw();
    return this.#inTurn(() => seen === this.#changesByOthers && this.#change(command)).finally(() => {
      --this.#unanswered;
      redraw();
    });
  }

  /**
   * An answer is for the prompt in view, so it never waits behind another.
   * @param {string} command
   */
  async answer(command) {
    return !this.isBusy && this.send(command);
  }

  /** @param {string} command One that changes nothing. @returns {Promise<Reply>} */
  inquire(command) {
    return this.#inTurn(async () => {
      const answer = await ask('play', this.request(command));
      keepNotices(answer);
      redraw();
      return answer.reply;
    });
  }

  /** @param {string} unit @param {string} [order] */
  choose(unit, order = '') {
    Object.assign(this, {chosen: unit, order, error: ''});
    redraw();
  }

  get offers() {
    const {offers} = this.game.prompt;
    const order = this.chosen ? '' : this.order;
    return offers.filter((offer) => offer.order === (order || offers[0].order));
  }

  /** @template T @param {() => T | Promise<T>} work @returns {Promise<T>} */
  #inTurn(work) {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  /** @param {string} command */
  async #change(command) {
    try {
      /** @type {Game} */
      const game = await ask('play', this.request(command));
      const retraced = command === 'undo' || command === 'redo' ? game.notices.findIndex((text) => /^(Undone|Done again): /.test(text)) : -1;
      Object.assign(this, {error: '', order: '', remark: retraced < 0 ? '' : game.notices.splice(retraced, 1)[0]});
      this.theatre.goTo(Infinity);
      this.#show(game);
      return true;
    } catch (error) {
      const isBehind = isRefusal(error, 'changed');
      if (isBehind) await this.#catchUp().catch(() => {});
      this.error = isBehind ? 'The game had moved on elsewhere, so that was not done. This is how it stands now.' : messageOf(error);
      this.theatre.goTo(Infinity);
      return false;
    }
  }

  // Another tab, or the terminal, has changed the save.
  async #catchUp() {
    ++this.#changesByOthers;
    try {
      const game = await ask('play', this.request());
      Object.assign(this, {error: '', remark: 'The game was changed in another tab, or at the terminal.', order: this.chosen ? this.order : ''});
      this.#show(game);
    } catch (error) {
      if (isRefusal(error, 'offline') || isRefusal(error, 'busy')) throw error;
      this.error = messageOf(error);
      redraw();
    }
  }

  /** @param {Game} game */
  #show(game) {
    const {events, frames} = this.game;
    const before = this.frames.length - 1;
    this.game = {...game,
      events: events.slice(0, game.left_out.events).concat(game.events),
      frames: frames.slice(0, game.left_out.frames).concat(game.frames)};
    keepNotices(game);
    this.theatre.runOn(before, this.frames.length - 1);
  }
}
