// A small picture of a battle's outset.
/** @import {Shown} from '../types.js' */
import {sideClass} from '../lib/controls.js';
import {h} from '../lib/view.js';
import {Camera, marginOf, pointsOfInterest} from './camera.js';
import {counterShape, countersOf, placed} from './counters.js';
import {fieldShape, patternDefinitions, terrainShape} from './ground.js';

/** @param {Shown} shown */
export function thumbnail({field, frame}) {
  const camera = Object.assign(new Camera(), {width: 300, height: 150});
  camera.fit(pointsOfInterest(field, frame.parts), marginOf(field), 14);
  return h('svg', {viewBox: '0 0 300 150', preserveAspectRatio: 'xMidYMid slice', 'aria-hidden': true},
    patternDefinitions(), fieldShape(field, camera), field.terrain.map((terrain) => terrainShape(terrain, camera)),
    countersOf(frame.parts, field, camera, 10).map((counter) =>
      h('g.counter', {class: sideClass(field.sides.indexOf(counter.part.side)), style: placed(counter.at)}, counterShape(counter))));
}
