// One label for each unit, at the nearest spot that covers nothing else.
/** @import {Field} from '../types.js' */
/** @import {Camera} from './camera.js' */
/** @import {Counter} from './counters.js' */
import {sideClass} from '../lib/controls.js';
import {men, sum} from '../lib/format.js';
import {h} from '../lib/view.js';
import {pixelOf, placed} from './counters.js';

const mostLabels = 60;
const labelHeight = 19;
const arrows = '→↘↓↙←↖↑↗';

/** @typedef {number[]} Box Its middle, width and height, in pixels. */

/** @param {Counter} counter @returns {Box[]} A long body that lies aslant is several boxes. */
export function boxesOf(counter) {
  const [across, along] = counter.facing.map(Math.abs);
  const pieces = across * along < 0.1 ? 1 : Math.min(12, Math.ceil(counter.width / Math.max(20, counter.depth)));
  const [width, depth] = [counter.width / pieces, counter.depth];
  return Array.from({length: pieces}, (_, index) =>
    [...pixelOf(counter, (index + 0.5) * width - counter.width / 2, 0), width * along + depth * across, width * across + depth * along]);
}

/** @param {Counter[]} own The chief of them first. */
function strengthOf(own) {
  const {status, hero, structure} = own[0].body;
  if (status === 'routed' || status === 'withdrawn') return status;
  return hero || structure ? '' : men(Math.ceil(sum(own.filter(({body}) => body.status === status).map(({body}) => body.standing))));
}

/** @param {Counter} counter @param {number} width @returns {number[][]} Behind it for choice, and never far. */
function spotsAbout(counter, width) {
  const ways = [[0, 1], [-1, 0], [1, 0], [-0.7, 0.7], [0.7, 0.7], [0, -1]];
  const gaps = counter.body.hero && counter.body.host ? [3, 14] : [4, 18, 28, 50, 74, 100];
  return gaps.flatMap((gap) => ways.slice(0, gap < 18 ? -1 : undefined).map(([right, back]) => {
    const [x, y] = pixelOf(counter, right * counter.width / 2, back * counter.depth / 2);
    const [east, south] = pixelOf({...counter, at: [0, 0]}, right, back);
    const clear = Math.min(width / 2 / Math.abs(east), labelHeight / 2 / Math.abs(south)) + gap;
    return [x + east * clear, y + south * clear];
  }));
}

/** @param {Counter} counter @param {number} width @returns {Box | undefined} On a body that is large enough, clear of its arrowhead. */
function spotUpon(counter, width) {
  const [[x, y, across, down], ...others] = boxesOf(counter);
  if (others.length > 0 || counter.body.status !== 'fighting' || counter.body.structure) return undefined;
  if (across > width + 16 && down > 2 * labelHeight + 4) return [x, y, width, labelHeight];
  return across > 2 * width + 30 && down > labelHeight + 3 ? [x - width / 2 - 12, y, width, labelHeight] : undefined;
}

/** @param {Counter} counter @param {number[]} point The nearest point of the counter to it. */
function edgeToward(counter, [x, y]) {
  const [right, back] = pixelOf({...counter, at: [0, 0], facing: [-counter.facing[0], counter.facing[1]]}, x - counter.at[0], y - counter.at[1]);
  const within = (/** @type {number} */ offset, /** @type {number} */ length) => Math.max(-length / 2, Math.min(length / 2, offset));
  return pixelOf(counter, within(right, counter.width), within(back, counter.depth));
}

/** @param {Box} box @param {Box[]} others */
export function isClear([x, y, width, height], others) {
  return others.every((other) => Math.abs(other[0] - x) > (other[2] + width) / 2 || Math.abs(other[1] - y) > (other[3] + height) / 2);
}

/** @param {Counter[][]} units @param {Field} field @param {Camera} camera @param {Box[]} covered What else must stay in sight. */
export function unitLabels(units, field, camera, covered) {
  const isSolid = (/** @type {Counter} */ {body}) => body.status !== 'routed' || Boolean(body.structure) || body.hero;
  const living = units.map((own) => own.filter(({body}) => body.status !== 'destroyed')).filter((own) => own.length > 0);
  const taken = [...covered, ...living.flat().filter(isSolid).flatMap(boxesOf)];
  const fugitives = living.flat().filter((counter) => !isSolid(counter)).flatMap(boxesOf);
  const isInView = (/** @type {Counter} */ {at: [x, y]}) => x > 0 && y > 0 && x < camera.width && y < camera.height;
  /** @type {{body: Counter['body'], box: Box}[]} */
  const tags = [];
  /** @param {Counter[]} own */
  const labelOf = (own) => {
    const {body, at} = own[0];
    const isBeyond = !isInView(own[0]);
    if (isBeyond && (body.status !== 'fighting' || body.host)) return null;
    const arrow = isBeyond ? arrows[(Math.round(Math.atan2(at[1] - camera.height / 2, at[0] - camera.width / 2) * 4 / Math.PI) + 8) % 8] : '';
    const name = `${arrow} ${body.unit.length > 24 ? `${body.unit.slice(0, 23)}…` : body.unit}`.trim();
    const strength = strengthOf(own);
    const width = 6.3 * name.length + 7.2 * strength.length + (strength ? 20 : 14);
    const onScreen = (/** @type {number[]} */ [x, y]) =>
      [Math.max(width / 2 + 3, Math.min(camera.width - width / 2 - 3, x)), Math.max(13, Math.min(camera.height - 13, y)), width + 3, labelHeight + 3];
    const [edgeX, edgeY] = onScreen(at);
    const spots = isBeyond ? [0, 1, -1, 2, -2].map((step) => [edgeX, edgeY + 23 * step]) : spotsAbout(own[0], width);
    const free = spots.map(onScreen).filter((box) => isClear(box, taken));
    const spot = (!isBeyond && spotUpon(own[0], width)) || (free.slice(0, 8).find((box) => isClear(box, fugitives)) ?? free[0]);
    if (!spot) return null;
    taken.push(spot);
    tags.push({body, box: spot});
    const anchor = isBeyond ? spot : at;
    const [x, y] = [spot[0] - anchor[0], spot[1] - anchor[1]];
    const edge = isBeyond ? spot : edgeToward(own[0], spot);
    const props = {key: body.unit, class: sideClass(field.sides.indexOf(body.side)), style: placed(anchor)};
    return [
      h('path.leader.moving', {...props, d: `M${edge[0] - anchor[0]} ${edge[1] - anchor[1]}L${x} ${y}`}),
      h('g.unit-label.moving', props,
        h('rect', {x: x - width / 2, y: y - labelHeight / 2, width, height: labelHeight, rx: labelHeight / 2}),
        h('text', {x, y: y + 4}, name, strength && h('tspan', {dx: 5}, strength))),
    ];
  };
  // Where there is no room for all, it goes to the largest that are in view and still fighting.
  const claim = (/** @type {Counter[]} */ [chief]) => (isInView(chief) ? 1e7 : 0) + (chief.body.status === 'fighting' ? 2e7 : 0) + chief.body.standing;
  const labels = new Map([...living].sort((a, b) => claim(b) - claim(a)).slice(0, mostLabels).map((own) => [own[0].body.unit, labelOf(own)]));
  // All the lines come first, so that none crosses a label.
  return {tags, labels: [0, 1].map((layer) => h('g', null, units.map(([{body}]) => labels.get(body.unit)?.[layer])))};
}
