// Shows this device's panel, over a WebSocket that comes back by itself.
import { connect as connectPanel } from "./panel.js";

const RETRY_MS = 1500;
const PING_MS = 1500;
const PINGS_TO_WORRY = 2;
const PINGS_TO_GIVE_UP = 6;
const GONE = 4404;
const REFUSALS = [1008, 1013]; // the codes that come with a reason of ours
const TOKEN = "dragon-tavern/table token";

// It is what holds a seat, so it outlives the tab wherever the browser allows.
function token() {
  const fresh = Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
  try {
    if (!localStorage.getItem(TOKEN)) localStorage.setItem(TOKEN, fresh);
    return localStorage.getItem(TOKEN);
  } catch {
    return fresh;
  }
}

// The host says how long is left, so the line is true after a reload, a request for time or a change of pace.
function burn(fuse, [left, whole]) {
  fuse.getAnimations().forEach((animation) => animation.cancel());
  fuse.animate({ scale: [`${left / whole} 1`, "0 1"] }, { duration: left * 1000, fill: "forwards" });
}

function show(el, notice) {
  const address = `${location.origin.replace("http", "ws")}/${location.pathname.split("/")[1]}/socket?token=${token()}`;
  let socket, retry, gone;
  let unanswered = 0;
  // A move made while cut off is not sent late.
  const post = (message) => socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify(message));
  const panel = connectPanel(post);

  function connect() {
    if (gone) return;
    clearTimeout(retry);
    unanswered = 0;
    if (socket) Object.assign(socket, { onclose: null, onmessage: null }).close();
    socket = new WebSocket(address);
    socket.onopen = () => post({ kind: "hello", value: location.hash.slice(1) });
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      unanswered = 0;
      notice.textContent = "";
      if (message.kind === "pong") return;
      const buffers = message.buffers.map((text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0)));
      if (message.title) document.title = message.title;
      if (message.view) history.replaceState(null, "", `#${message.view}`);
      panel.receive(message, buffers);
      const fuse = el.querySelector(".dt-fuse");
      if (fuse && message.wait) burn(fuse, message.wait);
    };
    socket.onclose = ({ code, reason }) => {
      if (code === GONE) return giveUp(reason);
      notice.textContent = REFUSALS.includes(code) ? `${reason} Trying again…` : notice.dataset.lost;
      retry = setTimeout(connect, RETRY_MS);
    };
  }

  function giveUp(reason) {
    gone = el.inert = true;
    document.title = reason;
    notice.replaceChildren(`${reason} `, Object.assign(document.createElement("a"), { href: "/", text: "Enter a new code" }));
  }

  // A link that dies closes no socket, and is known only by its silence.
  function ping() {
    if (gone) return;
    if (unanswered >= PINGS_TO_WORRY) notice.textContent ||= notice.dataset.lost;
    if (unanswered++ >= PINGS_TO_GIVE_UP) connect();
    else if (socket.readyState === WebSocket.OPEN) socket.send("ping");
  }

  connect();
  setInterval(ping, PING_MS);
  panel.show(el);
  addEventListener("hashchange", () => post({ do: "view", value: location.hash.slice(1) }));
  // A phone that has slept may hold a dead socket without knowing it.
  addEventListener("online", connect);
  document.addEventListener("visibilitychange", () => document.hidden || connect());
}

const door = document.getElementById("door");
if (door) {
  door.onsubmit = (event) => {
    event.preventDefault();
    location.assign(`/${door.code.value.normalize("NFKC").replace(/[^a-z0-9]/gi, "")}`);
  };
} else show(document.getElementById("panel"), document.getElementById("connection"));
