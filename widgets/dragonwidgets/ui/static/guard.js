// Keeps a stray click, tap or key from a control that it was not meant for.
// For a moment, such a control has `data-guarded`: the theme then gives it no pointer events, and panel.js no keys.

const GUARD_MS = 500; // as long as a double click may take, or a hand may need to hold back
const PRESSABLE = "button, a[href], summary, label.dt-button, label.dt-switch, [data-option], [data-do]:not(input, .dt-chip)";
const releases = new WeakMap();

function unguard(control) {
  clearTimeout(releases.get(control));
  control.removeAttribute("data-guarded");
}

function guard(control, milliseconds = GUARD_MS) {
  unguard(control);
  control.setAttribute("data-guarded", "");
  releases.set(control, setTimeout(unguard, milliseconds, control));
}

// Where each control is on the screen, and what it does.
function survey(stage) {
  return Array.from(stage.querySelectorAll(PRESSABLE), (control) => {
    const { option, do: action, value } = control.dataset;
    const meaning = option ?? (action ? `${action} ${value}` : control.textContent);
    return { control, meaning, box: control.getBoundingClientRect() };
  }).filter(({ box }) => box.width);
}

function overlap(one, other) {
  return one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
}

// Guards each control that has come to lie where another lay, or lay a moment ago.
function makeGuard(stage) {
  let recent = [];
  return function around(change) {
    const before = survey(stage);
    change();
    const [after, now] = [survey(stage), performance.now()];
    const among = (others) => (one) =>
      others.some(({ meaning, box }) => meaning === one.meaning && box.x === one.box.x && box.y === one.box.y);
    const gone = before.filter((one) => !among(after)(one)).map((one) => ({ ...one, until: now + GUARD_MS }));
    recent = [...recent.filter(({ until }) => until > now), ...gone];
    for (const { control, meaning, box } of after.filter((one) => !among(before)(one))) {
      if (recent.some((old) => old.meaning !== meaning && overlap(old.box, box))) guard(control);
    }
  };
}
