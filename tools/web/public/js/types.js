// The server's documents, as far as the pages read them. docs/json.md is the reference.

/**
 * @typedef {Record<string, any>} Entry Any mapping of a user's YAML file.
 * @typedef {[number, number]} Point
 * @typedef {{source: string, line: number, column: number, message: string, text: string}} Problem
 * @typedef {{p: number, low: number, high: number}} Chance
 * @typedef {{kind: string, text: string}} Note
 * @typedef {{name: string, kind: string, title: string, readable: boolean}} Listed
 * @typedef {{folder: string, files: Listed[], examples: Listed[]}} Folder
 *
 * @typedef {(string | number)[]} Path
 * @typedef {{set?: Path, add?: Path, remove?: Path, move?: Path, rename?: Path, copy?: Path, flags?: string[],
 *   value?: unknown, to?: string | number}} Edit
 * @typedef {{inherited: Entry, description: string, count: ?number}} Described
 * @typedef {Described & {kind: 'side' | 'unit' | 'hero' | 'type' | 'terrain' | 'objective' | 'word', path: Path, entry: Entry,
 *   name: string, side: number}} Thing
 * @typedef {Described & {name: string, from: ?string, entry: Entry}} TroopType
 * @typedef {{name: string, numbers: {name: string, about: string, flag: boolean}[],
 *   words: {name: string, from: string, numbers: Record<string, number>}[]}} WordKind
 * @typedef {{words: Record<string, string[]>, kinds: WordKind[], types: TroopType[], orders: string[]}} Vocabulary
 *
 * @typedef {{name: string, text: string, stated: boolean, about?: string, formula?: string, inputs?: Entry}} SheetLine
 * @typedef {{name: string, side: string, hero: boolean, count: number, standing: number, wounded: number,
 *   dead: number, fled: number, status: string, waiting: boolean, withdrawn: boolean, attributes: Entry,
 *   description?: string, label?: string, sheet?: SheetLine[]}} Unit
 * @typedef {{name: string, kind: string, area: number[], impassable: boolean}} Terrain
 * @typedef {{size: Point, square: ?number, sides: string[], terrain: Terrain[],
 *   objectives: {name: string, at: Point}[]}} Field
 * @typedef {{name: string, unit: string, side: string, hero: boolean, at: Point, facing: Point, count: number,
 *   standing: number, status: string, hidden: boolean, joined: boolean, front: number, depth: number, ensign: string,
 *   inside: ?string, structure: ?string, mounted: boolean, flies: boolean}} Part
 * @typedef {{round: number, seconds: number, holders: Record<string, ?string>, parts: Part[]}} Frame
 * @typedef {{ruleset: string, name: string, units: Unit[], field: Field, frame: Frame, notes: Note[],
 *   warnings: Problem[]}} Shown
 *
 * @typedef {{dice: string, faces: number[], total: number, typed: boolean}} Roll
 * @typedef {{round: number, seconds: number, step: string, actor: ?string, target: ?string, text: string,
 *   rolls: Roll[], modifiers: Record<string, number>, inputs: Entry, values: Entry}} BattleEvent
 * @typedef {{ruleset: string, name: string, seed: number, winner: ?string, end: ?string, rounds: number,
 *   seconds: number, units: Unit[], events: BattleEvent[], field: Field, frames: Frame[], notes: Note[],
 *   summary?: string[]}} Account
 * @typedef {{command: string, order: string, target: ?string, to: ?string, about: string, suggested: boolean}} Offer
 * @typedef {{kind: string, text: string, round: number, actor: ?string, target: ?string, dice: ?string,
 *   offers: Offer[]}} Prompt
 *
 * @typedef {{label: string, ruleset: string, method: string, trials: number, seed: number, options: Entry,
 *   set: Entry, sides: {name: string, win: Chance}[], draw: Chance, typical_trial: ?number,
 *   upset_trial: ?number}} Odds
 *
 * @typedef {{name: string, about: string, basis: ?string, changed: boolean, facts: Record<string, string>,
 *   values?: string[], table?: string[][], steps?: Rule[]}} Rule
 * @typedef {{name: string, title: string, version: string, about: string, credit: string, layers: string[],
 *   options: Rule[], attributes: Rule[], orders: Rule[], pipelines: Rule[]} & Entry} RuleBook
 * @typedef {{id: string, name: string, title: string, about: string, compare: boolean, problem: ?string}} Ruleset
 *   `id` is what the routes take: an installed ruleset's name, or the path of one in the folder.
 *
 * @typedef {{view: () => import('./lib/view.js').Child, leave?: () => void, onKey?: (event: KeyboardEvent) => void}} Page
 */

export {};
