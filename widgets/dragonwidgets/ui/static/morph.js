// Patches a new drawing into the page, so that focus, typing, scrolling and running animations outlive a redraw.
// It compares the new drawing with the last one, not with the page, so what the user has changed stays.

const IDENTIFYING = ["data-key", "data-option", "data-do", "data-value", "data-form", "name"];
const lastDrawn = new WeakMap();

function identity(node) {
  return [node.nodeName, ...IDENTIFYING.map((name) => node.getAttribute?.(name))].join("\n");
}

// What Python said that a field holds, as opposed to what the user has made of it since.
function drawnValue(field) {
  if (field.matches("select")) return field.querySelector("[selected]")?.value;
  return field.matches("[type=checkbox], [type=radio]") ? field.defaultChecked : field.defaultValue;
}

function morphField(field, value, typed) {
  if (typeof value === "boolean") field.checked = value;
  // A live form's echo lags behind the hand that is still typing or dragging.
  else field.value = field.matches("[data-live] :is(input, textarea):focus") ? typed : value;
}

function morphNode(node, old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (fresh.nodeType !== Node.ELEMENT_NODE) return void (node.nodeValue = fresh.nodeValue);
  const isField = fresh.matches("input:not([type=file]), select, textarea");
  const typed = isField && node.value;
  for (const { name } of old.attributes) if (!fresh.hasAttribute(name)) node.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) node.setAttribute(name, value);
  morphChildren(node, old, fresh);
  if (isField && drawnValue(old) !== drawnValue(fresh)) morphField(node, drawnValue(fresh), typed);
}

// The children of `parent`, each with what it was drawn as, in a queue for each identity.
function reusable(parent, old) {
  const queues = new Map();
  [...parent.childNodes].forEach((node, place) => {
    const was = old.childNodes[place];
    if (was?.nodeName !== node.nodeName) return; // Something else made it, such as the browser's translator.
    const key = identity(was);
    if (!queues.has(key)) queues.set(key, []);
    queues.get(key).push({ node, was });
  });
  return queues;
}

// The node to reuse for `drawn`, if any. When some of several like nodes have come or gone, classes tell which.
function claim(queue, drawn, claimants) {
  const spare = queue.length - claimants;
  const alike = spare && queue.findIndex(({ was }) => was.classList?.value === drawn.classList?.value);
  if (spare < 0 && alike !== 0) return null;
  if (alike > 0 && alike <= spare) queue.splice(0, alike);
  return queue.shift();
}

function morphChildren(parent, old, fresh) {
  const queues = reusable(parent, old);
  const children = Array.from(fresh.childNodes, (drawn) => ({ drawn, key: identity(drawn) }));
  const claimants = new Map();
  for (const { key } of children) claimants.set(key, (claimants.get(key) ?? 0) + 1);
  for (const child of children) {
    Object.assign(child, claim(queues.get(child.key) ?? [], child.drawn, claimants.get(child.key)));
    claimants.set(child.key, claimants.get(child.key) - 1);
  }

  // The unwanted go first, since a node that has to move loses the focus and replays its animation.
  const kept = new Set(children.map(({ node }) => node));
  for (const node of [...parent.childNodes]) if (!kept.has(node)) node.remove();
  let cursor = parent.firstChild;
  for (const { drawn, node, was } of children) {
    if (node === cursor) cursor = cursor.nextSibling;
    else parent.insertBefore(node ?? document.importNode(drawn, true), cursor);
    if (node) morphNode(node, was, drawn);
  }
}

function morph(root, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  morphChildren(root, lastDrawn.get(root) ?? new DocumentFragment(), template.content);
  lastDrawn.set(root, template.content);
}
