// The address holds what is open, as in #/play?file=ford.yaml&save=ford.save.yaml, so a reload goes on.

/** @typedef {Record<string, string | number | string[] | null | undefined>} Changes */

// These follow from page to page; the rest belong to one page.
const lasting = ['file', 'example', 'new', 'save', 'campaign'];

export function address() {
  const [, page = '', query = ''] = /^#\/([^?]*)\??(.*)$/.exec(location.hash) ?? [];
  return {page, params: new URLSearchParams(query)};
}

/** @param {string} name */
export function param(name) {
  return address().params.get(name) ?? '';
}

/** @param {string} page @param {URLSearchParams} params @param {Changes} changes */
function hashOf(page, params, changes) {
  for (const [name, value] of Object.entries(changes)) {
    params.delete(name);
    for (const each of [value ?? []].flat()) {
      if (each !== '') params.append(name, String(each));
    }
  }
  return `#/${page}${String(params) && '?'}${params}`;
}

/** @param {string} page @param {Changes} [changes] */
export function linkTo(page, changes = {}) {
  const kept = [...address().params].filter(([name]) => lasting.includes(name));
  return hashOf(page, new URLSearchParams(kept), changes);
}

/** @param {string} page @param {Changes} [changes] */
export function goTo(page, changes) {
  location.hash = linkTo(page, changes);
}

/**
 * Notes a change in the address without opening the page again.
 * @param {Changes} changes
 */
export function remember(changes) {
  const {page, params} = address();
  history.replaceState(null, '', hashOf(page, params, changes));
}

/**
 * The changes that open a battle in place of any other.
 * @param {Changes} source
 */
export function opening(source) {
  return {file: null, example: null, new: null, save: null, ...source};
}
