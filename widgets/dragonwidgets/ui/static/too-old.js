// Tells a browser that lacks nested CSS or popovers, in JavaScript that any browser can read.
window.tavernTooOld = !(window.CSS && CSS.supports("selector(&)") && "popover" in document.body);
if (window.tavernTooOld) {
  (function (notice) {
    notice.id = "tavern-too-old";
    notice.setAttribute("role", "alert");
    notice.style.cssText = "position:sticky;top:0;z-index:100;margin:0;padding:1em;background:#fff;color:#8b1a10;font:bold 1rem sans-serif";
    notice.textContent = (window.tavernSay || String)("This browser is too old for the games. Update it, or use a recent Chrome, Edge or Firefox, or Safari 17 or later.");
    document.body.insertBefore(notice, document.body.firstChild);
  })(document.createElement("p"));
}
