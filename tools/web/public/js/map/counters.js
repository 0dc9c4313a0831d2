// Bodies on the screen: to scale, unless that would be too small to see.
/** @import {Point} from '../types.js' */
/** @import {Body} from './bodies.js' */
/** @import {Camera} from './camera.js' */
import {men} from '../lib/format.js';
import {h} from '../lib/view.js';
import {offsetOf, pointOf} from './bodies.js';
import {leastStructure, structureShape} from './structures.js';

/**
 * @typedef {{body: Body, at: Point, facing: Point, width: number, depth: number}} Counter
 *   In pixels, with `at` at its middle. `facing` has north as 1, as on the field.
 */

const heroPixels = 15;
const dotPixels = 7;

/** @param {Counter} counter @param {number} right @param {number} back From its middle. @returns {Point} */
export function pixelOf({at: [x, y], facing: [east, north]}, right, back) {
  return [x + north * right - east * back, y + east * right + north * back];
}

/** @param {Body} body @param {Camera} camera @param {number} size @returns {Counter} */
function counterOf(body, camera, size) {
  const least = body.hero ? [heroPixels, heroPixels] : body.structure ? leastStructure(body.structure) : body.status === 'routed' ? [4, 4] : [10, 6];
  const [width, depth] = [body.front, body.depth].map((metres, axis) => Math.max(least[axis] * size, body.hero ? 0 : metres * camera.scale));
  // What is added to the depth goes to the rear, so that fronts which touch are seen to touch.
  return {body, at: camera.toScreen(pointOf(body, 0, depth / 2 / camera.scale)), facing: body.facing, width, depth};
}

/**
 * A garrison lines the rear edge of its host, and heroes stand behind, so that neither hides it.
 * @param {Counter} host @param {Counter[]} guests
 */
function lodge(host, guests) {
  const [heroes, garrisons] = [true, false].map((isHero) => guests.filter(({body}) => body.hero === isHero));
  garrisons.forEach((garrison, index) => {
    const share = host.width / garrisons.length;
    const at = pixelOf(host, (index + 0.5) * share - host.width / 2, host.depth / 2 + 3);
    Object.assign(garrison, {at, facing: host.facing, width: share, depth: dotPixels});
  });
  heroes.forEach((hero, index) => {
    hero.at = pixelOf(host, (index - (heroes.length - 1) / 2) * hero.width, host.depth / 2 + (garrisons.length > 0 ? 14 : 0.3 * hero.depth));
  });
}

/** @param {Body[]} bodies @param {Camera} camera @param {number} [size] Of the least counter, as a share of the usual. */
export function countersOf(bodies, camera, size = 1) {
  const counters = new Map(bodies.map((body) => [body, counterOf(body, camera, size)]));
  const guests = [...counters.values()].filter(({body}) => body.host);
  for (const host of new Set(guests.map(({body}) => body.host))) {
    const counter = host && counters.get(host);
    if (counter) lodge(counter, guests.filter(({body}) => body.host === host));
  }
  return [...counters.values()];
}

/**
 * Each unit's counters, the lowest on the map first. The order is the same in every frame, so that counters can glide.
 * @param {Counter[]} counters
 */
export function byUnit(counters) {
  /** @type {Map<string, Counter[]>} */
  const units = new Map();
  for (const counter of counters) if (!units.get(counter.body.unit)?.push(counter)) units.set(counter.body.unit, [counter]);
  const height = (/** @type {Counter[]} */ [{body}]) => (body.hero ? 4 : body.flies ? 3 : body.structure === 'wall' ? 0 : body.structure ? 1 : 2);
  const weight = (/** @type {Counter} */ {body}) => (body.status === 'fighting' ? body.standing : 0);
  return [...units.values()].map((own) => own.sort((a, b) => weight(b) - weight(a))).sort((a, b) => height(a) - height(b));
}

/** @param {Counter} counter Each part is a rectangle, so gaps in the ranks show. */
function ranksOf({body, width, depth}) {
  const [across, along] = [width / body.front, depth / body.depth];
  const boxes = body.parts.map((part) => {
    const [right, back] = offsetOf(body.parts[0], part.at);
    return [(right - part.front / 2) * across, back * along, part.front * across, part.depth * along];
  });
  const [left, top] = [0, 1].map((axis) => boxes.reduce((least, box) => Math.min(least, box[axis]), Infinity));
  return boxes.map(([x, y, w, d]) => `M${(x - left - width / 2).toFixed(1)} ${(y - top - depth / 2).toFixed(1)}h${w.toFixed(1)}v${d.toFixed(1)}h${-w.toFixed(1)}z`).join('');
}

/** @param {Counter} counter */
function troopShape(counter) {
  const {body, width, depth} = counter;
  const [x, y] = [width / 2, depth / 2];
  const d = ranksOf(counter);
  const span = Math.max(1, Math.min(2, depth / 12));
  const nose = Math.min(0.6 * depth, x / 2, 7);
  return [
    body.flies && [-1, 1].map((way) => h('path.wings', {d: 'M0 -4Q7 -9 15 -5L11 -2L12 0L7 1L7 3L0 4z', transform: `translate(${way * x} 0) scale(${way * span} ${span})`})),
    h('path.outline', {d}), h('path.body', {d}),
    body.mounted && !body.flies && h('path.horse', {d: `M${-x + 1} ${y - 1}L${x - 1} ${-y + 1}`}),
    h('path.nose', {d: `M${-nose} ${nose - y + 1}L0 ${1 - y}L${nose} ${nose - y + 1}z`}),
  ];
}

/** @param {Counter} counter Men out of their ranks, strewn the same way in every frame. */
function fugitiveShape({body, width, depth}) {
  const dots = Math.max(1, Math.min(150, Math.ceil(body.standing), Math.round(width * depth / 30)));
  const strewn = (/** @type {number} */ index, /** @type {number} */ step, /** @type {number} */ length) =>
    (((0.5 + index * step + Math.sin(index * index) ** 2 / 6) % 1 - 0.5) * (length + 4)).toFixed(1);
  const d = Array.from({length: dots}, (_, index) => `M${strewn(index, 0.7549, width)} ${strewn(index, 0.5698, depth)}h0`).join('');
  return [h('rect.reach', {x: -width / 2, y: -depth / 2, width, height: depth}), h('path.fugitives', {d})];
}

/** @param {Counter} counter */
function garrisonShape({body, width, depth}) {
  const dots = Math.max(1, Math.min(Math.ceil(body.standing), Math.floor(width / (dotPixels + 1))));
  const d = Array.from({length: dots}, (_, index) => `M${((index + 0.5) / dots - 0.5) * width} 0h0`).join('');
  return [h('rect.reach', {x: -width / 2, y: -depth / 2, width, height: depth}), h('path.garrison.rim', {d}), h('path.garrison', {d})];
}

/** @param {Counter} counter */
export function counterShape(counter) {
  const {body, facing, width, depth} = counter;
  if (body.hero && body.status !== 'withdrawn') {
    return h('g', null, h('circle.body', {r: width / 2}),
      h('path.star', {d: 'M0-7l2 4.5 5 .5-3.7 3.3 1 4.9L0 3.7l-4.3 2.5 1-4.9L-7-2l5-.5z', transform: `scale(${width / 20})`}));
  }
  return h('g', {transform: `rotate(${Math.atan2(facing[0], facing[1]) * 180 / Math.PI})`},
    body.status === 'withdrawn' ? h('path.gone', {d: 'M-6 2l6-6 6 6M-6 8l6-6 6 6'})
      : body.structure ? structureShape(body.structure, width, depth)
        : body.host ? garrisonShape(counter) : body.status === 'routed' ? fugitiveShape(counter) : troopShape(counter));
}

/** @param {Body} body Whether it is only a mark on the ground. A ruin keeps its shape. */
export const hasFallen = (body) => body.status === 'destroyed' && !body.structure;

/** @param {Counter[]} counters */
export function fallenShape(counters) {
  return h('path.fallen', {d: counters.map(({at: [x, y], width}) => {
    const arm = Math.min(4, width / 5);
    return `M${x - arm} ${y - arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`;
  }).join('')});
}

/** @param {Body} body */
export function counterTitle(body) {
  const state = [body.hidden && 'hidden', body.flies && 'flying', body.inside && `inside ${body.inside}`,
    body.status === 'waiting' ? 'yet to arrive' : body.status !== 'fighting' && body.status];
  return [body.parts.length > 1 ? body.unit : body.name, body.side, !body.hero && `${men(body.standing)} of ${men(body.count)}`, ...state].filter(Boolean).join(', ');
}

/** @param {number[]} at */
export function placed([x, y]) {
  return {transform: `translate(${x}px, ${y}px)`};
}
