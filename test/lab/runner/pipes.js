import { execFileSync } from 'node:child_process';
import { closeSync, constants, openSync, rmSync } from 'node:fs';
import { Socket } from 'node:net';

/** How long the runner reads a program's output after it has exited. */
export const OPEN_OUTPUT_MS = 5000;

const O_PATH = 0o10000000;
/** FIFOs that have lost their names, and that nobody has opened yet. */
const unused = [];
let made = 0;

function addFifos(count) {
  // By descriptor: the last job's throwaway layer can be unmounted from /dev/shm meanwhile.
  const folder = openSync('/dev/shm');
  const names = Array.from({ length: count }, () => `lab-pipe-${process.pid}-${++made}`);
  execFileSync('/usr/bin/mkfifo', names, { cwd: `/proc/self/fd/${folder}` });
  for (const path of names.map((name) => `/proc/self/fd/${folder}/${name}`)) {
    unused.push(openSync(path, O_PATH));
    rmSync(path);
  }
  closeSync(folder);
}

/**
 * The real runner gives its programs pipes, which /dev/stderr and /proc can open again. Node would give them sockets.
 * Starting mkfifo is slow, so it makes `spare` more for later calls.
 */
export function makePipes(count, spare = 0) {
  if (unused.length < count) addFifos(count + spare);
  return unused.splice(0, count).map((fifo) => {
    const path = `/proc/self/fd/${fifo}`;
    const reader = new Socket({
      fd: openSync(path, constants.O_RDONLY | constants.O_NONBLOCK),
      writable: false,
    });
    const writer = openSync(path, 'w');
    closeSync(fifo);
    return { reader, writer };
  });
}
