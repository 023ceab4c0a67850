// Takes the files or folders that are dropped on the page, and picks the one to show.

import { droppedFiles } from './files.js';

// A kind that names other files comes before those that it names.
const KINDS = [
  /\.world$/i,
  /\.tm[xj]$/i,
  /\.(gltf|glb)$/i,
  /\.(spine-)?json$/i,
  /\.(ase|aseprite|skel|spine|ts[xj])$/i,
  /\.(png|jpe?g|gif|bmp)$/i,
];

// Each file at or below an entry, with its path.
async function filesOf(entry) {
  if (entry.isFile) return [[entry.fullPath, await new Promise((...ends) => entry.file(...ends))]];
  const reader = entry.createReader();
  const entries = [];
  // A reader gives a long folder in several parts.
  for (let part; (part = await new Promise((...ends) => reader.readEntries(...ends))).length; ) {
    entries.push(...part);
  }
  return (await Promise.all(entries.map(filesOf))).flat();
}

// Calls `show` with the paths of all that was dropped, and with that of the file to show.
export function onDrop(show) {
  const zone = document.getElementById('drop-zone');
  let drops = 0;
  addEventListener('dragover', (event) => {
    event.preventDefault();
    zone.hidden = !event.dataTransfer.types.includes('Files');
  });
  addEventListener('dragleave', () => (zone.hidden = true));
  addEventListener('drop', async (event) => {
    event.preventDefault();
    zone.hidden = true;
    const items = [...event.dataTransfer.items].filter((item) => item.kind === 'file');
    const found = items.map((item) => {
      const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
      return entry?.isDirectory ? filesOf(entry) : [[`/${file.name}`, file]];
    });
    // Each drop has a folder of its own, so that it finds no atlas or picture of an earlier one.
    const folder = `drop ${++drops}`;
    const files = (await Promise.all(found)).flat().filter(([, file]) => !file.name.startsWith('.'));
    files.forEach(([path, file]) => droppedFiles.set(folder + path, file));
    const paths = files.map(([path]) => folder + path).sort();
    // With nothing of a known kind, the game says which kinds it reads.
    const art = KINDS.map((kind) => paths.find((path) => kind.test(path))).find(Boolean) ?? paths[0];
    if (!art) return;
    show(paths, art);
    document.querySelector('canvas').focus();
  });
}
