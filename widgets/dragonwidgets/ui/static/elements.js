// Elements that do in the browser what a drawing cannot say, since Python does not know the layout.

const FLIGHT_MS = 600;

// Its content travels once, between the elements whose data-spot it names. It is unseen otherwise.
class Flight extends HTMLElement {
  connectedCallback() {
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) requestAnimationFrame(() => this.fly());
  }

  // How far a spot's centre is from this element's, or null if that spot is not on show.
  offsetTo(name) {
    const spots = this.closest(".dt")?.querySelectorAll(`[data-spot~="${name}"]`) ?? [];
    const there = [...spots].map((spot) => spot.getBoundingClientRect()).find((box) => box.width);
    if (!there) return null;
    const here = this.getBoundingClientRect();
    return `${there.x - here.x + (there.width - here.width) / 2}px ${there.y - here.y + (there.height - here.height) / 2}px`;
  }

  fly() {
    const [from, to] = [this.dataset.from, this.dataset.to].map((name) => this.offsetTo(name));
    if (!from || !to) return;
    const frames = { translate: [from, to], scale: [0.8, 1.35, 0.9], visibility: ["visible", "visible"] };
    this.animate(frames, { duration: FLIGHT_MS, delay: Number(this.dataset.delay), easing: "ease-in-out" });
  }
}

// A panel's screenful. It comes into view when the user opens it, and its menus close once they are used.
class Frame extends HTMLElement {
  constructor() {
    super();
    const close = ({ target }) => target.closest("[data-do]:not([aria-expanded])")?.closest(":popover-open")?.hidePopover();
    this.addEventListener("click", close);
    this.addEventListener("keydown", (event) => ["Enter", " "].includes(event.key) && close(event));

    // A tap that shuts a menu must not also press what lies under it.
    let shutting = false;
    this.addEventListener("pointerdown", ({ target }) => {
      shutting = Boolean(this.querySelector(":popover-open")) && !target.closest(":popover-open");
    });
    const swallow = (event) => {
      if (shutting) event.stopPropagation();
      shutting = false;
    };
    this.addEventListener("click", swallow, { capture: true });
  }

  connectedCallback() {
    requestAnimationFrame(() => this.closest(".dt:focus-within") && this.scrollIntoView({ block: "nearest" }));
  }
}

// A ring round the part of its board that data-at selects. It is unseen if that part is not on show.
class Mark extends HTMLElement {
  connectedCallback() {
    const board = this.closest(".dt-board");
    const place = () => this.place(board);
    this.watch = new ResizeObserver(place);
    this.watch.observe(board);
    this.listening = new AbortController();
    board.addEventListener("animationend", place, { signal: this.listening.signal });
  }

  disconnectedCallback() {
    this.watch.disconnect();
    this.listening.abort();
  }

  // In shares of the board, which may be drawn to scale.
  place(board) {
    const whole = board.getBoundingClientRect();
    const part = [...board.querySelectorAll(this.dataset.at)].map((one) => one.getBoundingClientRect()).find((box) => box.width);
    this.toggleAttribute("data-placed", Boolean(part));
    if (!part) return;
    const [x, y] = [(part.x + part.width / 2 - whole.x) / whole.width, (part.y + part.height / 2 - whole.y) / whole.height];
    const shares = { x, y, across: part.width / whole.width, down: part.height / whole.height };
    for (const [name, share] of Object.entries(shares)) this.style.setProperty(`--${name}`, share);
  }
}

// Each panel on a page loads this script again.
if (!customElements.get("dt-frame")) {
  customElements.define("dt-flight", Flight);
  customElements.define("dt-mark", Mark);
  customElements.define("dt-frame", Frame);
}
