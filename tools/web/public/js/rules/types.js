// What the route `rules/guide` gives. docs/routes.md is the reference.
/** @import {Problem, Rule, RuleBook} from '../types.js' */

/**
 * @typedef {string | {text: string, section: string, entry: string}} Piece
 * @typedef {Omit<Rule, 'steps'> & {formulas: {key: Piece[], text: Piece[]}[], steps?: GuideRule[],
 *   written?: Record<string, string>, change?: 'added' | 'changed' | 'dropped', was?: GuideRule}} GuideRule
 * @typedef {{page: ?string, html: string, own?: boolean}} ManualPage
 * @typedef {{id: ?string, name: string, title: string, use: Record<string, string>}} Parent
 * @typedef {Pick<RuleBook, 'name' | 'title' | 'about' | 'credit' | 'layers'> & {use: Record<string, string>,
 *   parent: ?Parent, manual: ?ManualPage, also_changes?: string[], warnings: Problem[],
 *   lenders: Record<string, {name: string, title: string}[]>} & Record<string, any>} Guide
 *
 * @typedef {{path: string[], value: any}} Change What one field of a house rule is to hold. Null puts the parent's back,
 *   as an empty option or cell does.
 *   The path is [KEY], [use, SLOT], [options, NAME], [tables, NAME, ROW, COLUMN] or [modifiers, GROUP, NAME, KEY].
 *   Without its last part, either of the last two is a whole row or modifier.
 * @typedef {{id: string, guide: Guide, house: ?import('./house-rule.js').HouseRule}} Reading
 *   The ruleset that is open. It has a `house` if it can be changed here.
 */

export {};
