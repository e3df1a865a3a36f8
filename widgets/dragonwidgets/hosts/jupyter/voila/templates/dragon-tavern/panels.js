// Runs the tavern's panels without Voilà's front end, which is most of JupyterLab and takes most of a page's time.
// This carries messages between the kernel's widgets and `connect`, in dragonwidgets/ui/static/panel.js.
tavern.showPanels = (base, kernel) => {
  const RETRY_MS = 2000;
  const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-"); // randomUUID needs https
  const session = newId();
  const panels = new Map();
  const placesOf = (id) => document.querySelectorAll(`[data-model="${id}"]`);
  const unsent = [];
  let socket;

  // A message is a count, that many offsets, and the parts between them. All numbers have 64 bits.
  function pack(type, content, buffers) {
    const header = { msg_id: newId(), msg_type: type, session, username: "", version: "5.3" };
    const texts = ["shell", ...[header, {}, { version: "1.0.0" }, content].map((part) => JSON.stringify(part))];
    const parts = [...texts.map((text) => new TextEncoder().encode(text)), ...buffers];
    const numbers = [parts.length + 1, 8 * (parts.length + 2)];
    for (const part of parts) numbers.push(numbers.at(-1) + part.byteLength);
    const message = new Uint8Array(numbers.at(-1));
    numbers.forEach((number, i) => new DataView(message.buffer).setBigUint64(8 * i, BigInt(number), true));
    parts.forEach((part, i) => message.set(new Uint8Array(part), numbers[i + 1]));
    return message;
  }

  function unpack(message) {
    const number = (i) => Number(new DataView(message).getBigUint64(8 * i, true));
    const parts = Array.from(
      { length: number(0) - 1 },
      (_, i) => new DataView(message, number(i + 1), number(i + 2) - number(i + 1)),
    );
    const read = (part) => JSON.parse(new TextDecoder().decode(part));
    return { type: read(parts[1]).msg_type, content: read(parts[4]), buffers: parts.slice(5) };
  }

  function send(type, content, buffers = []) {
    const message = pack(type, content, buffers);
    if (socket.readyState === WebSocket.OPEN) socket.send(message);
    else unsent.push(message);
  }

  const post = (id, content, buffers) => send("comm_msg", { comm_id: id, data: { method: "custom", content } }, buffers);

  async function show(id, state) {
    const shown = { ends: [] };
    panels.set(id, shown);
    const source = URL.createObjectURL(new Blob([state._esm], { type: "text/javascript" }));
    const panel = (await import(source)).connect((message, buffers) => post(id, message, buffers));
    URL.revokeObjectURL(source);
    let drawn = false;
    shown.receive = (message, buffers) => {
      panel.receive(message, buffers);
      if (drawn || message.kind !== "draw") return;
      drawn = true;
      document.querySelector(":target")?.scrollIntoView(); // the first drawing pushes down the heading that the address names
    };
    shown.ends.push(panel.close);
    for (const el of placesOf(id)) {
      el.replaceChildren(); // the placeholder
      shown.ends.push(panel.show(el));
    }
  }

  function remove(id) {
    for (const end of panels.get(id)?.ends ?? []) end();
    panels.delete(id);
    for (const el of placesOf(id)) el.remove();
  }

  function restore(states) {
    for (const id of new Set([...document.querySelectorAll("[data-model]")].map((el) => el.dataset.model))) {
      if (!states[id]) remove(id); // it was closed while we were not connected
      else if (panels.has(id)) post(id, { kind: "hello" }); // a drawing may have been lost
      else show(id, states[id].state);
    }
  }

  function receive({ type, content, buffers }) {
    if (type === "status" && content.execution_state === "dead") socket.close();
    if (type === "comm_close") remove(content.comm_id);
    if (type !== "comm_msg") return;
    const { data } = content;
    if (data.method === "custom") panels.get(content.comm_id)?.receive?.(data.content, buffers);
    if (data.method === "update_states") restore(data.states);
  }

  function connect() {
    const address = `${location.origin.replace(/^http/, "ws")}${base}api/kernels/${kernel}/channels`;
    socket = new WebSocket(`${address}?session_id=${session}`, "v1.kernel.websocket.jupyter.org");
    socket.binaryType = "arraybuffer";
    socket.onmessage = ({ data }) => receive(unpack(data));
    socket.onopen = () => {
      const comm_id = newId();
      send("comm_open", { comm_id, target_name: "jupyter.widget.control", data: {} });
      send("comm_msg", { comm_id, data: { method: "request_states" } });
      for (const message of unsent.splice(0)) socket.send(message);
    };
    // A school's wireless comes and goes. Keep trying until the server says that the kernel has ended.
    socket.onclose = async () => (await tavern.check()) && setTimeout(connect, RETRY_MS);
  }

  // If Voilà's front end comes for the mathematics, it must find no outputs to draw.
  for (const output of document.querySelectorAll("[data-model] > script")) output.remove();
  connect();
};
