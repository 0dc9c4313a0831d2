// A small picture of a battle's outset.
/** @import {Shown} from '../types.js' */
import {sideClass} from '../lib/controls.js';
import {h} from '../lib/view.js';
import {bodiesOf} from './bodies.js';
import {Camera, marginOf, pointsOfInterest} from './camera.js';
import {byUnit, counterShape, countersOf, placed} from './counters.js';
import {fieldShape, patternDefinitions, stackingOf, terrainShape} from './ground.js';

/** @param {Shown} shown */
export function thumbnail({field, frame}) {
  const camera = Object.assign(new Camera(), {width: 300, height: 150});
  const bodies = bodiesOf(frame.parts);
  camera.fit(pointsOfInterest(field, bodies), marginOf(field), 14);
  return h('svg', {viewBox: '0 0 300 150', preserveAspectRatio: 'xMidYMid slice', 'aria-hidden': true},
    patternDefinitions(), fieldShape(field, camera),
    stackingOf(field.terrain).map((index) => terrainShape(field.terrain[index], field.terrain, camera)),
    byUnit(countersOf(bodies.filter((body) => !body.host), camera, 0.65)).flat().map((counter) =>
      h('g.counter', {class: sideClass(field.sides.indexOf(counter.body.side)), style: placed(counter.at)}, counterShape(counter))));
}
