// What can be done on the table's map: answer the prompt, give a standing order, or move a unit by hand.
/** @import {Body} from '../map/bodies.js' */
/** @import {Handle, Scene} from '../map/map.js' */
/** @import {Sitting} from './sitting.js' */
import {onTheField, Ordering, unitNamed} from './orders.js';
import {quoted, signed} from './sitting.js';

/** @typedef {Pick<Scene, 'body' | 'place' | 'ground'>} Handles */

/** @param {Sitting} sitting @param {Body} body @returns {Handle} */
function choosing(sitting, body) {
  const name = sitting.game.standing.some(({unit}) => unit === body.name) ? body.name : body.unit;
  const isChosen = name === sitting.chosen;
  return {id: body.name, mark: isChosen ? 'selected' : '', pick: () => sitting.choose(isChosen ? '' : name)};
}

/** @param {Sitting} sitting @returns {Handles} */
function byHand(sitting) {
  return {body: (body) => ({...choosing(sitting, body), async move(by) {
    const from = body.parts.find((part) => part.name === body.name)?.at ?? body.at;
    const to = onTheField(sitting.game, [from[0] + by[0], from[1] + by[1]]);
    const shift = (/** @type {number} */ way) => {
      for (const part of body.parts) part.at = [part.at[0] + way * (to[0] - from[0]), part.at[1] + way * (to[1] - from[1])];
    };
    // It stays where it is dropped while the server is asked.
    shift(1);
    if (!await sitting.send(`gm move ${quoted(body.name)} ${to.map(signed).join(' ')}`)) shift(-1);
    sitting.choose(sitting.chosen);
  }})};
}

/** @param {Ordering} ordering @returns {Handles} */
function commanding(ordering) {
  const {sitting, takesPlaces} = ordering;
  const {game} = sitting;
  return {
    body(body) {
      const unit = unitNamed(game, body.unit);
      return unit && ordering.aimsAt(unit) ? {id: body.name, mark: 'target', pick: () => ordering.pickUnit(unit.name)} : choosing(sitting, body);
    },
    place: (kind, index) => ({id: `${kind} ${index}`,
      pick: kind === 'objectives' && takesPlaces ? () => ordering.pickPlace(game.field.objectives[index].name) : undefined}),
    ground: takesPlaces ? (at) => ordering.pickPoint(at) : undefined,
  };
}

/** @param {Sitting} sitting @returns {Handles} */
function answering(sitting) {
  const {game, offers} = sitting;
  const {prompt} = game;
  const offerFor = (/** @type {string[]} */ names) => offers.find(({target, to}) => names.includes(to ?? target ?? ''));
  const isMarch = prompt.kind === 'order' && sitting.order === 'move';
  return {
    body(body) {
      const names = [body.parts.length > 1 ? body.unit : body.name, ...body.parts.map((part) => part.name)];
      const offer = offerFor(names) ?? offerFor([body.unit]);
      const mark = names.includes(prompt.actor ?? '') ? 'actor' : offer || names.includes(prompt.target ?? '') ? 'target' : '';
      return {...choosing(sitting, body), mark, ...(offer && {pick: () => sitting.answer(offer.command)})};
    },
    place(kind, index) {
      const offer = kind === 'objectives' && offerFor([game.field.objectives[index].name]);
      return {id: `${kind} ${index}`, pick: offer ? () => sitting.answer(offer.command) : undefined};
    },
    ground: isMarch ? (at) => sitting.answer(`order move to ${onTheField(game, at).join(' ')}`) : undefined,
  };
}

/** @param {Sitting} sitting @returns {Handles & Pick<Scene, 'arrows'>} */
export function handlesOf(sitting) {
  const {standing, prompt} = sitting.game;
  const chosen = Ordering.of(sitting);
  return {
    ...(sitting.movesByHand ? byHand(sitting) : chosen ? commanding(chosen) : sitting.chosen ? {body: (body) => choosing(sitting, body)} : answering(sitting)),
    arrows: prompt.kind === 'over' ? [] : standing.map(({unit, order, do: kind, targets, at}) => ({from: unit, targets, at, isShot: kind === 'shoot', title: `Order for ${unit}: ${order}`})),
  };
}
