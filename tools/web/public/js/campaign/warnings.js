// The server's warnings about one campaign. They stay, through a reload or a visit to another page, until they are dismissed.
/** @import {Problem} from '../types.js' */
import {button, notice} from '../lib/controls.js';
import {h, redraw} from '../lib/view.js';

export class Warnings {
  /** @type {string[]} Those about the file itself, which come with every answer. */
  #ofFile = [];
  #key;

  /** @param {string} file */
  constructor(file) {
    this.#key = `muster-warnings:${file}`;
  }

  /** @returns {string[]} */
  get unread() {
    return JSON.parse(sessionStorage.getItem(this.#key) ?? '[]');
  }

  /**
   * Those that have not been told. Pending losses are left to the panel that has buttons for them.
   * @param {Problem[]} warnings @param {Problem[]} [read]
   */
  newAmong(warnings, read = []) {
    const told = [...this.#ofFile, ...read.map(({message}) => message)];
    return warnings.filter(({message}) => !told.includes(message) && !message.includes('"muster campaign apply '));
  }

  /** @param {Problem[]} warnings @param {Problem[]} [read] */
  hear(warnings, read) {
    const all = new Set([...this.unread, ...this.newAmong(warnings, read).map(({message}) => message)]);
    sessionStorage.setItem(this.#key, JSON.stringify([...all]));
  }

  /** @param {Problem[]} warnings */
  hearOfFile(warnings) {
    this.hear(warnings);
    this.#ofFile = warnings.map(({message}) => message);
  }

  view() {
    const {unread} = this;
    const dismiss = () => {
      sessionStorage.removeItem(this.#key);
      redraw();
    };
    return unread.length > 0 && notice('warning', h('div.spread', null,
      h('div', null, unread.map((message) => h('div', null, message))), button('Dismiss', dismiss, {class: 'quiet'})));
  }
}
