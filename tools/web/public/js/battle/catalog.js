// What the server has to offer: files, rulesets and their rules. Nothing about any game is known here.
/** @import {Folder, RuleBook, Ruleset} from '../types.js' */
import {ask, messageOf} from '../lib/api.js';
import {same} from '../lib/format.js';

export const catalog = {
  /** @type {Folder} */
  folder: {folder: '', files: [], examples: []},
  /** @type {Ruleset[]} */
  rulesets: [],
};

/** @type {Map<string, Promise<RuleBook>>} */
const books = new Map();

/**
 * @param {string} id
 * @returns {Promise<RuleBook>}
 */
export function ruleBook(id) {
  const book = books.get(id) ?? ask('rules', {name: id});
  books.set(id, book);
  return book;
}

export async function refreshCatalog() {
  books.clear();
  const [folder, installed] = await Promise.all([ask('files'), ask('rulesets')]);
  catalog.folder = folder;
  /** @type {Ruleset[]} */
  const rulesets = installed.rulesets.map((/** @type {Ruleset} */ ruleset) => ({...ruleset, id: ruleset.name}));
  for (const file of filesOfKind('ruleset')) {
    const id = `./${file.name}`;
    const {name, title, about, problem = null} = await ruleBook(id).catch(
      (error) => ({name: file.title, title: file.name, about: '', problem: messageOf(error)}));
    if (!rulesets.some((other) => same(other.name, name))) rulesets.push({id, name, title: title || name, about, problem, compare: false});
  }
  catalog.rulesets = rulesets;
}

/** @param {string} kind */
export function filesOfKind(kind) {
  return catalog.folder.files.filter((file) => file.kind === kind);
}

export function usableRulesets() {
  return catalog.rulesets.filter((ruleset) => !ruleset.problem);
}

/** @param {string} name A ruleset's name or id. */
export function findRuleset(name) {
  return catalog.rulesets.find((ruleset) => ruleset.id === name || same(ruleset.name, name));
}

/** @param {string} name */
export function rulesetTitle(name) {
  return findRuleset(name)?.title ?? name;
}

/** @returns {[string, string][]} */
export function rulesetChoices() {
  return usableRulesets().map((ruleset) => [ruleset.id, ruleset.title]);
}

/** @param {string} stem @param {string} ending */
export function freeFileName(stem, ending) {
  let name = stem + ending;
  for (let number = 2; catalog.folder.files.some((file) => file.name === name); ++number) name = `${stem}-${number}${ending}`;
  return name;
}
