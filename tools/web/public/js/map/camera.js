// Which part of the field is in view. The field is in metres with north up; the screen is in pixels.
/** @import {Field, Part, Point} from '../types.js' */

const closestScale = 12;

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

  /** @param {number[]} point */
  sees(point) {
    const [x, y] = this.toScreen(point);
    return x > 0 && y > 0 && x < this.width && y < this.height;
  }

  /** @param {number[]} area [x, y, width, depth] */
  box([x, y, width, depth]) {
    const [left, top] = this.toScreen([x, y + depth]);
    return {x: left, y: top, width: Math.max(0, width * this.scale), height: Math.max(0, depth * this.scale)};
  }

  /** @param {number[][]} points @param {number} margin In metres. @param {number} [padding] In pixels. */
  fit(points, margin, padding = 32) {
    const [[west, east], [south, north]] = [0, 1].map((axis) => {
      const values = points.map((point) => point[axis]);
      return [values.reduce((a, b) => Math.min(a, b)) - margin, values.reduce((a, b) => Math.max(a, b)) + margin];
    });
    this.centre = [(west + east) / 2, (south + north) / 2];
    const room = (/** @type {number} */ pixels) => Math.max(40, pixels - 2 * padding);
    this.scale = Math.min(closestScale, room(this.width) / (east - west), room(this.height) / (north - south));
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
 * The points that a view of the whole scene must hold.
 * @param {Field} field @param {Part[]} parts
 */
export function pointsOfInterest(field, parts) {
  const corners = field.terrain.flatMap(({area: [x, y, width, depth]}) => [[x, y], [x + width, y + depth]]);
  const points = [...parts.map((part) => part.at), ...field.objectives.map((objective) => objective.at), ...corners];
  return points.length > 0 ? points : [field.size.map((length) => 0.4 * length), field.size.map((length) => 0.6 * length)];
}

/** @param {Field} field */
export function marginOf(field) {
  return Math.max(18, 0.5 * (field.square ?? 0));
}
