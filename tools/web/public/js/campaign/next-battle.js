// The next battle: choosing it, its odds, and the three ways to go on.
/** @import {Account, TroopType} from '../types.js' */
/** @import {Draft} from '../battle/draft.js' */
/** @import {Choose} from './armies.js' */
/** @import {Ledger} from './ledger.js' */
import {freeFileName, refreshCatalog} from '../battle/catalog.js';
import {askFileName} from '../battle/saving.js';
import {goTo, linkTo, opening} from '../lib/address.js';
import {ask} from '../lib/api.js';
import {field, menu, panel, switcher, textBox, warningsNotice} from '../lib/controls.js';
import {choose as askWhether} from '../lib/dialog.js';
import {follow} from '../lib/following.js';
import {fileStem, folderOf} from '../lib/format.js';
import {h, redraw} from '../lib/view.js';
import {thumbnail} from '../map/thumbnail.js';
import {newArmies, preparedArmies} from './armies.js';
import {Forecast} from './forecast.js';
import {actionButton} from './parts.js';
import {Plan} from './plan.js';
import {battleSources, fileOfSource} from './sources.js';

export class NextBattle {
  /** @type {TroopType[]} */
  #types = [];

  /** @param {Ledger} ledger @param {?Draft} draft @param {(account: Account) => void} onFought */
  constructor(ledger, draft, onFought) {
    this.ledger = ledger;
    this.plan = new Plan(ledger, draft);
    this.forecast = new Forecast(this.plan);
    this.onFought = onFought;
  }

  /** @returns {() => void} For when it is no longer in view. */
  open() {
    const {ledger, plan, forecast} = this;
    const update = () => forecast.update();
    ledger.listeners.add(update);
    update();
    ledger.vocabulary().then(({types}) => (this.#types = types)).then(redraw);
    const drawnOn = () => (plan.chosen.kind === 'prepared' ? plan.sourceFor('prepared') : plan.chosen.enemy === 'battle' ? plan.sourceFor('source') : '');
    const stopFollowing = follow(() => fileOfSource(drawnOn()), update);
    return () => {
      stopFollowing();
      ledger.listeners.delete(update);
      forecast.stop();
    };
  }

  /** @type {Choose} */
  #choose = (changes) => {
    this.plan.choose(changes);
    this.forecast.update();
  };

  async #request() {
    return {...await this.plan.request(), seed: this.plan.chosen.seed || null};
  }

  /** @param {{battle: string}} request @param {string} ending @returns {Promise<string>} Beside the campaign's own file. */
  async #freeName({battle}, ending) {
    const [{document}] = await Promise.all([ask('yaml/parse', {text: battle}), refreshCatalog()]);
    return freeFileName(folderOf(this.ledger.file) + fileStem(String(document?.name ?? '')), ending);
  }

  // A name and a seed are for one battle.
  #begin() {
    this.plan.choose({title: '', seed: ''});
  }

  /** @param {string} version */
  async #fight(version) {
    const read = this.forecast.warnings;
    const account = await this.ledger.write('fight', {...await this.#request(), version, map: true, explain: true}, read);
    this.#begin();
    this.onFought(account);
  }

  /** @param {string} version */
  async #play(version) {
    const {ledger} = this;
    const read = this.forecast.warnings;
    const battle = await this.#request();
    const request = {...battle, campaign: ledger.file, save: await this.#freeName(battle, '.save.yaml')};
    await ledger.confirm(version);
    const {save, warnings} = await ask('play', request);
    this.#begin();
    const unread = ledger.warnings.newAmong(warnings, read);
    if (unread.length === 0 || await askWhether('The game is ready', warningsNotice(unread), {go: 'Go to the table'})) goTo('play', {save});
  }

  async #place() {
    const file = await askFileName('Name the battle’s file', 'Open in Build', await this.#freeName(await this.plan.request(), '.yaml'));
    if (!file) return;
    await this.plan.request(file);
    this.plan.choose({kind: 'prepared', prepared: `file:${file}`, isBeingPlaced: true});
    goTo('build', opening({file}));
  }

  #prepared() {
    const {plan, forecast: {shown}} = this;
    const source = plan.sourceFor('prepared');
    const file = fileOfSource(source);
    return [
      panel('The battle', h('div.pair', null,
        h('div.stack', null,
          field('Battle', menu(source, battleSources(plan.draft), (prepared) => this.#choose({prepared}))),
          h('small', null, 'It gives the ground, the places and the orders. Those that it names from the roster fight as they stand today, up to the numbers that it gives.'),
          file && h('a', {href: linkTo('build', opening({file})), onclick: () => plan.choose({isBeingPlaced: true})}, 'Open it in Build')),
        h('span.map.picture.field-picture', null, shown && thumbnail(shown)))),
      preparedArmies(shown),
    ];
  }

  #orders() {
    const {ledger, forecast, plan} = this;
    const {kind, title, gap, seed} = plan.chosen;
    const isNew = kind === 'new';
    /** @param {string} label @param {(version: string) => Promise<void>} work @param {string} [look] */
    const action = (label, work, look) => actionButton(ledger, label, () => ledger.act(work), {disabled: !forecast.canFight, class: look});
    return panel('Give battle',
      isNew && field('The battle’s name', textBox(title, (text) => this.#choose({title: text}), {placeholder: title ? '' : forecast.shown?.name})),
      h('div.fields', null,
        isNew && field('Metres apart', textBox(gap, (text) => this.#choose({gap: text}), {type: 'number', min: 0, placeholder: 0})),
        field('Seed', textBox(seed, (text) => this.#choose({seed: text}), {type: 'number', min: 0, placeholder: 'any'}))),
      action('Fight now', (version) => this.#fight(version), 'primary'),
      action('Play it at the table', (version) => this.#play(version)),
      isNew && action('Place the troops in Build', () => this.#place()),
      h('small', null, 'The losses are written to the roster when the battle ends.'));
  }

  view() {
    const {plan, forecast} = this;
    const {kind} = plan.chosen;
    return h('div.stack', null,
      switcher('Kind of battle', kind, [['new', 'A new battle'], ['prepared', 'A prepared battle']], (chosen) => this.#choose({kind: chosen})),
      h('div.with-side', null,
        h('div.stack', {key: kind}, kind === 'new' ? newArmies(plan, forecast.shown, this.#types, this.#choose) : this.#prepared()),
        h('div.stack', null, panel('The odds', forecast.view()), this.#orders())));
  }
}
