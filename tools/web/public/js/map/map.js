// The map, with panning, zooming, and picking and moving things by pointer or keyboard.
/** @import {Field, Frame, Point, Terrain} from '../types.js' */
/** @import {Arrow} from './arrows.js' */
/** @import {Body} from './bodies.js' */
/** @import {Counter} from './counters.js' */
import {sideClass, signButton} from '../lib/controls.js';
import {men} from '../lib/format.js';
import {h, redraw} from '../lib/view.js';
import {arrowShape} from './arrows.js';
import {bodiesOf, cornersOf, nearTheFighting} from './bodies.js';
import {Camera, marginOf, pointsOfInterest} from './camera.js';
import {byUnit, counterShape, countersOf, counterTitle, fallenShape, hasFallen, pixelOf, placed} from './counters.js';
import {Gestures} from './gestures.js';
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
 * @property {(metres: number) => void} [widen] Is given the new length of a selected body's front.
 *
 * @typedef {object} Scene
 * @property {Field} field
 * @property {Frame} frame
 * @property {boolean} [holdsStill] Whether to fit the view only when asked. Otherwise it follows the fighting, until the user moves it.
 * @property {(body: Body) => Handle} [body]
 * @property {(kind: 'terrain' | 'objectives', index: number) => Handle} [place]
 * @property {(at: Point) => void} [ground] Is given a point that is chosen where there is nothing else to choose.
 * @property {Arrow[]} [arrows]
 *
 * @typedef {'move' | 'resize' | 'widen'} Pull
 */

/** @type {Record<string, Point>} */
const ways = {ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1]};
const fingerPixels = 36;
const mostThatGlide = 400;

/** @param {Scene} scene @param {Body[]} bodies @param {Map<Body, Handle | undefined>} handles */
function focusOf({field, frame, holdsStill}, bodies, handles) {
  if (holdsStill || frame.round === 0) return pointsOfInterest(field, bodies);
  const near = nearTheFighting(bodies);
  const usable = bodies.filter((body) => handles.get(body)?.mark || handles.get(body)?.move);
  return near.length > 0 ? [...near, ...usable].flatMap(cornersOf) : pointsOfInterest(field, bodies);
}

/** @param {Body} body @param {Point} by How far the right end of its front is pulled. Its middle stays put. */
function frontAfter({front, facing: [east, north]}, by) {
  return Math.max(1, Math.round(front + 2 * (by[0] * north - by[1] * east)));
}

/** @param {number[]} at @param {import('../lib/view.js').Props} props */
function grip([cx, cy], props) {
  return h('g.grip', props, h('circle.pad', {cx, cy, r: fingerPixels / 2}), h('circle', {cx, cy, r: 8}));
}

export class BattleMap {
  camera = new Camera();
  #isFitted = false;
  #isUsersView = false;
  /** @type {?{id: string, by: Point, pull: Pull}} */
  #drag = null;
  #gestures = new Gestures();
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
    const {labels, tags} = unitLabels(units, field, camera, [...covered, ...names.boxes]);
    const pad = (/** @type {Body} */ body, /** @type {number[]} */ [x, y, width, height], /** @type {string} */ kind) =>
      handles.get(body)?.pick && h('rect', {class: kind, x: x - width / 2, y: y - height / 2, width, height, ...this.#pointing(handles.get(body))});
    const onclick = (/** @type {any} */ event) => {
      const {left, top} = event.currentTarget.getBoundingClientRect();
      if (this.#isChoice(event)) scene.ground?.(camera.toField([event.clientX - left, event.clientY - top]));
    };
    return h('div.map', {class: [isStill && 'still', scene.ground && 'aiming'], created: this.#watch},
      h('svg', {role: 'group', 'aria-label': 'Map', tabindex: 0, onpointerdown: this.#startPan, onclick, onkeydown: this.#steer, onwheel: this.#wheel},
        patternDefinitions(), fieldShape(field, camera),
        h('g', null, stackingOf(terrain).map((index) => this.#terrain(terrain, index, scene.place?.('terrain', index)))),
        h('g', {'aria-hidden': true}, names.labels),
        // A body can be chosen by its label, or by a finger that falls near it.
        h('g.pads', null, counters.length <= mostThatGlide && counters.map(({body, at}) => pad(body, [...at, fingerPixels, fingerPixels], 'pad')),
          tags.map(({body, box}) => pad(body, box, 'tag'))),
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
        h('g', null, scene.arrows?.map((arrow) => arrowShape(arrow, counters, field, camera))),
        h('g', {'aria-hidden': true}, labels),
        h('g', null, counters.filter(({body}) => handles.get(body)?.widen && handles.get(body)?.mark === 'selected')
          .map((counter) => this.#frontGrip(counter, /** @type {Handle} */ (handles.get(counter.body))))),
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
    return h('g.counter.moving', {...this.#handling(handle, title, classes, body), key: body.name, style: placed(counter.at)},
      h('title', null, title), counterShape(counter));
  }

  /** @param {Counter} counter @param {Handle} handle */
  #frontGrip(counter, handle) {
    const {body, width, depth} = counter;
    const id = `front of ${body.name}`;
    const metres = this.#drag?.id === id ? frontAfter(body, this.#drag.by) : 0;
    const half = (metres ? metres * this.camera.scale : width) / 2;
    const [left, right, beyond] = [-half, half, half + 12].map((across) => pixelOf(counter, across, -depth / 2));
    const widen = (/** @type {Point} */ by) => handle.widen?.(frontAfter(body, by));
    return h('g', null,
      metres > 0 && [h('path.new-front', {d: `M${left}L${right}`}), h('text.place-name', {x: beyond[0] - 12, y: beyond[1] - 26}, `${men(metres)} m`)],
      grip(beyond, {class: 'front', onpointerdown: (/** @type {PointerEvent} */ event) => this.#startDrag(event, id, 'widen', widen)}));
  }

  /** @param {Terrain} given @param {Handle | undefined} handle */
  #draggedTerrain(given, handle) {
    return {...given, area: [...this.#dragged(handle, given.area.slice(0, 2)), ...this.#dragged(handle, given.area.slice(2), 'resize')]};
  }

  /** @param {Terrain[]} all @param {number} index @param {Handle | undefined} handle */
  #terrain(all, index, handle) {
    const terrain = all[index];
    const box = this.camera.box(terrain.area);
    const resize = handle?.mark && handle.resize;
    return h('g.place', {...this.#handling(handle, `${terrain.name || terrain.kind}, ${terrain.kind}`, []), key: index},
      terrainShape(terrain, all, this.camera),
      resize && grip([box.x + box.width, box.y], {onpointerdown: (/** @type {PointerEvent} */ event) => this.#startDrag(event, handle.id, 'resize', resize)}));
  }

  /** @param {Handle | undefined} handle @param {number[]} point @param {Pull} [pull] @returns {Point} */
  #dragged(handle, [x, y], pull = 'move') {
    const drag = this.#drag;
    return drag && drag.id === handle?.id && drag.pull === pull ? [x + drag.by[0], y + drag.by[1]] : [x, y];
  }

  /** @param {Handle | undefined} handle @param {string} label @param {(string | false)[]} classes @param {Body} [body] */
  #handling(handle, label, classes, body) {
    const props = {class: [...classes, handle?.mark, handle?.move && 'movable'], 'aria-label': label, role: 'img'};
    if (!handle?.pick && !handle?.move) return props;
    return {...props, role: 'button', tabindex: 0, ...this.#pointing(handle),
      onkeydown: (/** @type {KeyboardEvent} */ event) => this.#press(event, handle, body)};
  }

  /** @param {Handle | undefined} handle */
  #pointing(handle) {
    return {
      // A finger drags only what has been chosen, so that a swipe across anything else scrolls the page.
      onpointerdown: (/** @type {PointerEvent} */ event) => {
        const isHeld = event.pointerType !== 'touch' || handle?.mark === 'selected' || !handle?.pick;
        if (handle?.move && isHeld) this.#startDrag(event, handle.id, 'move', handle.move);
      },
      onclick: (/** @type {MouseEvent} */ event) => {
        event.stopPropagation();
        if (this.#isChoice(event)) handle?.pick?.();
      },
    };
  }

  /** @param {MouseEvent} click Neither the end of a drag, nor the second of a double click. */
  #isChoice({detail}) {
    return detail === 0 || (detail === 1 && !this.#gestures.hasDragged);
  }

  /** @param {KeyboardEvent} event @param {Handle} handle @param {Body} [body] */
  #press(event, handle, body) {
    const arrow = ways[event.key];
    const step = (handle.resize ? 0 : this.#square) || this.camera.roundLength(12);
    if (event.key === 'Enter' || event.key === ' ') {
      handle.pick?.();
    } else if (event.altKey) {
      if (!arrow?.[0] || !body || !handle.widen) return;
      handle.widen(Math.max(1, Math.round(body.front + arrow[0] * step)));
    } else if (arrow && handle.move) {
      if (event.shiftKey && handle.face) handle.face(arrow);
      else (event.shiftKey ? handle.resize : handle.move)?.([arrow[0] * step, arrow[1] * step]);
    } else {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }

  /** @param {PointerEvent} event @param {string} id @param {Pull} pull @param {(by: Point) => void} act */
  #startDrag(event, id, pull, act) {
    this.#gestures.follow(event, (pixels) => {
      const [east, north] = this.camera.inMetres(pixels);
      this.#drag = {id, by: [Math.round(east), Math.round(north)], pull};
    }, (isLifted) => {
      const drag = this.#drag;
      this.#drag = null;
      if (isLifted && drag) act(drag.by);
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
    this.#gestures.follow(event, (pixels) => {
      const [east, north] = this.camera.inMetres(pixels);
      this.#look(() => (this.camera.centre = [x - east, y - north]));
    });
  };

  #steer = (/** @type {KeyboardEvent} */ event) => {
    const arrow = ways[event.key];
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

  #watch = (/** @type {Element} */ element) => {
    this.#gestures.watchFingers(element, ([right, down], factor) => this.#look(() => {
      this.camera.pan(this.camera.inMetres([-right, -down]));
      this.camera.zoom(factor);
    }));
    new ResizeObserver(([{contentRect: {width, height}}]) => {
      if (width === 0) return;
      Object.assign(this.camera, {width, height});
      this.#isFitted = false;
      redraw();
    }).observe(element);
  };
}
