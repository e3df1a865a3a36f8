// A bar chart drawn with a finger. Under each bar is a slider, for keyboards and screen readers.

export class Sketch {
  constructor(element) {
    this.sliders = [...element.querySelectorAll("input")];
    this.wells = [...element.querySelectorAll(".lc-well")];
    let last = null;
    const stroke = (event) => {
      if (this.sliders[0].matches(":disabled")) return;
      const here = this.spot(event);
      this.paint(last ?? here, here);
      last = here;
    };
    element.addEventListener("pointerdown", (event) => {
      element.setPointerCapture(event.pointerId);
      last = null;
      stroke(event);
    });
    element.addEventListener("pointermove", (event) => element.hasPointerCapture(event.pointerId) && stroke(event));
    element.addEventListener("input", () => this.draw());
  }

  get heights() {
    return this.sliders.map((slider) => slider.valueAsNumber);
  }

  set heights(heights) {
    this.sliders.forEach((slider, at) => (slider.value = heights[at] ?? 0));
    this.draw();
  }

  spot({ clientX, clientY }) {
    const boxes = this.wells.map((well) => well.getBoundingClientRect());
    const column = boxes.filter((box, at) => at > 0 && box.left <= clientX).length;
    return { column, height: (boxes[0].bottom - clientY) / boxes[0].height };
  }

  // A quick finger skips columns, so those between are filled in.
  paint(from, to) {
    const steps = Math.abs(to.column - from.column);
    for (let step = Math.min(1, steps); step <= steps; step++) {
      const slider = this.sliders[from.column + step * Math.sign(to.column - from.column)];
      const height = steps ? from.height + ((to.height - from.height) * step) / steps : to.height;
      slider.value = Math.round(height * slider.max);
    }
    this.draw();
  }

  draw() {
    this.wells.forEach((well, at) => well.style.setProperty("--bar", this.sliders[at].value / this.sliders[at].max));
  }
}
