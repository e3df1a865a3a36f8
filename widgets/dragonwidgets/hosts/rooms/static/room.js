// Shows this device's panel, over a WebSocket that comes back by itself.
import { connect as connectPanel } from "./panel.js";

const RETRY_MS = 1500;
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

function show(el, notice) {
  const address = `${location.origin.replace("http", "ws")}/${location.pathname.split("/")[1]}/socket?token=${token()}`;
  let socket, retry;
  // A move made while cut off is not sent late.
  const post = (message) => socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify(message));
  const panel = connectPanel(post);

  function connect() {
    clearTimeout(retry);
    if (socket) Object.assign(socket, { onclose: null, onmessage: null }).close();
    socket = new WebSocket(address);
    socket.onopen = () => post({ kind: "hello", value: location.hash.slice(1) });
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      const buffers = message.buffers.map((text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0)));
      notice.textContent = "";
      if (message.title) document.title = message.title;
      if (message.view) history.replaceState(null, "", `#${message.view}`);
      panel.receive(message, buffers);
    };
    socket.onclose = ({ reason }) => {
      notice.textContent = reason ? `${reason} Trying again…` : notice.dataset.lost;
      retry = setTimeout(connect, RETRY_MS);
    };
  }

  connect();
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
