// The map, with panning, zooming, and picking and moving things by pointer or keyboard.
/** @import {Field, Frame, Point, Terrain} from '../types.js' */
/** @import {Body} from './bodies.js' */
/** @import {Counter} from './counters.js' */
import {sideClass, signButton} from '../lib/controls.js';
import {h, redraw} from '../lib/view.js';
import {bodiesOf, cornersOf, nearTheFighting} from './bodies.js';
import {Camera, marginOf, pointsOfInterest} from './camera.js';
import {byUnit, counterShape, countersOf, counterTitle, fallenShape, hasFallen, placed} from './counters.js';
import {fieldShape, objectiveBox, objectiveShape, patternDefinitions, scaleBar, stackingOf, terrainLabels, terrainShape} from './ground.js';
import {boxesOf, unitLabels} from './labels.js';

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
 * @property {boolean} [holdsStill] Whether to fit the view only when asked. Otherwise it follows the fighting, until the user moves it.
 * @property {(body: Body) => Handle} [body]
 * @property {(kind: 'terrain' | 'objectives', index: number) => Handle} [place]
 */

/** @type {Record<string, Point>} */
const arrows = {ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1]};
const dragThresholdPixels = 4;
const mostThatGlide = 400;

/** @param {Scene} scene @param {Body[]} bodies @param {Map<Body, Handle | undefined>} handles */
function focusOf({field, frame, holdsStill}, bodies, handles) {
  if (holdsStill || frame.round === 0) return pointsOfInterest(field, bodies);
  const near = nearTheFighting(bodies);
  const usable = bodies.filter((body) => handles.get(body)?.mark || handles.get(body)?.move);
  return near.length > 0 ? [...near, ...usable].flatMap(cornersOf) : pointsOfInterest(field, bodies);
}

export class BattleMap {
  camera = new Camera();
  #isFitted = false;
  #isUsersView = false;
  /** @type {?{id: string, by: Point, resizes: boolean}} */
  #drag = null;
  #square = 0;
  /** @type {?Frame} The frame for which the view last moved. The ground does not glide, so nor must the counters. */
  #movedFor = null;

  refit() {
    this.#isFitted = this.#isUsersView = false;
    redraw();
  }

  /** @param {Scene} scene */
  view(scene) {
    const {field, frame} = scene;
    const {camera} = this;
    this.#square = field.square ?? 0;
    const bodies = bodiesOf(frame.parts);
    const handles = new Map(bodies.map((body) => [body, hasFallen(body) ? undefined : scene.body?.(body)]));
    if (!this.#isUsersView && !(scene.holdsStill && this.#isFitted)) this.#aim(focusOf(scene, bodies, handles), scene);
    for (const body of bodies) body.at = this.#dragged(handles.get(body), body.at);
    const counters = countersOf(bodies, camera);
    const units = byUnit(counters);
    const terrain = field.terrain.map((given, index) => this.#draggedTerrain(given, scene.place?.('terrain', index)));
    const furniture = [[60, camera.height - 20, 120, 30], [camera.width - 66, camera.height - 26, 124, 44]];
    const covered = [...field.objectives.map((objective) => objectiveBox(objective, camera)), ...furniture];
    const goals = field.objectives.map(({at}) => [...camera.toScreen(at), 48, 48]);
    const names = terrainLabels(terrain, camera, [...covered, ...goals, ...counters.filter(({body}) => body.status === 'fighting').flatMap(boxesOf)]);
    const zoom = (/** @type {number} */ factor) => () => this.#look(() => camera.zoom(factor));
    const isStill = this.#drag || scene.holdsStill || this.#isUsersView || this.#movedFor === frame || counters.length > mostThatGlide;
    return h('div.map', {class: isStill && 'still', created: this.#watchSize},
      h('svg', {role: 'group', 'aria-label': 'Map', tabindex: 0, onpointerdown: this.#startPan, onkeydown: this.#steer, onwheel: this.#wheel},
        patternDefinitions(), fieldShape(field, camera),
        h('g', null, stackingOf(terrain).map((index) => this.#terrain(terrain, index, scene.place?.('terrain', index)))),
        h('g', {'aria-hidden': true}, names.labels),
        h('g', null, field.objectives.map(({name, at}, index) => {
          const handle = scene.place?.('objectives', index);
          const holder = field.sides.indexOf(frame.holders[name] ?? '');
          return h('g.objective', this.#handling(handle, `${name}, objective`, [holder >= 0 && sideClass(holder)]),
            objectiveShape(name, this.#dragged(handle, at), camera));
        })),
        h('g', null, field.sides.map((side, index) =>
          h('g', {class: sideClass(index)}, fallenShape(counters.filter(({body}) => body.side === side && hasFallen(body)))))),
        h('g', null, units.map((own) => h('g', {key: own[0].body.unit},
          own.filter(({body}) => !hasFallen(body)).map((counter) => this.#counter(counter, field, handles.get(counter.body)))))),
        h('g', {'aria-hidden': true}, unitLabels(units, field, camera, [...covered, ...names.boxes])),
        scaleBar(camera)),
      h('div.map-tools', null, signButton('+', 'Zoom in', zoom(1.5)), signButton('−', 'Zoom out', zoom(1 / 1.5)),
        signButton('◎', 'Fit the view to the battle', () => this.refit())));
  }

  /** @param {number[][]} points @param {Scene} scene */
  #aim(points, {field, frame}) {
    const {camera} = this;
    const {centre} = camera;
    if (this.#isFitted) camera.follow(points, marginOf(field));
    else camera.fit(points, marginOf(field));
    this.#isFitted = true;
    if (camera.centre !== centre) this.#movedFor = frame;
  }

  /** @param {Counter} counter @param {Field} field @param {Handle | undefined} handle */
  #counter(counter, field, handle) {
    const {body} = counter;
    const title = counterTitle(body);
    const classes = [sideClass(field.sides.indexOf(body.side)), body.status, body.hidden && 'lurking', body.flies && 'flying'];
    return h('g.counter.moving', {...this.#handling(handle, title, classes), key: body.name, style: placed(counter.at)},
      h('title', null, title), counterShape(counter));
  }

  /** @param {Terrain} given @param {Handle | undefined} handle */
  #draggedTerrain(given, handle) {
    return {...given, area: [...this.#dragged(handle, given.area.slice(0, 2)), ...this.#dragged(handle, given.area.slice(2), true)]};
  }

  /** @param {Terrain[]} all @param {number} index @param {Handle | undefined} handle */
  #terrain(all, index, handle) {
    const terrain = all[index];
    const box = this.camera.box(terrain.area);
    return h('g.place', {...this.#handling(handle, `${terrain.name || terrain.kind}, ${terrain.kind}`, []), key: index},
      terrainShape(terrain, all, this.camera),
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
