// Python's autosaves are files in its memory. This keeps them in IndexedDB, and in step between tabs.
tavern.openGames = async (changedElsewhere) => {
  const finished = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  const otherTabs = new BroadcastChannel("dragon-tavern-games");
  otherTabs.onmessage = ({ data }) => changedElsewhere(data);

  const opening = indexedDB.open("dragon-tavern", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("autosaves", { keyPath: "name" });
  const database = await finished(opening);
  const store = (mode) => database.transaction("autosaves", mode).objectStore("autosaves");
  return {
    files: await finished(store("readonly").getAll()),
    // A file has a `name`, a `time` and its `content`, or no content if it was removed.
    keep(file) {
      const games = store("readwrite");
      const request = file.content ? games.put(file) : games.delete(file.name);
      games.transaction.commit();
      otherTabs.postMessage(file);
      return finished(request);
    },
  };
};
