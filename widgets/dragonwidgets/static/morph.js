// Turns the elements on the page into a new drawing by changing only what differs,
// so that focus, typing, scrolling and running animations outlive a redraw.
// It compares the drawings as text, so the browser parses only what is new. That relies on markup as
// markup.py writes it: every element closed, and every < and > in text and attributes escaped.

const NAME = /[\w-]+/;
const ATTRIBUTE = / ([^\s=>/]+)(?:="([^"]*)")?/g;
const IDENTITY = / (?:data-(?:key|option|do|value|form)|name)="[^"]*"/g;
const VOID = new Set(["br", "hr", "img", "input", "link", "meta"]);
const FIELDS = new Set(["input", "select", "textarea"]);
const FURTHEST_MOVE = 8;
const lastDrawn = new WeakMap();

// Markup as a tree of pieces, each with its `source`. An element has an `opening` tag and `children` too.
// Reads from `at` to the parent's closing tag. Whatever is among `olds` word for word is not read again.
function outline(html, at, olds) {
  const pieces = [];
  while (at < html.length && !html.startsWith("</", at)) {
    pieces.push(html[at] === "<" ? elementAt(html, at, olds, pieces.length) : textAt(html, at));
    at += pieces.at(-1).source.length;
  }
  return pieces;
}

function textAt(html, at) {
  const end = html.indexOf("<", at);
  return { name: "#text", source: html.slice(at, end < 0 ? html.length : end) };
}

function elementAt(html, at, olds, place) {
  const opening = html.slice(at, html.indexOf(">", at) + 1);
  const near = olds.slice(Math.max(0, place - FURTHEST_MOVE), place + FURTHEST_MOVE);
  const akin = [olds[place], ...near].filter((old) => old?.opening === opening);
  const same = akin.find((old) => old.source === html.slice(at, at + old.source.length));
  if (same) return same;
  const name = opening.match(NAME)[0];
  if (VOID.has(name) || opening.endsWith("/>")) return { name, opening, children: [], source: opening };
  const children = outline(html, at + opening.length, (akin[0] ?? olds[place])?.children ?? []);
  const end = children.reduce((sum, child) => sum + child.source.length, at + `${opening}</${name}>`.length);
  return { name, opening, children, source: html.slice(at, end) };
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

function keepField(field, before, typed) {
  const after = drawnValue(field);
  if (after === before) return;
  if (typeof after === "boolean") field.checked = after;
  // A live form's echo lags behind the hand that is still typing or dragging.
  else field.value = field.matches("[data-live] :is(input, textarea):focus") ? typed : after;
}

function planElement(plan, node, old, fresh) {
  if (old.opening !== fresh.opening) plan.steps.push(() => morphAttributes(node, attributes(old), attributes(fresh)));
  planChildren(plan, node, old.children, fresh.children);
  if (FIELDS.has(fresh.name) && node.type !== "file") {
    const [before, typed] = [drawnValue(node), node.value];
    plan.steps.push(() => keepField(node, before, typed));
  }
}

// Of several like nodes some have come or gone. Their classes tell which.
function claim(plan, queue, fresh, claimants) {
  const classes = (piece) => piece.opening?.match(/ class="[^"]*"/)?.[0];
  const spare = queue.length - claimants;
  const alike = spare && queue.findIndex(({ old }) => classes(old) === classes(fresh));
  if (spare < 0 && alike !== 0) return null;
  if (alike > 0 && alike <= spare) plan.unwanted.push(...queue.splice(0, alike).map(({ node }) => node));
  return queue.shift();
}

function planChildren(plan, parent, olds, freshes) {
  const waiting = new Map();
  let node = parent.firstChild;
  for (const old of olds) {
    if (node && old.name === (node.localName ?? "#text")) {
      if (!waiting.has(identity(old))) waiting.set(identity(old), []);
      waiting.get(identity(old)).push({ old, node });
    } else if (node) plan.unwanted.push(node); // Something else made it, such as the browser's translator.
    node = node?.nextSibling;
  }
  for (; node; node = node.nextSibling) plan.unwanted.push(node);

  const claimants = new Map();
  for (const fresh of freshes) claimants.set(identity(fresh), (claimants.get(identity(fresh)) ?? 0) + 1);
  const pairs = freshes.map((fresh) => {
    const [queue, left] = [waiting.get(identity(fresh)) ?? [], claimants.get(identity(fresh))];
    claimants.set(identity(fresh), left - 1);
    return { fresh, ...claim(plan, queue, fresh, left) };
  });
  for (const spare of waiting.values()) plan.unwanted.push(...spare.map(({ node }) => node));
  plan.steps.push(() => arrange(parent, pairs));
  for (const { fresh, old, node } of pairs) {
    if (!node || old.source === fresh.source) continue;
    if (fresh.opening) planElement(plan, node, old, fresh);
    else plan.steps.push(() => (node.nodeValue = unescaped(fresh.source)));
  }
}

// Puts the nodes that stay in order, and makes the rest.
function arrange(parent, pairs) {
  let cursor = parent.firstChild;
  for (const { fresh, node } of pairs) {
    if (node === cursor) cursor = cursor.nextSibling;
    else for (const one of node ? [node] : [...parsed(parent, fresh.source).childNodes]) parent.insertBefore(one, cursor);
  }
}

function morph(root, html) {
  const olds = lastDrawn.get(root) ?? [];
  const [pieces, plan] = [outline(html, 0, olds), { unwanted: [], steps: [] }];
  planChildren(plan, root, olds, pieces);
  lastDrawn.set(root, pieces);
  // Losing the focus makes the browser lay the page out, which is free only while nothing has changed.
  if (plan.unwanted.some((node) => node.contains(document.activeElement))) document.activeElement.blur();
  for (const node of plan.unwanted) node.remove();
  for (const step of plan.steps) step();
}
