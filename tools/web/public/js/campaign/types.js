// A campaign's documents, as far as its page reads them. docs/json.md is the reference.
/** @import {Entry, Problem, SheetLine, Unit} from '../types.js' */

/**
 * @typedef {{words: Record<string, string>, level: ?number, shield: boolean, traits: string[], leads: string[],
 *   with: ?string, general: boolean}} Described
 * @typedef {Unit & {label: string, description: string, sheet: SheetLine[], hurt: number, stays_at_home: boolean,
 *   lasting: {name: string, text: string, ruleset: ?string}[], described: Described, inferred: ?{text: string},
 *   record: {battles: number, lost: number, dealt: number, latest: ?number, fled: ?number}}} Member
 * @typedef {{name: string, standing: number, wounded: number, dead: number}} Faction
 * @typedef {{name: string, side: string, men: ?number, wounded: number, dead: number, fled: ?number, dealt: ?number}} Service
 * @typedef {{number: number, name: string, day: number, ruleset: ?string, seed: ?number, winner: ?string, rounds: ?number,
 *   summary: string[], units: Service[], others: Service[], can_replay: boolean}} PastBattle
 * @typedef {{name: string, version: string, ruleset: string, house_rules: string[], troops: Entry, day: number,
 *   factions: Faction[], units: Member[], battles: PastBattle[], history: {day: number, text: string}[],
 *   pending: {battle: string, save: string}[], can_redo: boolean, news?: string, warnings: Problem[]}} Campaign
 * @typedef {{save: string, name: string, stage: string, round: ?number, battle: ?number}} TableGame
 */

export {};
