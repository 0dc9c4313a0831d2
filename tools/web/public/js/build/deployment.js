// The map on the Build page, where troops, terrain and objectives are put in place.
/** @import {Entry, Field, Point} from '../types.js' */
/** @import {Body} from '../map/bodies.js' */
/** @import {Handle} from '../map/map.js' */
/** @import {Editor} from './editor.js' */
import {freeName, listOf, setAt, troopsOf} from '../battle/document.js';
import {terrainChoices} from '../battle/words.js';
import {button, menu} from '../lib/controls.js';
import {fold, titled} from '../lib/format.js';
import {h} from '../lib/view.js';
import {bodiesOf, extentOf} from '../map/bodies.js';

const usualFieldSize = [2000, 2000];
const leastTerrainMetres = 5;

/** @param {Point} toward */
function compassPoint([east, north]) {
  return Math.abs(north) >= Math.abs(east) ? (north >= 0 ? 'north' : 'south') : east > 0 ? 'east' : 'west';
}

/** @param {unknown} list @param {number} length */
function numbers(list, length) {
  return Array.from({length}, (_, index) => Number(listOf(list)[index]) || 0);
}

/** @param {number} value @param {number} low @param {number} high */
const within = (value, low, high) => Math.round(Math.max(low, Math.min(high, value)));

/** @param {number} metres Whole metres would push the units of a line into each other. */
const tidy = (metres) => Math.round(100 * metres) / 100;

/** @param {Entry} troop Whether it stands wherever another does. */
const follows = (troop) => Boolean(troop.leads ?? troop.with ?? troop.inside);

/**
 * Places are drawn from the draft, so that they need not wait for the server.
 * @param {Editor} editor @returns {Field}
 */
function fieldOf({battle, shown}) {
  const blocks = (/** @type {string} */ kind) => shown?.field.terrain.some((each) => each.kind === kind && each.impassable) ?? false;
  return {
    size: /** @type {Point} */ (numbers(shown?.field.size ?? battle.field?.size ?? usualFieldSize, 2)),
    square: shown?.field.square ?? null,
    sides: shown?.field.sides ?? [],
    terrain: listOf(battle.field?.terrain).map(({name, kind, area}) =>
      ({name: String(name ?? ''), kind: fold(kind), area: numbers(area, 4), impassable: blocks(fold(kind))})),
    objectives: listOf(battle.field?.objectives).map(({name, at}) => ({name: String(name), at: /** @type {Point} */ (numbers(at, 2))})),
  };
}

/** @param {Editor} editor @param {Entry} troop */
function partsOf(editor, troop) {
  return editor.shown?.frame.parts.filter((part) => part.count > 0 && editor.troopNamed(part.unit) === troop) ?? [];
}

/**
 * A line would close up when one unit left it, so all are fixed where they stand.
 * @param {Editor} editor
 */
function pinTroops(editor) {
  for (const troop of troopsOf(editor.battle).filter((each) => !each.at && !follows(each))) {
    const bodies = bodiesOf(partsOf(editor, troop));
    if (bodies.length === 0) continue;
    const [west, east, south, north] = extentOf(bodies.map((body) => body.at));
    troop.at = [tidy((west + east) / 2), tidy((south + north) / 2)];
    troop.facing ??= compassPoint(bodies[0].facing);
  }
}

/** @param {Editor} editor @param {Entry} troop @param {Point} by */
function moveTroop(editor, troop, by) {
  const {size} = fieldOf(editor);
  editor.draft.edit(() => {
    pinTroops(editor);
    const from = numbers(troop.at, 2);
    troop.at = from.map((value, axis) => (by[axis] === 0 ? value : within(value + by[axis], 0, size[axis])));
    for (const part of partsOf(editor, troop)) part.at = [part.at[0] + troop.at[0] - from[0], part.at[1] + troop.at[1] - from[1]];
  }, `move ${troop.name}`);
  editor.select(troop);
}

/** @param {Editor} editor @param {Body} body @returns {Handle} */
function troopHandle(editor, body) {
  const troop = editor.troopNamed(body.unit);
  if (!troop) return {id: body.name};
  const handle = {id: `troop ${troop.name}`, mark: editor.selected === troop ? 'selected' : '', pick: () => editor.select(troop)};
  return follows(troop) ? handle : {...handle,
    move: (by) => moveTroop(editor, troop, by),
    face: (toward) => editor.draft.edit(() => (troop.facing = compassPoint(toward)))};
}

/** @param {Editor} editor @param {'terrain' | 'objectives'} kind @param {number} index @returns {Handle} */
function placeHandle(editor, kind, index) {
  const place = editor.battle.field[kind][index];
  const {size} = fieldOf(editor);
  const id = `${kind} ${index}`;
  const [key, length] = kind === 'terrain' ? ['area', 4] : ['at', 2];
  /** @param {(old: number[], axis: number) => number} valueOn @param {number} first */
  const change = (valueOn, first) => {
    const values = numbers(place[key], length);
    values.splice(first, 2, valueOn(values, 0), valueOn(values, 1));
    editor.draft.edit(() => (place[key] = values), id);
    editor.select(place);
  };
  return {
    id, mark: editor.selected === place ? 'selected' : '', pick: () => editor.select(place),
    move: (by) => change((old, axis) => within(old[axis] + by[axis], 0, size[axis] - (old[axis + 2] ?? 0)), 0),
    resize: kind === 'objectives' ? undefined
      : (by) => change((old, axis) => within(old[axis + 2] + by[axis], leastTerrainMetres, size[axis] - old[axis]), 2),
  };
}

/** @param {Editor} editor @param {string} list @param {Entry} place */
function addPlace(editor, list, place) {
  editor.draft.edit((battle) => {
    place.name = freeName(battle, place.name);
    setAt(battle, ['field', list], [...listOf(battle.field?.[list]), place]);
  });
  editor.select(place);
}

/** @param {Editor} editor */
function tools(editor) {
  const {camera} = editor.map;
  const {size} = fieldOf(editor);
  const addTerrain = (/** @type {string} */ kind) => {
    const side = Math.min(camera.roundLength(80), ...size);
    const corner = camera.centre.map((value, axis) => within(value - side / 2, 0, size[axis] - side));
    addPlace(editor, 'terrain', {name: kind === 'none' ? 'Bridge' : titled(kind), kind, area: [...corner, side, side]});
  };
  const addObjective = () => addPlace(editor, 'objectives', {name: 'Objective', at: camera.centre.map((value, axis) => within(value, 0, size[axis]))});
  const formLines = () => editor.draft.edit((battle) => {
    for (const troop of troopsOf(battle)) for (const key of ['at', 'facing']) delete troop[key];
  });
  return h('div.row', null,
    menu('', [['', 'Add terrain…'], ...terrainChoices(editor.vocabulary)], addTerrain, {'aria-label': 'Add terrain'}),
    button('Add objective', addObjective),
    troopsOf(editor.battle).some((troop) => troop.at) && button('Form two lines', formLines),
    editor.selected && button('Battle settings', () => editor.select()));
}

/** @param {Editor} editor */
export function deploymentView(editor) {
  const frame = editor.shown?.frame ?? {round: 0, seconds: 0, holders: {}, parts: []};
  const empty = editor.emptySides.map((side) => side.name);
  return h('div.stack', null, tools(editor),
    h('div.map-holder', null,
      editor.map.view({field: fieldOf(editor), frame, holdsStill: true,
        body: (body) => troopHandle(editor, body), place: (kind, index) => placeHandle(editor, kind, index)}),
      empty.length > 0 && h('p.map-hint', null, `Add troops to ${empty.join(' and ')}, and the armies take the field.`)),
    h('small', null, 'Drag anything, or Tab to it and use the arrow keys. Shift and an arrow turns a unit or resizes terrain.'));
}
