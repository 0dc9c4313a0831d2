// The field under the troops: its grid, terrain and objectives.
/** @import {Field, Terrain} from '../types.js' */
/** @import {Camera} from './camera.js' */
import {h} from '../lib/view.js';

// Each kind differs in pattern as well as in colour. A file's own kinds are hatched.
/** @type {Record<string, string>} */
const patterns = {
  forest: 'M9 3l5 9H4zM9 12v3M27 21l5 9H22zM27 30v3',
  hill: 'M2 13q7-11 14 0M20 31q7-11 14 0',
  river: 'M0 9q4.5-5 9 0t9 0M18 27q4.5-5 9 0t9 0',
  rough: 'M4 10l3-4 3 4M22 8h2M24 28l3-4 3 4M8 26h2M16 18h2',
  cover: 'M3 12V7h4v3h4V7h4v5M21 30v-5h4v3h4v-3h4v5',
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

/** @param {Terrain} terrain @param {Camera} camera */
export function terrainShape(terrain, camera) {
  const box = camera.box(terrain.area);
  const kind = patternOf(terrain.kind);
  const shape = {...box, rx: Math.min(kind === 'river' ? 3 : 14, box.width / 4, box.height / 4)};
  return [h('rect.terrain', {...shape, class: kind}), h('rect', {...shape, fill: `url(#ground-${kind})`})];
}

/** @param {Terrain} terrain @param {Camera} camera */
export function terrainLabel(terrain, camera) {
  const box = camera.box(terrain.area);
  const isInView = box.x + box.width > 60 && box.y + box.height > 30;
  return isInView && h('text.place-name', {x: Math.max(box.x, 0) + 9, y: Math.max(box.y, 0) + 19}, terrain.name || terrain.kind);
}

/** @param {string} name @param {number[]} at @param {Camera} camera */
export function objectiveShape(name, at, camera) {
  const [x, y] = camera.toScreen(at);
  return h('g', {transform: `translate(${x} ${y})`},
    h('circle.goal', {r: 24}), h('path.flag', {d: 'M17-17v-28l18 6-18 7'}), h('text.place-name', {x: 39, y: -33}, name));
}

/** @param {Camera} camera */
export function scaleBar(camera) {
  const metres = camera.roundLength(60);
  return h('g.scale', {transform: `translate(16 ${camera.height - 16})`},
    h('path', {d: `M0-5v5h${metres * camera.scale}v-5`}),
    h('text', {x: 5, y: -7}, metres >= 1000 ? `${metres / 1000} km` : `${metres} m`));
}
