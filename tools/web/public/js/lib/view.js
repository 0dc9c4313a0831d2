// Pages describe themselves with h(), and render() changes only what differs, so focus and scrolling stay put.
// Strings always become text nodes, which is what keeps a user's words from being read as markup.

/**
 * @typedef {Record<string, any>} Props Attributes, `onevent` handlers, and the keys of `special` below.
 * @typedef {{tag: string, props: Props, children: Child[]}} Description
 * @typedef {Description | string | number | boolean | null | undefined} Leaf
 * @typedef {Leaf | Leaf[] | (Leaf | Leaf[])[]} Child
 */

const svgNamespace = 'http://www.w3.org/2000/svg';
/** @type {WeakMap<Node, Description>} */
const described = new WeakMap();

/** @type {Record<string, (element: any, value: any, old: any) => void>} */
const special = {
  key() {},
  created() {},
  // Called when the element is made, and whenever the first member changes.
  changed(element, [token, act], old) {
    if (!old || old[0] !== token) queueMicrotask(() => act(element));
  },
  // Through the CSSOM, as the content security policy forbids style attributes.
  style(element, value) {
    for (const [name, setting] of Object.entries(value ?? {})) element.style.setProperty(name, setting);
  },
  // What is being typed is left alone.
  value(element, value, old) {
    const isTyping = element === document.activeElement && element.matches('textarea, input:not([type=range])');
    if (element.value !== String(value ?? '') && (!isTyping || old === undefined)) element.value = value ?? '';
  },
  checked(element, value) {
    element.checked = Boolean(value);
  },
};

/**
 * @param {string} selector A tag and its classes, as in `button.primary`.
 * @param {?Props} [props]
 * @param {Child[]} children
 * @returns {Description}
 */
export function h(selector, props, ...children) {
  const [tag, ...classes] = selector.split('.');
  const all = [...classes, props?.class].flat().filter(Boolean).join(' ');
  return {tag, props: {...props, class: all || undefined}, children};
}

/** @param {any} element @param {Props} props @param {Props} old */
function setProps(element, props, old) {
  for (const name of Object.keys({...old, ...props})) {
    const value = props[name];
    if (name in special) {
      if (name in props) special[name](element, value, old[name]);
    } else if (name.startsWith('on')) {
      element[name] = value ?? null;
    } else if (value !== old[name]) {
      const isAbsent = value === undefined || value === null || (value === false && !name.startsWith('aria-'));
      if (isAbsent) element.removeAttribute(name);
      else element.setAttribute(name, value);
    }
  }
}

/** @param {Element} parent @param {ChildNode | undefined} node @param {Leaf} child */
function patch(parent, node, child) {
  const place = (/** @type {Node} */ fresh) => (node ? node.replaceWith(fresh) : parent.append(fresh));
  if (typeof child !== 'object' || child === null) {
    // An absent child keeps its place, so that its siblings are not rebuilt when it appears.
    const text = typeof child === 'string' || typeof child === 'number' ? String(child) : '';
    if (!(node instanceof Text)) place(new Text(text));
    else if (node.data !== text) node.data = text;
    return;
  }
  const old = node && described.get(node);
  const isKept = old?.tag === child.tag && old.props.key === child.props.key;
  const isSvg = child.tag === 'svg' || parent.namespaceURI === svgNamespace;
  const element = isKept ? /** @type {Element} */ (node)
    : isSvg ? document.createElementNS(svgNamespace, child.tag) : document.createElement(child.tag);
  if (child.children.length > 0 || (isKept && old.children.length > 0)) render(element, child.children);
  setProps(element, child.props, isKept ? old.props : {});
  described.set(element, child);
  if (!isKept) {
    place(element);
    if (child.props.created) queueMicrotask(() => child.props.created(element));
  }
}

/** @param {Element} parent @param {Child[]} children */
export function render(parent, children) {
  const wanted = children.flat(3);
  const nodes = [...parent.childNodes];
  wanted.forEach((child, index) => patch(parent, nodes[index], child));
  for (const extra of nodes.slice(wanted.length)) extra.remove();
}

let draw = () => {};
let isDue = false;

/** @param {Element} root @param {() => Child} view */
export function mount(root, view) {
  draw = () => render(root, [view()]);
  draw();
}

export function redraw() {
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    draw();
  });
}

// Has a field that waits for Enter or for the focus to leave give what was typed in it.
export function settleTyping() {
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
}

// For a field whose subject has gone, and which would still give its text as it is taken off the page.
export function dropTyping() {
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.onchange = null;
}
