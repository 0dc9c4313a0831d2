// Orders that stand, each drawn from its unit to its goal.
/** @import {Field, Point} from '../types.js' */
/** @import {Camera} from './camera.js' */
/** @import {Counter} from './counters.js' */
import {sideClass} from '../lib/controls.js';
import {h} from '../lib/view.js';

/**
 * @typedef {object} Arrow
 * @property {string} from A unit, or one part of it.
 * @property {string[]} targets Parts, of which the nearest is meant.
 * @property {?Point} at Where it leads if it has no targets.
 * @property {boolean} isShot
 * @property {string} title
 */

/** @param {number[]} a @param {number[]} b */
const gapBetween = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @param {Counter} counter @param {number[]} way Of length 1, on the screen. How far it is from the middle to the edge. */
function reachOf({facing: [east, north], width, depth}, [x, y]) {
  return Math.min(width / 2 / Math.abs(north * x + east * y), depth / 2 / Math.abs(north * y - east * x));
}

/** @param {Arrow} arrow @param {Counter[]} counters @param {Field} field @param {Camera} camera */
export function arrowShape({from, targets, at, isShot, title}, counters, field, camera) {
  const fighting = counters.filter(({body}) => body.status === 'fighting');
  const [own] = fighting.filter(({body}) => body.unit === from || body.parts.some((part) => part.name === from))
    .sort((a, b) => b.body.standing - a.body.standing);
  if (!own) return null;
  const [target] = fighting.filter(({body}) => body.parts.some((part) => targets.includes(part.name)))
    .sort((a, b) => gapBetween(a.at, own.at) - gapBetween(b.at, own.at));
  const goal = target?.at ?? (at && camera.toScreen(at));
  const length = goal ? gapBetween(goal, own.at) : 0;
  if (!goal || length < 1) return null;
  const way = [0, 1].map((axis) => (goal[axis] - own.at[axis]) / length);
  if (!target && length < reachOf(own, way) + 4) return null;
  const tip = length - (target ? reachOf(target, way) + 2 : 0);
  // Between bodies that touch there is room only for the head.
  const d = `M${Math.min(reachOf(own, way) + 2, tip - 9)} 0H${tip - 9}`;
  return h('g.order', {class: [sideClass(field.sides.indexOf(own.body.side)), isShot ? 'shot' : !target && 'march'], role: 'img', 'aria-label': title,
    transform: `translate(${own.at[0]} ${own.at[1]}) rotate(${Math.atan2(way[1], way[0]) * 180 / Math.PI})`},
  h('path.rim', {d}), h('path.shaft', {d}), h('path.head', {d: `M${tip} 0l-12 -6v12z`}));
}
