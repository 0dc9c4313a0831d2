// Numbers and names, worded as the command line words them.

/** @param {unknown} name Names match whatever their case, spaces, hyphens or underscores. */
export function fold(name) {
  return String(name ?? '').toLowerCase().replace(/[\s_-]/g, '');
}

/** @param {unknown} a @param {unknown} b */
export function same(a, b) {
  return fold(a) === fold(b);
}

/** @param {string} name `hit_points` becomes "Hit points". */
export function titled(name) {
  return name.charAt(0).toUpperCase() + name.slice(1).replace(/[_-]/g, ' ');
}

/** @param {number} count */
export function men(count) {
  return count.toLocaleString('en', {maximumFractionDigits: count >= 1000 ? 0 : count < 1 ? 2 : 1});
}

/** @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${men(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** @param {number} share */
export function percent(share) {
  if (share > 1e-9 && share < 0.0005) return '<0.1%';
  if (share < 1 - 1e-9 && share >= 0.9995) return '>99.9%';
  return `${(100 * share).toFixed(1)}%`;
}

/** @param {number} seconds */
export function duration(seconds) {
  const whole = Math.round(seconds);
  if (whole < 60) return `${men(seconds)} s`;
  const [small, bigName, smallName] = whole >= 3570 ? [Math.round(whole / 60), 'h', 'min'] : [whole, 'min', 's'];
  return `${Math.floor(small / 60)} ${bigName}${small % 60 ? ` ${small % 60} ${smallName}` : ''}`;
}

/**
 * @param {unknown} value Anything that a formula can give.
 * @returns {string}
 */
export function valueText(value) {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'number') return String(Number(value.toFixed(3)));
  if (Array.isArray(value)) return value.map(valueText).join(', ');
  if (value && typeof value === 'object') {
    return Object.entries(value).map(([key, item]) => `${key}: ${valueText(item)}`).join(', ');
  }
  return String(value ?? 'none');
}

/** @param {string} title */
export function fileStem(title) {
  return title.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '') || 'battle';
}

/** @param {string} file With its closing slash, or empty at the top. */
export function folderOf(file) {
  return file.replace(/[^/]*$/, '');
}

/** @param {number[]} numbers */
export function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}
