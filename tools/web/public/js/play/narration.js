// What was said of each round, and the working behind each line.
/** @import {BattleEvent, Frame, Roll} from '../types.js' */
import {button, facts, sideClass} from '../lib/controls.js';
import {dialog} from '../lib/dialog.js';
import {titled} from '../lib/format.js';
import {h} from '../lib/view.js';

// Earlier lines are reached with the slider.
const mostLines = 400;
const mostSteps = 30;

/** @param {Roll} roll */
function rollView({dice, faces, total, typed}) {
  return h('span.roll', {class: typed && 'typed'}, `${dice}: ${faces.length > 1 ? `${faces.join(', ')} = ` : ''}${total}`);
}

/**
 * A line's working is its own step and the silent ones since the line before.
 * @param {BattleEvent[]} events @param {number} index
 */
function stepsBehind(events, index) {
  let first = index;
  const {round, actor, target} = events[index];
  while (first > 0 && !events[first - 1].text && events[first - 1].round === round) --first;
  return events.slice(first, index + 1).filter((event) => [actor, target].includes(event.actor) &&
    (event.rolls.length > 0 || Object.keys({...event.inputs, ...event.values, ...event.modifiers}).length > 0)).slice(-mostSteps);
}

/** @param {BattleEvent[]} steps @param {string} text */
function explain(steps, text) {
  const part = (/** @type {string} */ title, /** @type {object} */ values) =>
    Object.keys(values).length > 0 && h('div.working', null, h('small', null, title), facts(values));
  dialog('How this came about', () => [
    h('p', null, text),
    steps.map((step) => h('section', null,
      h('h3', null, titled(step.step), h('small', null, [step.actor, step.target].filter(Boolean).join(' → ')), step.rolls.map(rollView)),
      part('Given', step.inputs), part('Modifiers', step.modifiers), part('Result', step.values))),
  ]);
}

/** @param {BattleEvent[]} events @param {number} lastRound @param {string[]} sides @param {Frame} frame */
export function narration(events, lastRound, sides, frame) {
  const spoken = [...events.keys()].filter((index) => events[index].text && events[index].round <= lastRound);
  const sideOf = new Map(frame.parts.map((part) => [part.name, sideClass(sides.indexOf(part.side))]));
  const lines = spoken.slice(-mostLines).flatMap((index, at, shown) => {
    const {round, text, actor} = events[index];
    const steps = stepsBehind(events, index);
    const rolls = steps.flatMap((step) => step.rolls).slice(-3).map(rollView);
    const line = button([text, ...rolls], () => explain(steps, text), {class: ['line', sideOf.get(actor ?? '')], title: 'Show the working'});
    return at > 0 && events[shown[at - 1]].round === round ? [line] : [h('h3', null, round > 0 ? `Round ${round}` : 'Before the battle'), line];
  });
  const toEnd = (/** @type {Element} */ element) => element.scrollTo(0, element.scrollHeight);
  return h('div.narration', {role: 'log', 'aria-label': 'Narration', changed: [frame, toEnd]},
    lines.length > 0 ? lines : h('p.faint', null, 'The story of the battle appears here. Choose any line to see its dice and modifiers.'));
}
