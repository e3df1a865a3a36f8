// Turns the elements on the page into a new drawing by changing only what differs,
// so that focus, typing, scrolling and running animations outlive a redraw.
// It compares the drawings as text, so the browser parses only what is new. That relies on markup as
// markup.py writes it: every element closed, and every < and > in text and attributes escaped.

const TAG = /<(\/?)([a-zA-Z][\w-]*)[^>]*>/g;
const ATTRIBUTE = / ([^\s=>/]+)(?:="([^"]*)")?/g;
const IDENTITY = / (?:data-(?:key|option|do|value|form)|name)="[^"]*"/g;
const VOID = new Set(["br", "hr", "img", "input", "link", "meta"]);
const lastDrawn = new WeakMap();

// Markup as a tree of pieces, each with its `source`. An element has an `opening` tag and `children` too.
function outline(html) {
  const open = [{ children: [] }];
  let done = 0;
  const textUpTo = (end) => end > done && open.at(-1).children.push({ name: "#text", source: html.slice(done, end) });
  for (let found; (found = TAG.exec(html)); done = TAG.lastIndex) {
    textUpTo(found.index);
    if (found[1]) {
      const piece = open.pop();
      piece.source = html.slice(piece.start, TAG.lastIndex);
    } else {
      const piece = { name: found[2], source: found[0], opening: found[0], start: found.index, children: [] };
      open.at(-1).children.push(piece);
      if (!VOID.has(piece.name) && !piece.opening.endsWith("/>")) open.push(piece);
    }
  }
  textUpTo(html.length);
  return open[0].children;
}

function identity(piece) {
  return (piece.identity ??= piece.name + (piece.opening?.match(IDENTITY) ?? ""));
}

// Parsed as a child of `parent` would be, which matters inside a table or an SVG.
function parsed(parent, source) {
  const holder = document.createElementNS(parent.namespaceURI, parent.localName);
  holder.innerHTML = source;
  return holder;
}

function unescaped(text) {
  return text.includes("&") ? parsed(document.body, text).textContent : text;
}

function attributes({ opening }) {
  return new Map(Array.from(opening.matchAll(ATTRIBUTE), ([, name, value]) => [name, value ?? ""]));
}

// Only what Python changed is touched, so a section that the user opened stays open.
function morphAttributes(node, before, after) {
  for (const name of before.keys()) if (!after.has(name)) node.removeAttribute(name);
  for (const [name, value] of after) if (before.get(name) !== value) node.setAttribute(name, unescaped(value));
}

// What Python last said a field holds, as opposed to what the user has made of it since.
function drawnValue(field) {
  if (field.matches("select")) return field.querySelector("[selected]")?.value;
  return field.matches("[type=checkbox], [type=radio]") ? field.defaultChecked : field.defaultValue;
}

function morphElement(node, old, fresh) {
  const isField = ["input", "select", "textarea"].includes(fresh.name) && node.type !== "file";
  const [before, typed] = isField ? [drawnValue(node), node.value] : [];
  if (old.opening !== fresh.opening) morphAttributes(node, attributes(old), attributes(fresh));
  morphChildren(node, old.children, fresh.children);
  if (!isField || drawnValue(node) === before) return;
  const after = drawnValue(node);
  if (typeof after === "boolean") node.checked = after;
  // A live form's echo lags behind the hand that is still typing or dragging.
  else node.value = node.matches("[data-live] :is(input, textarea):focus") ? typed : after;
}

function morphChildren(parent, olds, freshes) {
  const nodes = [];
  for (let node = parent.firstChild; node; node = node.nextSibling) nodes.push(node);
  // Something else has been at these nodes, such as the browser's translator.
  if (olds.length !== nodes.length || olds.some((old, at) => old.name !== (nodes[at].localName ?? "#text"))) {
    parent.innerHTML = freshes.map((fresh) => fresh.source).join("");
    return;
  }
  const waiting = new Map();
  olds.forEach((old, at) => {
    const key = identity(old);
    if (!waiting.has(key)) waiting.set(key, []);
    waiting.get(key).push({ old, node: nodes[at] });
  });
  const pairs = freshes.map((fresh) => [fresh, waiting.get(identity(fresh))?.shift() ?? {}]);
  for (const unwanted of waiting.values()) unwanted.forEach(({ node }) => node.remove());
  let cursor = parent.firstChild;
  for (const [fresh, { old, node }] of pairs) {
    if (!node) {
      for (const made of [...parsed(parent, fresh.source).childNodes]) parent.insertBefore(made, cursor);
      continue;
    }
    if (node === cursor) cursor = cursor.nextSibling;
    else parent.insertBefore(node, cursor);
    if (old.source === fresh.source) continue;
    if (fresh.opening) morphElement(node, old, fresh);
    else node.nodeValue = unescaped(fresh.source);
  }
}

function morph(root, html) {
  const pieces = outline(html);
  morphChildren(root, lastDrawn.get(root) ?? [], pieces);
  lastDrawn.set(root, pieces);
}
