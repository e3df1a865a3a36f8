// Any bar chart that is drawn with a finger. Under each bar is a slider, for keyboards and screen readers.

const parts = (sketch, selector) => [...sketch.querySelectorAll(selector)];

export const heights = (sketch) => parts(sketch, "input").map((slider) => slider.valueAsNumber);

function spot(sketch, { clientX, clientY }) {
  const boxes = parts(sketch, ".lc-well").map((well) => well.getBoundingClientRect());
  const column = boxes.filter((box, at) => at > 0 && box.left <= clientX).length;
  return { column, height: (boxes[0].bottom - clientY) / boxes[0].height };
}

function draw(slider) {
  slider.previousElementSibling.style.setProperty("--bar", slider.value / slider.max);
}

// A quick finger skips columns, so those between are filled in.
function paint(sketch, from, to) {
  const steps = Math.abs(to.column - from.column);
  for (let step = Math.min(1, steps); step <= steps; step++) {
    const slider = parts(sketch, "input")[from.column + step * Math.sign(to.column - from.column)];
    const height = steps ? from.height + ((to.height - from.height) * step) / steps : to.height;
    slider.value = Math.round(height * slider.max);
    draw(slider);
  }
}

let last = null;

function stroke(event) {
  const sketch = event.target.closest("fieldset:enabled > .lc-sketch");
  if (!sketch) return;
  if (event.type === "pointerdown") {
    sketch.setPointerCapture(event.pointerId);
    last = null;
  }
  if (!sketch.hasPointerCapture(event.pointerId)) return;
  const here = spot(sketch, event);
  paint(sketch, last ?? here, here);
  last = here;
}

addEventListener("pointerdown", stroke);
addEventListener("pointermove", stroke);
addEventListener("input", ({ target }) => target.closest(".lc-sketch") && draw(target));
