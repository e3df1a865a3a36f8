// Turns the elements on the page into a new drawing by changing only what differs,
// so that focus, typing, scrolling and running animations outlive a redraw.
// It compares the drawings as text, so the browser parses only what is new. That relies on markup as
// markup.py writes it: every element closed, and every < and > in text and attributes escaped.

const TAG = /<(\/?)([a-zA-Z][\w-]*)[^>]*>/g;
const ATTRIBUTE = / ([^\s=>/]+)(?:="([^"]*)")?/g;
const IDENTITY = / (?:data-(?:key|option|do|value|form)|name)="[^"]*"/g;
const VOID = new Set(["br", "hr", "img", "input", "link", "meta"]);
const FIELDS = new Set(["input", "select", "textarea"]);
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
  const [pieces, plan] = [outline(html), { unwanted: [], steps: [] }];
  planChildren(plan, root, lastDrawn.get(root) ?? [], pieces);
  lastDrawn.set(root, pieces);
  // Losing the focus makes the browser lay the page out, which is free only while nothing has changed.
  if (plan.unwanted.some((node) => node.contains(document.activeElement))) document.activeElement.blur();
  for (const node of plan.unwanted) node.remove();
  for (const step of plan.steps) step();
}
