// The answers that Compare shows. docs/json.md is the reference.
/** @import {Chance, Entry, Vocabulary} from '../types.js' */
/** @import {Draft} from '../battle/draft.js' */
/** @import {Changes} from '../lib/address.js' */
/** @import {Answer} from '../lib/answer.js' */
/** @import {Child} from '../lib/view.js' */

/**
 * @typedef {{label: string, ruleset: string, source: ?string}} Row
 * @typedef {Row & {method: string, trials: number, seed: number, options: Entry, set: Entry, without: string[],
 *   flags: string[], as_it_stands: boolean, interrupted: boolean, sides: {name: string, win: Chance, trial: ?number}[],
 *   draw: Chance, draw_trial: ?number}} OddsRow
 * @typedef {{kind: string, what: string, about: string, flags: string[], win: Chance, margin: Chance,
 *   supplied: boolean, picks_the_winner: boolean}} Cause
 * @typedef {Row & {method: string, side: string, win: Chance, tried: number, factors: Cause[],
 *   dealt: {name: string, casualties: number}[]}} WhyRow
 * @typedef {Row & {side: string, in_words: Record<string, string>, verdict: string, flags: string[],
 *   before: Chance, after: Chance}} AdviceRow
 * @typedef {Row & {unit: string, side: string, given: number, count: ?number, win: ?Chance, range: ?number[],
 *   remark: string, flags: string[]}} EvenRow
 */

/**
 * What a question is asked about, and the way to ask another.
 * @template [Battle=Draft]
 * @typedef {{draft: Battle, vocabulary: Vocabulary, change: (changes: Changes) => void}} Desk
 */

/**
 * @template [Battle=Draft]
 * @typedef {{title: string, about: string, route: string, trials: number, members: (desk: Desk<Battle>) => Entry,
 *   fields?: (desk: Desk<Battle>) => Child, view: (answer: Answer, desk: Desk<Battle>) => Child}} Question
 */

export {};
