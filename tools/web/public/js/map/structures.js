// Walls, gates, towers and engines as seen from above. Each is drawn about its middle, with its front up.
import {h} from '../lib/view.js';

/**
 * From half the width and half the depth: the outline if it is no rectangle, and the lines within it.
 * @type {Record<string, (x: number, y: number) => {outline?: string, lines: string}>}
 */
const plans = {
  wall: () => ({lines: ''}),
  gate: (x, y) => ({lines: `M${-0.6 * x} ${y}V0a${0.6 * x} ${0.7 * y} 0 0 1 ${1.2 * x} 0V${y}M0 ${-0.7 * y}V${y}`}),
  tower: (x, y) => ({lines: `M${-x / 2} ${-y / 2}h${x}v${y}h${-x}z`}),
  ram: (x, y) => ({outline: `M0 ${-y}L${x} ${x - y}V${y}H${-x}V${x - y}z`, lines: `M0 ${-y}V${y}`}),
  ship: (x, y) => ({outline: `M0 ${-y}Q${1.6 * x} ${-y / 3} ${0.7 * x} ${y}H${-0.7 * x}Q${-1.6 * x} ${-y / 3} 0 ${-y}z`, lines: `M${-x} 0H${x}M0 ${-y / 2}V${y / 2}`}),
  building: (x, y) => ({lines: `M${-x} ${-y}L${-x / 3} 0L${-x} ${y}M${x} ${-y}L${x / 3} 0L${x} ${y}M${-x / 3} 0H${x / 3}`}),
};

/** @type {Record<string, number[]>} */
const leastSizes = {wall: [10, 8], gate: [16, 13], ram: [9, 17], ship: [10, 24]};

/** @param {string} kind A file's own kinds are drawn as buildings. */
const planOf = (kind) => (Object.hasOwn(plans, kind) ? kind : 'building');

/** @param {string} kind Its width and depth in pixels, below which it could not be told from another. */
export const leastStructure = (kind) => leastSizes[planOf(kind)] ?? [15, 15];

/** @param {string} kind @param {number} width @param {number} depth */
export function structureShape(kind, width, depth) {
  const [x, y] = [width / 2, depth / 2];
  const {outline = `M${-x} ${-y}H${x}V${y}H${-x}z`, lines} = plans[planOf(kind)](x, y);
  return h('g.structure', {class: planOf(kind)},
    h('path.outline', {d: outline}), h('path.fabric', {d: outline}), h('path.lines', {d: lines}),
    kind === 'wall' && h('path.battlements', {d: `M${-x} ${2 - y}H${x}`}),
    kind === 'tower' && h('path.battlements', {d: `M${1.5 - x} ${1.5 - y}H${x - 1.5}V${y - 1.5}H${1.5 - x}z`}));
}
