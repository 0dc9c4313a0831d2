// The map on the Build page, where troops, terrain and objectives are put in place.
/** @import {Edit, Field, Point, Thing} from '../types.js' */
/** @import {Body} from '../map/bodies.js' */
/** @import {Handle} from '../map/map.js' */
/** @import {Editor} from './editor.js' */
import {listOf} from '../battle/document.js';
import {kindNamed, mainWords, terrainChoices} from '../battle/words.js';
import {button, menu} from '../lib/controls.js';
import {fold, same, titled} from '../lib/format.js';
import {h} from '../lib/view.js';
import {bodiesOf, extentOf} from '../map/bodies.js';
import {setting} from './common-fields.js';

const usualFieldSize = [2000, 2000];
const leastTerrainMetres = 5;
const usualCrew = 20;

/** @param {number[]} toward */
function compassPoint([east, north]) {
  return Math.abs(north) >= Math.abs(east) ? (north >= 0 ? 'north' : 'south') : east > 0 ? 'east' : 'west';
}

/** @param {unknown} list @param {number[]} shown As the server read them, which it must where they have units. */
function numbers(list, shown) {
  return shown.map((value, index) => (Number.isFinite(Number(listOf(list)[index])) ? Number(listOf(list)[index]) : value));
}

/** @param {number} value @param {number} low @param {number} high */
const within = (value, low, high) => Math.round(Math.max(low, Math.min(high, value)));

/** @param {Thing} troop Whether it stands wherever another does. */
const follows = ({entry}) => Boolean(entry.leads ?? entry.with ?? entry.inside);

/** @param {Body[]} bodies Not in whole metres, which would push the units of a line into each other. */
function middleOf(bodies) {
  const [west, east, south, north] = extentOf(bodies.map((body) => body.at));
  return [west + east, south + north].map((twice) => Math.round(50 * twice) / 100);
}

/**
 * Places are drawn from the draft, so that they need not wait for the server.
 * @param {Editor} editor @returns {Field}
 */
function fieldOf(editor) {
  const {battle, shown, vocabulary} = editor;
  const blocks = (/** @type {unknown} */ kind) => kindNamed(vocabulary, 'terrain').words.find(({name}) => same(name, kind))?.numbers.pace === 0;
  return {
    size: shown?.field.size ?? /** @type {Point} */ (numbers(battle.field?.size, usualFieldSize)),
    square: shown?.field.square ?? null,
    sides: shown?.field.sides ?? [],
    terrain: editor.all('terrain').map(({name, entry}, index) =>
      ({name, kind: fold(entry.kind), area: numbers(entry.area, shown?.field.terrain[index]?.area ?? [0, 0, 0, 0]), impassable: blocks(entry.kind)})),
    objectives: editor.all('objective').map(({name, entry}, index) =>
      ({name, at: /** @type {Point} */ (numbers(entry.at, shown?.field.objectives[index]?.at ?? [0, 0]))})),
  };
}

/** @param {Editor} editor @param {Thing} troop */
function partsOf(editor, troop) {
  return editor.shown?.frame.parts.filter((part) => editor.troopNamed(part.unit) === troop) ?? [];
}

/** @param {Editor} editor @param {Thing} troop */
export function bodiesOfTroop(editor, troop) {
  return bodiesOf(partsOf(editor, troop));
}

/**
 * A line would close up when one unit left it, so all are fixed where they stand.
 * @param {Editor} editor @returns {Edit[]}
 */
function pins(editor) {
  /** @type {Map<Thing | undefined, Body[]>} */
  const standing = new Map();
  for (const body of bodiesOf(editor.shown?.frame.parts ?? [])) {
    const troop = editor.troopNamed(body.unit);
    if (!standing.get(troop)?.push(body)) standing.set(troop, [body]);
  }
  return [...standing].flatMap(([troop, bodies]) => (!troop || troop.entry.at || follows(troop) ? []
    : [setting(troop, ['at'], middleOf(bodies)), setting(troop, ['facing'], troop.entry.facing ?? compassPoint(bodies[0].facing))]));
}

/** @param {Editor} editor @param {Thing} troop @param {Point} by */
function moveTroop(editor, troop, by) {
  const {size} = fieldOf(editor);
  const from = numbers(troop.entry.at, middleOf(bodiesOfTroop(editor, troop)));
  const to = from.map((value, axis) => (by[axis] === 0 ? value : within(value + by[axis], 0, size[axis])));
  const edits = [...pins(editor), setting(troop, ['at'], to)];
  for (const part of partsOf(editor, troop)) part.at = [part.at[0] + to[0] - from[0], part.at[1] + to[1] - from[1]];
  editor.select(troop);
  editor.draft.change(edits, `move ${troop.path}`);
}

/** @param {Editor} editor @param {Body} body @returns {Handle} */
function troopHandle(editor, body) {
  const troop = editor.troopNamed(body.unit);
  if (!troop) return {id: body.name};
  const handle = {id: `troop ${troop.name}`, mark: editor.isSelected(troop) ? 'selected' : '', pick: () => editor.select(troop)};
  const widen = (/** @type {number} */ metres) =>
    editor.draft.change([setting(troop, ['front'], Math.max(1, Math.round(metres))), setting(troop, ['ranks'], null)], `widen ${troop.path}`);
  return follows(troop) ? handle : {...handle,
    move: (by) => moveTroop(editor, troop, by),
    face: (toward) => editor.draft.change([setting(troop, ['facing'], compassPoint(toward))]),
    widen: troop.kind === 'unit' ? widen : undefined};
}

/** @param {Editor} editor @param {Thing} place @param {number[]} extent Its area, or its point. @param {Point} size @returns {Handle} */
function placeHandle(editor, place, extent, size) {
  const id = String(place.path);
  /** @param {(axis: number) => number} valueOn @param {number} first */
  const change = (valueOn, first) => {
    const values = extent.map((value, index) => (index === first || index === first + 1 ? valueOn(index - first) : value));
    editor.select(place);
    editor.draft.change([setting(place, [place.kind === 'terrain' ? 'area' : 'at'], values)], id);
  };
  return {
    id, mark: editor.isSelected(place) ? 'selected' : '', pick: () => editor.select(place),
    move: (by) => change((axis) => within(extent[axis] + by[axis], 0, size[axis] - (extent[axis + 2] ?? 0)), 0),
    resize: place.kind === 'objective' ? undefined
      : (by) => change((axis) => within(extent[axis + 2] + by[axis], leastTerrainMetres, size[axis] - extent[axis]), 2),
  };
}

/** @param {Editor} editor @param {Point} size A wall or the like goes a third of the way to the enemy, and faces them. */
function worksMenu(editor, size) {
  const sides = editor.all('side');
  const works = mainWords(editor.vocabulary, 'structure').filter(({numbers: {speed, front}}) => speed === 0 && front > 0);
  const add = (/** @type {string} */ choice) => {
    const [side, structure] = JSON.parse(choice);
    const bodies = bodiesOf(editor.shown?.frame.parts ?? []);
    const [ours, theirs] = [side, 1 - side].map((index) => bodies.filter((body) => body.side === sides[index].name));
    const [from, to] = [ours, theirs].map((army) => (army.length > 0 ? middleOf(army) : editor.map.camera.centre));
    const at = from.map((value, axis) => within(value + (to[axis] - value) / 3, 0, size[axis]));
    const facing = compassPoint(ours[0]?.facing ?? [0, 1 - 2 * side]);
    return editor.add(['sides', side, 'units'], {value: {name: titled(structure), structure, count: usualCrew, at, facing}});
  };
  return menu('', [['', 'Add a wall…'], ...sides.map(({name, side}) =>
    ({title: `For ${name}`, choices: works.map((work) => /** @type {[string, string]} */ ([JSON.stringify([side, work.name]), titled(work.name)]))}))],
  add, {'aria-label': 'Add a wall'});
}

/** @param {Editor} editor @param {Point} size */
function tools(editor, size) {
  const {camera} = editor.map;
  const troops = editor.all('unit', 'hero');
  const addTerrain = (/** @type {string} */ kind) => {
    const side = Math.min(camera.roundLength(80), ...size);
    const corner = camera.centre.map((value, axis) => within(value - side / 2, 0, size[axis] - side));
    return editor.add(['field', 'terrain'], {value: {name: kind === 'none' ? 'Bridge' : titled(kind), kind, area: [...corner, side, side]}});
  };
  const addObjective = () => editor.add(['field', 'objectives'], {value: {name: 'Objective', at: camera.centre.map((value, axis) => within(value, 0, size[axis]))}});
  const formLines = () => editor.draft.change(troops.flatMap((troop) => ['at', 'facing'].map((key) => setting(troop, [key], null))));
  return h('div.row', null,
    menu('', [['', 'Add terrain…'], ...terrainChoices(editor.vocabulary)], addTerrain, {'aria-label': 'Add terrain'}),
    worksMenu(editor, size),
    button('Add objective', addObjective),
    troops.some(({entry}) => entry.at) && button('Form two lines', formLines));
}

/** @param {Editor} editor */
export function deploymentView(editor) {
  const frame = editor.shown?.frame ?? {round: 0, seconds: 0, holders: {}, parts: []};
  const field = fieldOf(editor);
  const places = {terrain: editor.all('terrain'), objectives: editor.all('objective')};
  const empty = editor.emptySides.map((side) => side.name);
  return h('div.stack', null, tools(editor, field.size),
    h('div.map-holder', null,
      editor.map.view({field, frame, holdsStill: true, body: (body) => troopHandle(editor, body),
        place: (kind, index) => placeHandle(editor, places[kind][index], kind === 'terrain' ? field.terrain[index].area : field.objectives[index].at, field.size)}),
      empty.length > 0 && h('p.map-hint', null, `Add troops to ${empty.join(' and ')}, and the armies take the field.`)),
    h('small', null, 'Drag anything to move it, and the grip of what you have chosen to change its size or formation.'));
}
