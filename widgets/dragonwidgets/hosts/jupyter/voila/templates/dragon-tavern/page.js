// Ties a page to its server. Its kernel ends when the page does, and the page says so if the kernel goes first.
window.tavern = (() => {
  const CHECK_EVERY_MS = 15000;
  let base, kernel;

  const xsrf = () => document.cookie.match(/(?:^|; )_xsrf=([^;]*)/)?.[1];

  function leave() {
    if (!kernel) return;
    const form = new FormData();
    form.append("_xsrf", xsrf() ?? "");
    navigator.sendBeacon(`${base}voila/api/shutdown/${kernel}`, form);
    kernel = null;
  }

  // Shows or hides the notice. False once the kernel is known to have ended.
  async function check() {
    if (!kernel) return false;
    const reply = await fetch(`${base}api/kernels/${kernel}`, {
      cache: "no-store",
      headers: { "X-XSRFToken": xsrf() ?? "" },
    }).catch(() => null);
    document.getElementById("tavern-closed").hidden = !kernel || Boolean(reply?.ok);
    return reply?.status !== 404;
  }

  // Where a room can be opened, its link opens it, beside this page. Elsewhere the link says how to get one.
  function openRoom(event) {
    const link = event.composedPath().find((each) => each.dataset?.room);
    if (!link || event.button > 1 || !("opensRooms" in document.body.dataset)) return;
    event.preventDefault();
    const action = `${base}rooms/${link.dataset.room}`;
    const form = Object.assign(document.createElement("form"), { action, method: "post", target: "_blank" });
    form.append(Object.assign(document.createElement("input"), { type: "hidden", name: "_xsrf", value: xsrf() }));
    document.body.appendChild(form).submit();
    form.remove();
  }

  addEventListener("click", openRoom, true);
  addEventListener("auxclick", openRoom, true);

  // Voilà ends the kernel on beforeunload, which phones skip and a mere download can fire. We use pagehide.
  addEventListener("beforeunload", (event) => event.stopImmediatePropagation());
  addEventListener("pagehide", leave);
  addEventListener("pageshow", (event) => event.persisted && location.reload());

  // Voilà calls this while a slow cell runs.
  window.voila_heartbeat = () => {};

  return {
    check,

    arrive(baseUrl, kernelId) {
      [base, kernel] = [baseUrl, kernelId];
    },

    settle(hasWidgets) {
      document.body.classList.add("tavern-settled");
      if (hasWidgets) setInterval(() => document.hidden || check(), CHECK_EVERY_MS);
      else leave();
    },
  };
})();
