import { execFileSync } from 'node:child_process';
import { closeSync, constants, openSync, rmSync } from 'node:fs';
import { Socket } from 'node:net';

/** How long the runner reads a program's output after it has exited. */
export const OPEN_OUTPUT_MS = 5000;

/** The real runner gives its programs pipes, which /dev/stderr and /proc can open again. Node would give them sockets. */
export function makePipes(count) {
  // By descriptor: the last job's throwaway layer can be unmounted from /dev/shm meanwhile.
  const folder = openSync('/dev/shm');
  const names = Array.from({ length: count }, (_, index) => `lab-pipe-${process.pid}-${index}`);
  execFileSync('/usr/bin/mkfifo', names, { cwd: `/proc/self/fd/${folder}` });
  const pipes = names.map((name) => {
    const path = `/proc/self/fd/${folder}/${name}`;
    const reader = new Socket({
      fd: openSync(path, constants.O_RDONLY | constants.O_NONBLOCK),
      writable: false,
    });
    const writer = openSync(path, 'w');
    rmSync(path);
    return { reader, writer };
  });
  closeSync(folder);
  return pipes;
}
