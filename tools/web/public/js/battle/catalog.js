// What the server has to offer: files, rulesets and their rules. Nothing about any game is known here.
/** @import {Folder, RuleBook, Ruleset} from '../types.js' */
import {ask, messageOf} from '../lib/api.js';
import {folderOf, same} from '../lib/format.js';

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

/** @param {string} path A ruleset's file or folder, however it is written. */
function placeOf(path) {
  /** @type {string[]} */
  const parts = [];
  for (const part of path.split('/').filter((each) => each && each !== '.')) {
    if (part === '..') parts.pop();
    else parts.push(part);
  }
  return parts.join('/').replace(/\/ruleset\.yaml$/, '');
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
    rulesets.push({id, name, title: title || name, about, problem, compare: false});
  }
  // A copied house rule keeps its name and title, so only its file tells it from the original.
  /** @param {Ruleset} ruleset */
  const isAmbiguous = (ruleset) => !isInstalled(ruleset)
    && rulesets.some((other) => other !== ruleset && (same(other.name, ruleset.name) || same(other.title, ruleset.title)));
  catalog.rulesets = rulesets.map((ruleset) => (isAmbiguous(ruleset) ? {...ruleset, title: `${ruleset.title} (${placeOf(ruleset.id)})`} : ruleset));
}

/** @param {string} kind */
export function filesOfKind(kind) {
  return catalog.folder.files.filter((file) => file.kind === kind);
}

export function usableRulesets() {
  return catalog.rulesets.filter((ruleset) => !ruleset.problem);
}

/** @param {Ruleset} ruleset */
export function isInstalled({id, name}) {
  return id === name;
}

/** @param {string} file @param {string} name The one that a file means: installed under that name, or else at that path from it. */
export function rulesetBeside(file, name) {
  const place = placeOf(folderOf(file) + name);
  return catalog.rulesets.find((ruleset) => (isInstalled(ruleset) ? same(ruleset.name, name) : placeOf(ruleset.id) === place));
}

/** @param {string} name An id; or a name, if only one ruleset has it or that one is installed. */
export function findRuleset(name) {
  const named = catalog.rulesets.filter((ruleset) => same(ruleset.name, name));
  return rulesetBeside('', name) ?? (named.length === 1 ? named[0] : undefined);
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
