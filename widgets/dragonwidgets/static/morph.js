// Turns the elements on the page into a new drawing by changing only what differs,
// so that focus, typing, scrolling and running animations outlive a redraw.

const IDENTITY = ["data-key", "data-option", "data-do", "data-value", "data-form", "name"];

function identity(node) {
  if (node.nodeType !== Node.ELEMENT_NODE) return node.nodeName;
  return [node.nodeName, ...IDENTITY.map((name) => node.getAttribute(name))].join("\n");
}

// What Python last said a field holds, as opposed to what the user has made of it since.
function drawnValue(field) {
  if (field.matches("select")) return field.querySelector("[selected]")?.value;
  return field.matches("[type=checkbox], [type=radio]") ? field.defaultChecked : field.defaultValue;
}

function morphElement(old, fresh) {
  const isField = old.matches("input:not([type=file]), select, textarea");
  const [before, after] = isField ? [drawnValue(old), drawnValue(fresh)] : [];
  const typed = old.value;
  const theirs = (name) => name === "open" && old.nodeName === "DETAILS";
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name) && !theirs(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value && !theirs(name)) old.setAttribute(name, value);
  }
  morph(old, fresh);
  if (before === after) return;
  if (typeof after === "boolean") old.checked = after;
  // A live form's echo lags behind the hand that is still typing or dragging.
  else old.value = old.matches("[data-live] :is(input, textarea):focus") ? typed : after;
}

function morph(parent, freshParent) {
  const waiting = new Map();
  for (const node of parent.childNodes) {
    const key = identity(node);
    waiting.has(key) ? waiting.get(key).push(node) : waiting.set(key, [node]);
  }
  const pairs = [...freshParent.childNodes].map((fresh) => [waiting.get(identity(fresh))?.shift(), fresh]);
  for (const unwanted of waiting.values()) unwanted.forEach((node) => node.remove());
  let cursor = parent.firstChild;
  for (const [old, fresh] of pairs) {
    if (old === cursor) cursor = cursor.nextSibling;
    else parent.insertBefore(old ?? fresh, cursor);
    if (!old || old.isEqualNode(fresh)) continue;
    if (old.nodeType === Node.ELEMENT_NODE) morphElement(old, fresh);
    else old.nodeValue = fresh.nodeValue;
  }
}
