// Fetches the site's assets: from its server, or from scripts when the page was opened from a disk.
window.tavernFiles = {};

function loadScript(address) {
  return new Promise((onload, reject) => {
    const onerror = () => reject(new Error(tavernSay("A file is missing. Unzip the whole folder, and open index.html there.")));
    document.head.append(Object.assign(document.createElement("script"), { src: address, onload, onerror }));
  });
}

// `progress` is told of each few bytes that arrive.
tavern.fetchFile = async (name, progress = () => {}) => {
  if (tavern.zipped) await loadScript(`${tavern.assets}${name}.js`);
  const reply = await fetch(tavern.zipped ? `data:;base64,${tavernFiles[name]}` : tavern.assets + name);
  delete tavernFiles[name];
  if (!reply.ok) throw new Error(tavernSay("The site has changed, or a file is missing. Reload the page."));
  const counter = new TransformStream({
    transform(piece, next) {
      progress(piece.length);
      next.enqueue(piece);
    },
  });
  return new Response(reply.body.pipeThrough(counter));
};

// Files are compressed by us, and not named .gz, so that nothing depends on what the server does.
tavern.fetchUnpacked = async (name, progress) =>
  new Response((await tavern.fetchFile(name, progress)).body.pipeThrough(new DecompressionStream("gzip")));
