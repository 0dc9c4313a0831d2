// Troops on the map. The point of a counter is its front, and it drains as its men fall.
/** @import {Field, Part, Point} from '../types.js' */
/** @import {Camera} from './camera.js' */
import {sideClass} from '../lib/controls.js';
import {men, sum} from '../lib/format.js';
import {h} from '../lib/view.js';

/** @typedef {{part: Part, at: Point, width: number, depth: number}} Counter In pixels. */

/** @param {Part[]} parts @param {Field} field @param {Camera} camera @param {number} [least] @returns {Counter[]} */
export function countersOf(parts, field, camera, least = 16) {
  /** @type {Map<string, number>} */
  const stacked = new Map();
  return parts.filter((part) => part.count > 0).map((part) => {
    const frontage = Math.max(10, 2 * Math.sqrt(part.count), 0.72 * (field.square ?? 0));
    const width = part.hero ? Math.max(least, Math.min(22, 7 * camera.scale)) : Math.max(least, 0.9 * frontage * camera.scale);
    const depth = part.hero ? width : Math.max(0.8 * least, Math.min(0.6 * width, Math.max(7, 0.4 * (field.square ?? 0)) * camera.scale));
    // Those who share a spot, as a hero does with his unit, are drawn one behind another.
    const spot = part.at.map(Math.round).join();
    const taken = stacked.get(spot);
    const behind = taken === undefined ? 0 : taken + depth * 0.4;
    if (part.status !== 'destroyed') stacked.set(spot, behind + depth / 2);
    const [x, y] = camera.toScreen(part.at);
    return {part, at: /** @type {Point} */ ([x - part.facing[0] * behind, y + part.facing[1] * behind]), width, depth};
  });
}

/** @param {Counter} counter */
export function counterShape({part, width, depth}) {
  const [x, y] = [width / 2, depth / 2];
  if (part.status === 'destroyed') return h('path.fallen', {d: 'M-5-5L5 5M5-5L-5 5'});
  if (part.hero) {
    return h('g', null, h('circle.body', {r: x}),
      h('path.star', {d: 'M0-7l2 4.5 5 .5-3.7 3.3 1 4.9L0 3.7l-4.3 2.5 1-4.9L-7-2l5-.5z', transform: `scale(${x / 10})`}));
  }
  const nose = Math.min(0.4 * depth, 10);
  const outline = `M${-x} ${y}V${nose - y}L0 ${-y}L${x} ${nose - y}V${y}z`;
  const lost = (depth - nose) * (1 - part.standing / part.count);
  return h('g', {transform: `rotate(${Math.atan2(part.facing[0], part.facing[1]) * 180 / Math.PI})`},
    h('path.body', {d: outline}), h('rect.lost', {x: -x, y: y - lost, width, height: lost}), h('path.outline', {d: outline}));
}

/** @param {Part} part */
export function counterTitle(part) {
  const state = [part.hidden && 'hidden', part.status === 'waiting' ? 'yet to arrive' : part.status !== 'fighting' && part.status];
  return [part.name, part.side, !part.hero && `${men(part.standing)} of ${men(part.count)}`, ...state].filter(Boolean).join(', ');
}

/**
 * One label for each unit, at the nearest spot behind it that covers nothing else.
 * @param {Counter[]} counters @param {Field} field @param {Camera} camera
 */
export function unitLabels(counters, field, camera) {
  const mostLabels = 60;
  const living = counters.filter(({part}) => part.status !== 'destroyed');
  const taken = living.map(({part, at, width, depth}) => {
    const [across, along] = part.facing.map(Math.abs);
    return [...at, width * along + depth * across, width * across + depth * along];
  });
  const isFree = (/** @type {number[]} */ [x, y, width, height]) =>
    x > width / 2 && x < camera.width - width / 2 && y > 10 && y < camera.height - 10 &&
    taken.every((box) => Math.abs(box[0] - x) > (box[2] + width) / 2 || Math.abs(box[1] - y) > (box[3] + height) / 2);
  const units = [...new Set(living.map(({part}) => part.unit))].slice(0, mostLabels);
  return units.map((unit) => {
    const own = living.filter(({part}) => part.unit === unit);
    const {part, at} = own[Math.floor(own.length / 2)];
    const name = unit.length > 24 ? `${unit.slice(0, 23)}…` : unit;
    const strength = own.every((each) => each.part.status === 'routed') ? 'routed'
      : part.hero ? '' : men(Math.ceil(sum(own.map((each) => each.part.standing))));
    const width = 6.6 * (name.length + strength.length) + 20;
    const back = Math.atan2(part.facing[1], -part.facing[0]);
    const spots = (part.joined ? [22, 34] : [22, 34, 48, 66, 88, 115, 150]).flatMap((reach) => [0, 0.6, -0.6, 1.2, -1.2, 1.57, -1.57].map((turn) =>
      [at[0] + Math.cos(back + turn) * (reach + width / 3), at[1] + Math.sin(back + turn) * reach, width + 4, 23]));
    const isInView = at[0] > 0 && at[1] > 0 && at[0] < camera.width && at[1] < camera.height;
    const spot = isInView && spots.find(isFree);
    if (!spot) return null;
    taken.push(spot);
    const [x, y] = [spot[0] - at[0], spot[1] - at[1]];
    return h('g.unit-label.moving', {key: unit, class: sideClass(field.sides.indexOf(part.side)), style: placed(at)},
      h('path', {d: `M${x * 0.25} ${y * 0.25}L${x} ${y}`}),
      h('rect', {x: x - width / 2, y: y - 9.5, width, height: 19, rx: 9.5}),
      h('text', {x, y: y + 4}, name, strength && h('tspan', {dx: 5}, strength)));
  });
}

/** @param {Point} at */
export function placed([x, y]) {
  return {transform: `translate(${x}px, ${y}px)`};
}
