// A frame's parts, gathered into the bodies that stand on the field. Everything here is in metres.
/** @import {Part, Point} from '../types.js' */
import {sum} from '../lib/format.js';

/**
 * @typedef {Part & {parts: Part[], host?: Body}} Body As its ensign, but with the size and the men of all its parts.
 *   `host` is what a hero or a garrison stands on.
 * @typedef {{at: Point, facing: Point, front: number, depth: number}} Shape It lies behind `at`.
 */

const frontLineMetres = 50;
const supportMetres = 80;

/** @param {Shape} shape @param {number} right @param {number} back @returns {Point} */
export function pointOf({at: [x, y], facing: [east, north]}, right, back) {
  return [x + north * right - east * back, y - east * right - north * back];
}

/** @param {Shape} shape @param {number[]} point @returns {Point} How far it is to the right, and behind. */
export function offsetOf({at, facing: [east, north]}, point) {
  const [x, y] = [point[0] - at[0], point[1] - at[1]];
  return [x * north - y * east, -x * east - y * north];
}

/** @param {Shape} shape */
export function cornersOf(shape) {
  return [-0.5, 0.5].flatMap((way) => [0, shape.depth].map((back) => pointOf(shape, way * shape.front, back)));
}

/** @param {number[][]} points @returns {number[]} The least and greatest x, and then y. */
export function extentOf(points) {
  return [0, 1].flatMap((axis) => [Math.min, Math.max].map((pick) => points.reduce((most, point) => pick(most, point[axis]), points[0][axis])));
}

/** @param {Part[]} parts @returns {Body} */
function bodyOf(parts) {
  const ensign = parts.find((part) => part.name === part.ensign) ?? parts[0];
  if (parts.length === 1) return {...ensign, parts};
  const [left, right, foremost, hindmost] = extentOf(parts.flatMap(cornersOf).map((corner) => offsetOf(ensign, corner)));
  return {...ensign, parts, at: pointOf(ensign, (left + right) / 2, foremost), front: right - left, depth: hindmost - foremost,
    count: sum(parts.map((part) => part.count)), standing: sum(parts.map((part) => part.standing))};
}

/** @param {Body} guest @param {Body[]} hosts */
function hostOf(guest, hosts) {
  const gap = (/** @type {Body} */ host) => {
    const [right, back] = offsetOf(host, guest.at);
    return Math.hypot(Math.max(0, Math.abs(right) - host.front / 2), Math.max(0, -back, back - host.depth));
  };
  if (guest.inside) return hosts.find((host) => host.parts.some((part) => part.name === guest.inside));
  return hosts.filter((host) => host.side === guest.side && host.status === guest.status && gap(host) < 2).sort((a, b) => gap(a) - gap(b))[0];
}

/** @param {Part[]} parts @returns {Body[]} */
export function bodiesOf(parts) {
  /** @type {Map<string, Part[]>} */
  const together = new Map();
  for (const part of parts.filter(({count}) => count > 0)) {
    const key = [part.unit, part.status, {fighting: part.ensign, waiting: ''}[part.status] ?? part.name].join('\n');
    if (!together.get(key)?.push(part)) together.set(key, [part]);
  }
  const bodies = [...together.values()].map(bodyOf);
  const present = bodies.filter(({status}) => status !== 'destroyed' && status !== 'withdrawn');
  const hosts = present.filter(({joined, inside}) => !joined && !inside);
  for (const body of present) if (body.joined || body.inside) body.host = hostOf(body, hosts);
  return bodies;
}

/**
 * Those in or near the fighting. The larger the fight, the farther off are the reserves that matter to it.
 * @param {Body[]} bodies
 */
export function nearTheFighting(bodies) {
  const fighting = new Set(bodies.filter(({status}) => status === 'fighting').map(({side}) => side));
  // A side that is beaten is wherever it broke or fell.
  const counts = (/** @type {Body} */ {side, status}) => (fighting.has(side) ? status === 'fighting' : status === 'routed' || status === 'destroyed');
  const all = bodies.filter(counts).map((body) => ({body, extent: extentOf(cornersOf(body)), gap: Infinity}));
  const [ours, theirs] = [true, false].map((isFirst) => all.filter(({body}) => (body.side === all[0].body.side) === isFirst));
  if (theirs.length === 0) return [];
  for (const one of ours) {
    for (const other of theirs) {
      const [a, b] = [one.extent, other.extent];
      const gap = Math.max(0, a[0] - b[1], b[0] - a[1], a[2] - b[3], b[2] - a[3]);
      one.gap = Math.min(one.gap, gap);
      other.gap = Math.min(other.gap, gap);
    }
  }
  const nearest = all.reduce((least, {gap}) => Math.min(least, gap), Infinity);
  const within = (/** @type {number} */ metres) => all.filter(({gap}) => gap <= nearest + metres).map(({body}) => body);
  const [west, east, south, north] = extentOf(within(frontLineMetres).flatMap(cornersOf));
  return within(Math.max(supportMetres, Math.hypot(east - west, north - south) / 2));
}
