// The map, with panning, zooming, and picking and moving things by pointer or keyboard.
/** @import {Field, Frame, Part, Point} from '../types.js' */
import {sideClass, signButton} from '../lib/controls.js';
import {h, redraw} from '../lib/view.js';
import {Camera, marginOf, pointsOfInterest} from './camera.js';
import {counterShape, countersOf, counterTitle, placed, unitLabels} from './counters.js';
import {fieldShape, objectiveShape, patternDefinitions, scaleBar, terrainLabel, terrainShape} from './ground.js';

/**
 * @typedef {object} Handle What can be done with a thing on the map.
 * @property {string} id Things with one id move together.
 * @property {string} [mark] A class: `selected`, `actor` or `target`.
 * @property {() => void} [pick]
 * @property {(by: Point) => void} [move] In metres east and north.
 * @property {(by: Point) => void} [resize]
 * @property {(toward: Point) => void} [face]
 *
 * @typedef {object} Scene
 * @property {Field} field
 * @property {Frame} frame
 * @property {number[][]} [focus] The points to keep in view, until the user moves the view.
 * @property {boolean} [holdsStill] Whether to fit the view only when asked.
 * @property {(part: Part) => Handle} [part]
 * @property {(kind: 'terrain' | 'objectives', index: number) => Handle} [place]
 */

/** @type {Record<string, Point>} */
const arrows = {ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1]};
const dragThresholdPixels = 4;

export class BattleMap {
  camera = new Camera();
  #isFitted = false;
  #isUsersView = false;
  /** @type {?{id: string, by: Point, resizes: boolean}} */
  #drag = null;
  #square = 0;

  refit() {
    this.#isFitted = this.#isUsersView = false;
    redraw();
  }

  /** @param {Scene} scene */
  view(scene) {
    const {field, frame} = scene;
    const {camera} = this;
    this.#square = field.square ?? 0;
    if (!this.#isUsersView && !(scene.holdsStill && this.#isFitted)) {
      camera.fit(scene.focus ?? pointsOfInterest(field, frame.parts), marginOf(field));
      this.#isFitted = true;
    }
    const parts = frame.parts.map((part) => ({...part, at: this.#dragged(scene.part?.(part), part.at)}));
    const counters = countersOf(parts, field, camera);
    const zoom = (/** @type {number} */ factor) => () => this.#look(() => camera.zoom(factor));
    return h('div.map', {class: (this.#drag || scene.holdsStill || this.#isUsersView) && 'still', created: this.#watchSize},
      h('svg', {role: 'group', 'aria-label': 'Map', tabindex: 0, onpointerdown: this.#startPan, onkeydown: this.#steer, onwheel: this.#wheel},
        patternDefinitions(), fieldShape(field, camera),
        h('g', null, field.terrain.map((_, index) => this.#terrain(scene, index))),
        h('g', null, field.objectives.map(({name, at}, index) => {
          const handle = scene.place?.('objectives', index);
          const holder = field.sides.indexOf(frame.holders[name] ?? '');
          return h('g.objective', this.#handling(handle, `${name}, objective`, [holder >= 0 && sideClass(holder)]),
            objectiveShape(name, this.#dragged(handle, at), camera));
        })),
        h('g', {'aria-hidden': true}, unitLabels(counters, field, camera)),
        h('g', null, counters.map((counter) => {
          const {part} = counter;
          const classes = [sideClass(field.sides.indexOf(part.side)), part.status, part.hidden && 'lurking'];
          return h('g.counter.moving', {...this.#handling(scene.part?.(part), counterTitle(part), classes), key: part.name, style: placed(counter.at)},
            h('title', null, counterTitle(part)), counterShape(counter));
        })),
        scaleBar(camera)),
      h('div.map-tools', null, signButton('+', 'Zoom in', zoom(1.5)), signButton('−', 'Zoom out', zoom(1 / 1.5)),
        signButton('◎', 'Fit the view to the battle', () => this.refit())));
  }

  /** @param {Scene} scene @param {number} index */
  #terrain(scene, index) {
    const handle = scene.place?.('terrain', index);
    const given = scene.field.terrain[index];
    const [corner, size] = [given.area.slice(0, 2), given.area.slice(2)];
    const terrain = {...given, area: [...this.#dragged(handle, corner), ...this.#dragged(handle, size, true)]};
    const box = this.camera.box(terrain.area);
    return h('g.place', this.#handling(handle, `${given.name || given.kind}, ${given.kind}`, []),
      terrainShape(terrain, this.camera), terrainLabel(terrain, this.camera),
      handle?.resize && handle.mark && h('circle.grip', {cx: box.x + box.width, cy: box.y, r: 9,
        onpointerdown: (/** @type {PointerEvent} */ event) => this.#startDrag(event, handle, true)}));
  }

  /** @param {Handle | undefined} handle @param {number[]} point @returns {Point} */
  #dragged(handle, [x, y], resizes = false) {
    const drag = this.#drag;
    return drag && drag.id === handle?.id && drag.resizes === resizes ? [x + drag.by[0], y + drag.by[1]] : [x, y];
  }

  /** @param {Handle | undefined} handle @param {string} label @param {(string | false)[]} classes */
  #handling(handle, label, classes) {
    const props = {class: [...classes, handle?.mark, handle?.move && 'movable'], 'aria-label': label, role: 'img'};
    if (!handle?.pick && !handle?.move) return props;
    return {...props, role: 'button', tabindex: 0,
      onpointerdown: (/** @type {PointerEvent} */ event) => this.#startDrag(event, handle, false),
      onkeydown: (/** @type {KeyboardEvent} */ event) => this.#press(event, handle)};
  }

  /** @param {KeyboardEvent} event @param {Handle} handle */
  #press(event, handle) {
    const arrow = arrows[event.key];
    if (event.key === 'Enter' || event.key === ' ') {
      handle.pick?.();
    } else if (arrow && handle.move) {
      const step = (handle.resize ? 0 : this.#square) || this.camera.roundLength(12);
      if (event.shiftKey && handle.face) handle.face(arrow);
      else (event.shiftKey ? handle.resize : handle.move)?.([arrow[0] * step, arrow[1] * step]);
    } else {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }

  /**
   * Follows the pointer until it is lifted.
   * @param {PointerEvent} start @param {(by: Point) => void} move In metres from the start. @param {(isLifted: boolean) => void} end
   */
  #follow(start, move, end) {
    if (start.button !== 0) return;
    start.stopPropagation();
    const following = new AbortController();
    const options = {signal: following.signal};
    let hasMoved = false;
    addEventListener('pointermove', (event) => {
      const [right, down] = [event.clientX - start.clientX, event.clientY - start.clientY];
      hasMoved ||= Math.hypot(right, down) > dragThresholdPixels;
      if (hasMoved) move([right / this.camera.scale, -down / this.camera.scale]);
      redraw();
    }, options);
    for (const type of ['pointerup', 'pointercancel']) {
      addEventListener(type, () => {
        following.abort();
        end(type === 'pointerup');
        redraw();
      }, options);
    }
  }

  /** @param {PointerEvent} event @param {Handle} handle @param {boolean} resizes */
  #startDrag(event, handle, resizes) {
    const act = resizes ? handle.resize : handle.move;
    this.#follow(event, ([east, north]) => {
      if (act) this.#drag = {id: handle.id, by: [Math.round(east), Math.round(north)], resizes};
    }, (isLifted) => {
      const drag = this.#drag;
      this.#drag = null;
      if (isLifted && drag) act?.(drag.by);
      else if (isLifted) handle.pick?.();
    });
  }

  /** @param {() => void} change */
  #look(change) {
    change();
    this.#isUsersView = true;
    redraw();
  }

  #startPan = (/** @type {PointerEvent} */ event) => {
    const [x, y] = this.camera.centre;
    this.#follow(event, ([east, north]) => this.#look(() => (this.camera.centre = [x - east, y - north])), () => {});
  };

  #steer = (/** @type {KeyboardEvent} */ event) => {
    const arrow = arrows[event.key];
    const factor = {'+': 1.5, '=': 1.5, '-': 1 / 1.5}[event.key];
    if ((!arrow && !factor) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    this.#look(() => (factor ? this.camera.zoom(factor) : this.camera.pan(arrow.map((way) => 60 * way / this.camera.scale))));
  };

  // A plain wheel scrolls the page; a pinch arrives as a wheel with Ctrl.
  #wheel = (/** @type {WheelEvent} */ event) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    this.#look(() => this.camera.zoom(Math.exp(-event.deltaY / 300)));
  };

  #watchSize = (/** @type {Element} */ element) => {
    new ResizeObserver(([{contentRect: {width, height}}]) => {
      if (width === 0) return;
      Object.assign(this.camera, {width, height});
      this.#isFitted = false;
      redraw();
    }).observe(element);
  };
}
