// The next battle as the user has chosen it so far. It lasts as long as the tab, so a visit to Build loses nothing.
/** @import {Problem} from '../types.js' */
/** @import {Draft} from '../battle/draft.js' */
/** @import {Ledger} from './ledger.js' */
/** @import {Member} from './types.js' */
import {isMap, listOf} from '../battle/document.js';
import {ask} from '../lib/api.js';
import {battleSources, sourceRequest} from './sources.js';

const blank = () => ({
  /** @type {'new' | 'prepared' | string} */
  kind: 'new',
  side: '',
  /** @type {'faction' | 'battle' | 'types' | string} */
  enemy: 'faction',
  faction: '',
  /** @type {Record<string, boolean>} By side and label, where the user has said otherwise than all of the faction. */
  ticks: {},
  source: '',
  sourceSide: '',
  enemyName: 'Invaders',
  troops: [{type: '', count: '100'}],
  prepared: '',
  title: '',
  gap: '100',
  seed: '',
  isBeingPlaced: false,
});

// The choices do not make a battle yet. This is no fault, and the message says what is wanted.
export class Unfinished extends Error {}

/** @param {string} chosen @param {string[]} offered */
const oneOf = (chosen, offered) => (offered.includes(chosen) ? chosen : offered[0] ?? '');

export class Plan {
  /** @type {string[]} Of the battle that the enemy is taken from. */
  sourceSides = [];
  /** @type {Problem[]} From the latest request. */
  warnings = [];
  #key;

  /** @param {Ledger} ledger @param {?Draft} draft */
  constructor(ledger, draft) {
    this.ledger = ledger;
    this.draft = draft;
    this.#key = `muster-plan:${ledger.file}`;
    /** @type {ReturnType<blank>} */
    this.chosen = {...blank(), ...JSON.parse(sessionStorage.getItem(this.#key) ?? '{}')};
  }

  /** @param {Partial<ReturnType<blank>>} changes */
  choose(changes) {
    sessionStorage.setItem(this.#key, JSON.stringify(Object.assign(this.chosen, changes)));
  }

  get factions() {
    return this.ledger.campaign.factions.map(({name}) => name);
  }

  get side() {
    return oneOf(this.chosen.side, this.factions);
  }

  get rivals() {
    return this.factions.filter((name) => name !== this.side);
  }

  // Empty unless the enemy is a faction.
  get rival() {
    return this.chosen.enemy === 'faction' ? oneOf(this.chosen.faction, this.rivals) : '';
  }

  /** @param {'source' | 'prepared'} key */
  sourceFor(key) {
    return oneOf(this.chosen[key], battleSources(this.draft).map(([source]) => source));
  }

  /** @param {string} side @param {Member} member */
  marches(side, member) {
    const isTheirs = member.side !== side && [this.side, this.rival].includes(member.side);
    const isTaken = side !== this.side && member.side !== side && this.chosen.ticks[`${this.side}/${member.label}`];
    return member.standing > 0 && !isTheirs && !isTaken && (this.chosen.ticks[`${side}/${member.label}`] ?? (member.side === side && !member.stays_at_home));
  }

  /** @param {string} side @param {Member} member @param {boolean} marches */
  ticked(side, member, marches) {
    const ticks = {...this.chosen.ticks, [`${side}/${member.label}`]: marches};
    // An ally takes one side only.
    if (marches && side !== this.side) delete ticks[`${this.side}/${member.label}`];
    return {ticks};
  }

  /** @param {string} side */
  #marching(side) {
    const labels = this.ledger.campaign.units.filter((member) => this.marches(side, member)).map(({label}) => label);
    if (labels.length > 0) return labels;
    throw new Unfinished(this.ledger.membersOf(side).some(({standing}) => standing > 0)
      ? `Tick who marches for ${side}.` : `${side} has nobody fit to fight. Rest or recruit first.`);
  }

  async #enemy() {
    const {enemy, enemyName, troops, sourceSide} = this.chosen;
    if (enemy === 'faction') {
      if (!this.rival) throw new Unfinished('There is no other faction. Take the enemy from a battle, or from troop types.');
      return {against: this.rival, enemy: this.#marching(this.rival)};
    }
    if (enemy === 'types') {
      const given = troops.filter(({type}) => type);
      if (given.length === 0 || given.some(({count}) => !count)) throw new Unfinished('Choose the enemy’s troops, and how many.');
      return {against: enemyName.trim() || blank().enemyName, troops: given.map(({type, count}) => `${type}=${count}`)};
    }
    const request = await sourceRequest(this.draft, this.sourceFor('source'));
    const {document} = await ask('yaml/parse', {text: request.battle});
    const sides = listOf(document?.sides).filter(isMap).map(({name}) => String(name));
    this.sourceSides = sides;
    return {...request, against: sides.includes(sourceSide) ? sourceSide : sides.at(-1) ?? ''};
  }

  /** @param {string} [save] A new file to write it to. @returns {Promise<{battle: string, file?: string}>} */
  async request(save) {
    const {kind, title, gap} = this.chosen;
    if (kind === 'prepared') {
      this.warnings = [];
      return sourceRequest(this.draft, this.sourceFor('prepared'));
    }
    const ours = {side: this.side, unit: this.#marching(this.side), title: title.trim() || null, gap: gap || 0, save};
    const {battle, warnings} = await this.ledger.ask('plan', {...await this.#enemy(), ...ours});
    this.warnings = warnings;
    return {battle};
  }
}
