// The systems that a question is asked under.
/** @import {Row} from './types.js' */
/** @import {Draft} from '../battle/draft.js' */
import {findRuleset, rulesetBeside, rulesetTitle, usableRulesets} from '../battle/catalog.js';
import {address} from '../lib/address.js';

// The engine's word for a battle's own rules, which may be written in it and have no other name.
export const own = 'own';

/** @param {?Draft} draft Its rules as the catalog lists them, unless it holds them itself. */
function listedAs(draft) {
  const given = draft?.battle?.ruleset;
  return typeof given === 'string' ? rulesetBeside(draft?.source.file ?? '', given)?.id : undefined;
}

/** @param {?Draft} draft @returns {{id: string, title: string, compare: boolean}[]} */
export function systemsFor(draft) {
  const given = draft?.battle?.ruleset;
  const id = listedAs(draft);
  const others = usableRulesets().filter((ruleset) => ruleset.id !== id);
  if (!given) return others;
  const title = id ? rulesetTitle(id) : typeof given === 'string' ? given : `${given.title ?? given.name ?? 'House rule'} (in the battle)`;
  return [{id: own, title, compare: true}, ...others];
}

/** @param {?Draft} draft Those in the address, with the battle's own called so. */
export function namedSystems(draft) {
  const ids = address().params.getAll('ruleset').map((name) => findRuleset(name)?.id ?? name);
  const known = systemsFor(draft).map((system) => system.id);
  return [...new Set(ids.map((id) => (id === listedAs(draft) ? own : id)))].filter((id) => id !== own || known.includes(own));
}

/** @param {?Draft} draft @param {boolean} isQuick A question that fights many times over starts with one system. */
export function chosenSystems(draft, isQuick) {
  const usual = systemsFor(draft).filter((system) => system.compare).map((system) => system.id);
  const named = namedSystems(draft);
  return named.length > 0 ? named : isQuick ? usual : usual.slice(0, 1);
}

/** @param {?Draft} draft @param {Pick<Row, 'source' | 'ruleset'>} row */
export function systemTitle(draft, {source, ruleset}) {
  return systemsFor(draft).find((system) => system.id === (source ?? own))?.title ?? rulesetTitle(source ?? ruleset);
}
