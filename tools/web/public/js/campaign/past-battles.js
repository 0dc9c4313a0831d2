// The battles that have been fought: each one's outcome and losses, and the battle itself again where it is kept.
/** @import {Account} from '../types.js' */
/** @import {Ledger} from './ledger.js' */
/** @import {PastBattle, Service} from './types.js' */
import {rulesetTitle} from '../battle/catalog.js';
import {linkTo, param, remember} from '../lib/address.js';
import {button, foldout, panel} from '../lib/controls.js';
import {counted, fileStem, sum} from '../lib/format.js';
import {download, report} from '../lib/report.js';
import {h, redraw} from '../lib/view.js';
import {accountView} from '../play/replay.js';
import {Theatre} from '../play/theatre.js';
import {factionClass, figureCells, figuresTable} from './parts.js';

const battlesAtATime = 10;
const exportFormats = [['html', 'HTML', 'html'], ['markdown', 'Markdown', 'md'], ['csv', 'CSV', 'csv']];

/** @param {PastBattle} battle */
const circumstances = ({number, day, ruleset, seed}) =>
  [`Battle ${number}`, `day ${day}`, ruleset && rulesetTitle(ruleset), seed !== null && `seed ${seed}`].filter(Boolean).join(' · ');

/** @param {Ledger} ledger @param {string} heading @param {[name: string, side: string, services: Service[]][]} rows */
function lossesTable({campaign}, heading, rows) {
  /** @param {Service[]} services @param {'men' | 'wounded' | 'dead' | 'fled' | 'dealt'} key */
  const total = (services, key) => (services.some((service) => service[key] === null) ? null : sum(services.map((service) => Number(service[key]))));
  return figuresTable(heading, ['Fought', 'Wounded', 'Dead', 'Fled', 'Felled'], rows.map(([name, side, services]) =>
    h('tr', {class: factionClass(campaign, side)}, h('th', {scope: 'row'}, h('i.swatch', {title: side}), name),
      figureCells([total(services, 'men'), total(services, 'wounded'), total(services, 'dead'), total(services, 'fled'), total(services, 'dealt')]))));
}

export class PastBattles {
  /** @type {?{battle: PastBattle, account: Account, theatre: Theatre}} */
  #watched = null;
  #chronicle = '';
  #battlesShown = battlesAtATime;

  /** @param {Ledger} ledger */
  constructor(ledger) {
    this.ledger = ledger;
  }

  /** @returns {() => void} For when it is no longer in view. */
  open() {
    const {ledger} = this;
    const update = async () => {
      const battle = this.#watched?.battle;
      const now = battle && ledger.campaign.battles[battle.number - 1];
      if (battle && String([now?.seed, now?.summary]) !== String([battle.seed, battle.summary])) this.#close();
      const {html, version} = await ledger.ask('history', {html: true});
      if (version === ledger.campaign.version) this.#chronicle = html;
      redraw();
    };
    ledger.listeners.add(update);
    update();
    const wanted = ledger.campaign.battles[Number(param('battle')) - 1];
    if (wanted?.can_replay) this.#replay(wanted);
    return () => {
      ledger.listeners.delete(update);
      this.#watched?.theatre.pause();
      this.#watched = null;
    };
  }

  /** @param {PastBattle} battle @param {Account} account */
  watch(battle, account) {
    this.#watched?.theatre.pause();
    this.#watched = {battle, account, theatre: new Theatre()};
    if (!matchMedia('(prefers-reduced-motion)').matches) this.#watched.theatre.play(account.frames.length - 1);
    remember({battle: battle.number});
    scrollTo(0, 0);
    redraw();
  }

  /** @param {PastBattle} battle */
  async #replay(battle) {
    const account = await this.ledger.ask('replay', {number: battle.number, map: true, explain: true});
    if (param('view') === 'past') this.watch(battle, account);
  }

  #close() {
    this.#watched?.theatre.pause();
    this.#watched = null;
    remember({battle: null});
    redraw();
  }

  /** @param {PastBattle} battle */
  #battleView(battle) {
    const {ledger} = this;
    const {number, name, winner, rounds, summary} = battle;
    const all = [...battle.units, ...battle.others];
    const sides = [...new Set(all.map(({side}) => side))];
    const game = ledger.games.find((each) => each.battle === number);
    return h('section.panel.faction', {key: number, class: factionClass(ledger.campaign, winner ?? ''), 'aria-label': `Battle ${number}`},
      h('div.spread', null,
        h('div', null, h('h2', null, name), h('small', null, circumstances(battle))),
        battle.can_replay ? button('Watch again', () => this.#replay(battle)) : game && h('a.button', {href: linkTo('play', {save: game.save})}, 'Open the game')),
      h('p', null, h('strong', null, `${winner ? `Victory for ${winner}` : 'A draw'}${rounds === null ? '' : ` after ${counted(rounds, 'round')}`}. `), summary.join(' ')),
      lossesTable(ledger, 'Side', sides.map((side) => [side, side, all.filter((unit) => unit.side === side)])),
      foldout('Unit by unit', lossesTable(ledger, 'Unit', all.map((unit) => [unit.name, unit.side, [unit]]))));
  }

  #chronicleView() {
    const {ledger} = this;
    /** @param {string} format @param {string} ending */
    const save = async (format, ending) => download(`${fileStem(ledger.campaign.name)}.${ending}`, (await ledger.ask('history', {exports: true})).exports[format]);
    return panel('The chronicle',
      h('div.strength-chart.scroll', null, report(this.#chronicle, (_, block) => block.matches('.figures'))),
      h('div.row', null, h('small', null, 'Save as'), exportFormats.map(([format, label, ending]) => button(label, () => save(format, ending)))));
  }

  view() {
    const {battles} = this.ledger.campaign;
    if (this.#watched) {
      const {battle, account, theatre} = this.#watched;
      return h('div', {key: 'watching'},
        h('div.page-bar', null, h('div', null, h('h2', null, battle.name), h('small', null, circumstances(battle))), button('All battles', () => this.#close())),
        accountView(theatre, account));
    }
    const showMore = () => {
      this.#battlesShown += battlesAtATime;
      redraw();
    };
    return battles.length === 0 ? h('p.faint', null, 'No battle has been fought yet.') : h('div.with-side.chronicle', null,
      h('div.stack', null, battles.slice(-this.#battlesShown).reverse().map((battle) => this.#battleView(battle)),
        battles.length > this.#battlesShown && button('Show earlier battles', showMore)),
      this.#chronicleView());
  }
}
