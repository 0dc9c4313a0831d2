// Which part of the field is in view. The field is in metres with north up; the screen is in pixels.
/** @import {Field, Point} from '../types.js' */
/** @import {Body} from './bodies.js' */
import {cornersOf, extentOf} from './bodies.js';

const closestScale = 12;
const worthZooming = 1.5;

export class Camera {
  width = 800;
  height = 500;
  /** @type {Point} */
  centre = [0, 0];
  // Pixels to the metre.
  scale = 1;

  /** @param {number[]} point @returns {Point} */
  toScreen([x, y]) {
    return [this.width / 2 + (x - this.centre[0]) * this.scale, this.height / 2 - (y - this.centre[1]) * this.scale];
  }

  /** @param {number[]} pixels Right and down. @returns {Point} East and north. */
  inMetres([right, down]) {
    return [right / this.scale, -down / this.scale];
  }

  /** @param {number[]} pixel @returns {Point} */
  toField([x, y]) {
    const [east, north] = this.inMetres([x - this.width / 2, y - this.height / 2]);
    return [this.centre[0] + east, this.centre[1] + north];
  }

  /** @param {number[]} point @param {number} [inset] In pixels. */
  sees(point, inset = 0) {
    const [x, y] = this.toScreen(point);
    return x > inset && y > inset && x < this.width - inset && y < this.height - inset;
  }

  /** @param {number[]} area [x, y, width, depth] */
  box([x, y, width, depth]) {
    const [left, top] = this.toScreen([x, y + depth]);
    return {x: left, y: top, width: Math.max(0, width * this.scale), height: Math.max(0, depth * this.scale)};
  }

  /** @param {number[][]} points @param {number} margin In metres. @param {number} [padding] In pixels. */
  fit(points, margin, padding = Math.min(44, this.width / 14)) {
    const [west, east, south, north] = extentOf(points).map((metres, index) => metres + (index % 2 ? margin : -margin));
    this.centre = [(west + east) / 2, (south + north) / 2];
    const room = (/** @type {number} */ pixels) => Math.max(40, pixels - 2 * padding);
    this.scale = Math.min(closestScale, room(this.width) / (east - west), room(this.height) / (north - south));
  }

  /**
   * Fits the view only if a point has left it, or it is far off centre or could be much closer,
   * so that the ground mostly holds still.
   * @param {number[][]} points @param {number} margin
   */
  follow(points, margin) {
    const {centre, scale} = this;
    const seesAll = points.every((point) => this.sees(point, 16));
    this.fit(points, margin);
    const isCentral = Math.hypot(this.centre[0] - centre[0], this.centre[1] - centre[1]) * scale < Math.min(this.width, this.height) / 4;
    if (seesAll && isCentral && this.scale < worthZooming * scale) Object.assign(this, {centre, scale});
  }

  /** @param {number} factor */
  zoom(factor) {
    this.scale = Math.min(2 * closestScale, Math.max(1e-4, this.scale * factor));
  }

  /** @param {number[]} metres */
  pan([east, north]) {
    this.centre = [this.centre[0] + east, this.centre[1] + north];
  }

  /** @param {number} pixels The least of 1, 2, 5, 10, 20… metres that is as long on the screen. */
  roundLength(pixels) {
    const metres = pixels / this.scale;
    const power = 10 ** Math.floor(Math.log10(metres));
    return Math.max(1, power * ([1, 2, 5].find((step) => step * power >= metres) ?? 10));
  }
}

/**
 * The points that a view of the whole scene must hold. Terrain that dwarfs the armies would leave them too small to see.
 * @param {Field} field @param {Body[]} bodies
 */
export function pointsOfInterest(field, bodies) {
  const armies = [...bodies.flatMap(cornersOf), ...field.objectives.map((objective) => objective.at)];
  const [west, east, south, north] = bodies.length > 0 ? extentOf(armies) : [0, Infinity, 0, 0];
  const patches = field.terrain.filter(({area}) => Math.max(area[2], area[3]) <= 0.75 * Math.max(east - west, north - south, 200));
  const points = [...armies, ...patches.flatMap(({area: [x, y, width, depth]}) => [[x, y], [x + width, y + depth]])];
  return points.length > 0 ? points : [field.size.map((length) => 0.4 * length), field.size.map((length) => 0.6 * length)];
}

/** @param {Field} field */
export function marginOf(field) {
  return Math.max(18, 0.5 * (field.square ?? 0));
}
