// The route `play`'s document, as far as the table reads it. docs/json.md is the reference.
/** @import {Account, Chance, Frame, Odds, Point, Problem, Prompt, Unit} from '../types.js' */

/**
 * @typedef {{name: string, about: string, value: any}} Reading
 * @typedef {Reading & {type: string, values: string[], state: boolean}} Attribute
 * @typedef {Unit & {x: number, y: number}} TableUnit
 * @typedef {Reading & {unit: string}} Harm
 * @typedef {{unit: string, order: ?string, do: ?string, targets: string[], at: ?Point}} Standing
 * @typedef {{name: string, about: string, standard: boolean, aim: 'enemy' | 'place' | 'unit' | null}} Order
 * @typedef {{unit: ?string, order: ?string, command: ?string, win: Chance, margin: number}} Advice
 * @typedef {{html: string, markdown: string, advice?: Advice[], odds?: Odds, attributes?: Attribute[]}} Reply
 * @typedef {Omit<Account, 'units'> & {save: string, version: string, notices: string[], warnings: Problem[], reply: ?Reply,
 *   left_out: {events: number, frames: number}, prompt: Prompt, frame: Frame, units: TableUnit[], can_undo: boolean, can_redo: boolean,
 *   standing: Standing[], orders: Order[], shooters: string[], harm: Harm[], types: string[], edits: {name: string, about: string}[],
 *   modifier_groups: string[], modifiers: {group: string, name: string, about: string}[],
 *   effects: {whom: string, group: string, name: string, amount: number}[],
 *   control: {name: string, types_dice: boolean, gives_orders: boolean}[]}} Game
 */

export {};
