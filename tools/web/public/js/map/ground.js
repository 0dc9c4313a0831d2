// The field under the troops: its grid, terrain and objectives.
/** @import {Field, Terrain} from '../types.js' */
/** @import {Camera} from './camera.js' */
import {h} from '../lib/view.js';
import {isClear} from './labels.js';

// Each kind differs in pattern as well as in colour. A file's own kinds are hatched.
/** @type {Record<string, string>} */
const patterns = {
  forest: 'M9 3l5 9H4zM9 12v3M27 21l5 9H22zM27 30v3',
  hill: 'M2 13q7-11 14 0M20 31q7-11 14 0',
  river: 'M0 9q4.5-5 9 0t9 0M18 27q4.5-5 9 0t9 0',
  rough: 'M4 10l3-4 3 4M22 8h2M24 28l3-4 3 4M8 26h2M16 18h2',
  cover: 'M3 12V7h4v3h4V7h4v5M21 30v-5h4v3h4v-3h4v5',
  water: 'M2 10q3-4 6 0t6 0t6 0M16 28q3-4 6 0t6 0t6 0',
  cliff: 'M1 16L9 3l8 13M9 3l1 7-3 6M19 34l8-13 8 13M27 21l1 7-3 6',
  none: 'M0 3h36M0 9h36M0 15h36M0 21h36M0 27h36M0 33h36',
  other: 'M0 36L36 0M-9 9L9-9M27 45l18-18',
};

/** @param {string} kind */
const patternOf = (kind) => (Object.hasOwn(patterns, kind) ? kind : 'other');

export function patternDefinitions() {
  return h('defs', null, Object.entries(patterns).map(([kind, d]) =>
    h('pattern', {id: `ground-${kind}`, width: 36, height: 36, patternUnits: 'userSpaceOnUse'}, h('path.mark', {class: kind, d}))));
}

/** @param {Field} field @param {Camera} camera */
export function fieldShape(field, camera) {
  const box = camera.box([0, 0, ...field.size]);
  const step = camera.scale * (field.square && field.square * camera.scale > 12 ? field.square : camera.roundLength(48));
  const [left, right] = [Math.max(0, box.x), Math.min(camera.width, box.x + box.width)];
  const [top, bottom] = [Math.max(0, box.y), Math.min(camera.height, box.y + box.height)];
  const south = box.y + box.height;
  let d = '';
  for (let x = box.x + Math.ceil((left - box.x) / step) * step; x < right; x += step) d += `M${x} ${top}V${bottom}`;
  for (let y = south - Math.ceil((south - bottom) / step) * step; y > top; y -= step) d += `M${left} ${y}H${right}`;
  return h('g', null, h('rect.ground', box), h('path.grid', {d}));
}

/** @param {Terrain} terrain */
const sizeOf = ({area}) => area[2] * area[3];

/** @param {Terrain[]} terrain @returns {number[]} Their indices from the bottom up: impassable ground is on top, and then the smaller. */
export function stackingOf(terrain) {
  return [...terrain.keys()].sort((a, b) => Number(terrain[a].impassable) - Number(terrain[b].impassable) || sizeOf(terrain[b]) - sizeOf(terrain[a]));
}

/** @param {number[]} area @param {number[]} hole */
function without([x, y, width, depth], hole) {
  const [west, east] = [hole[0], hole[0] + hole[2]].map((edge) => Math.max(x, Math.min(x + width, edge)));
  const [south, north] = [hole[1], hole[1] + hole[3]].map((edge) => Math.max(y, Math.min(y + depth, edge)));
  if (west === east || south === north) return [[x, y, width, depth]];
  return [[x, y, west - x, depth], [east, y, x + width - east, depth], [west, y, east - west, south - y], [west, north, east - west, y + depth - north]]
    .filter((piece) => piece[2] > 0 && piece[3] > 0);
}

/** @param {Terrain} terrain @param {Terrain[]} all Smaller patches of open ground bridge what is impassable. @param {Camera} camera */
export function terrainShape(terrain, all, camera) {
  const bridges = all.filter((other) => terrain.impassable && other.kind === 'none' && sizeOf(other) < sizeOf(terrain));
  const pieces = bridges.reduce((left, {area}) => left.flatMap((piece) => without(piece, area)), [terrain.area]);
  const d = pieces.map((piece) => camera.box(piece)).map(({x, y, width, height}) => `M${x} ${y}h${width}v${height}h${-width}z`).join('');
  const kind = patternOf(terrain.kind);
  return [h('path.terrain', {d, class: [kind, terrain.impassable && 'impassable']}), h('path', {d, fill: `url(#ground-${kind})`})];
}

/**
 * The names of the patches, each in a clear corner of as much of it as is in view, and the boxes that they cover.
 * @param {Terrain[]} terrain @param {Camera} camera @param {number[][]} covered
 */
export function terrainLabels(terrain, camera, covered) {
  const stacked = stackingOf(terrain).map((index) => ({...terrain[index], ...camera.box(terrain[index].area)}));
  const patches = stacked.map(({x, y, width, height}) => [x + width / 2, y + height / 2, width, height]);
  /** @type {number[][]} */
  const boxes = [];
  const labels = stacked.map(({name, kind, x, y, width, height}, level) => {
    const words = name || (kind === 'none' ? '' : kind);
    const length = 7.2 * words.length;
    const [left, right, top, bottom] = [Math.max(x, 0), Math.min(x + width, camera.width), Math.max(y, 0), Math.min(y + height, camera.height)];
    if (right - left < 0.8 * length + 9 || bottom <= top) return null;
    const inset = Math.min(15, (bottom - top) / 2);
    const spot = [top + inset, bottom - inset].flatMap((down) => [left + 9 + length / 2, right - 9 - length / 2].map((across) => [across, down, length, 16]))
      .find((box) => isClear(box, [...covered, ...boxes, ...patches.slice(level + 1)]));
    if (spot) boxes.push(spot);
    return spot && h('text.place-name', {x: spot[0] - length / 2, y: spot[1] + 4}, words);
  });
  return {labels, boxes};
}

/** @param {string} name @param {number[]} at @param {Camera} camera */
export function objectiveShape(name, at, camera) {
  const [x, y] = camera.toScreen(at);
  return h('g', {transform: `translate(${x} ${y})`},
    h('circle.goal', {r: 24}), h('path.flag', {d: 'M17-17v-28l18 6-18 7'}), h('text.place-name', {x: 39, y: -33}, name));
}

/** @param {Field['objectives'][0]} objective @param {Camera} camera The box that its flag and name cover. */
export function objectiveBox({name, at}, camera) {
  const [x, y] = camera.toScreen(at);
  const width = 22 + 7.2 * name.length;
  return [x + 17 + width / 2, y - 37, width, 18];
}

/** @param {Camera} camera */
export function scaleBar(camera) {
  const metres = camera.roundLength(60);
  return h('g.scale', {transform: `translate(16 ${camera.height - 16})`},
    h('path', {d: `M0-5v5h${metres * camera.scale}v-5`}),
    h('text', {x: 5, y: -7}, metres >= 1000 ? `${metres / 1000} km` : `${metres} m`));
}
