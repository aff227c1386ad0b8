// Process 1 of a sandbox, and its pipes. It is a bash script, since a second Node would double a step's start.
import { once } from 'node:events';
import {
  closeSync,
  constants,
  existsSync,
  openSync,
  readFileSync,
  rmSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { Socket } from 'node:net';
import { processInfo } from '../../host/proc.js';
import { programPath } from '../../host/programs.js';
import { tryTo } from '../../protocol/errors.js';
import { EXCHANGE } from '../../protocol/places.js';

export type Stream = 'stdout' | 'stderr';

/** Real pipes, which /dev/stderr can open again. */
export const PIPES = ['stdout', 'stderr', 'status', 'go'];
const POLL_MS = 100;
/** A longer line is broken in two. */
const MAX_LINE = 16 << 20;
/** Bash cannot export the others. */
const EXPORTABLE = /^(?!(BASH\w*|SHELLOPTS|E?UID|PPID)$)[A-Za-z_]\w*$/;

const quoted = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;

/** Any user can see a program's arguments. So `env` is given only the names, and takes each value from a variable. */
function commandLine(variables: ReadonlyMap<string, string>, command: string[]): string {
  const renames: string[] = [];
  const pairs = [...variables].map(([name, value], index) => {
    const carrier = EXPORTABLE.test(name) ? name : `JOBGUARD_VALUE_${index}`;
    if (carrier !== name) {
      renames.unshift(`-u ${carrier}`);
      renames.push(`'${name.replace(/['\\]/g, '\\$&')}'=\${${carrier}}`);
    }
    return quoted(`${carrier}=${value}`);
  });
  const split = renames.toSpliced(renames.length / 2, 0, '--').join(' ');
  const words = [...(renames.length > 0 ? [programPath('env'), '-S', split] : []), ...command];
  return `export ${pairs.join(' ')}; exec -- ${words.map(quoted).join(' ')}`;
}

export function writeInit(
  exchange: string,
  command: string[],
  cwd: string,
  variables: ReadonlyMap<string, string>,
): void {
  const umask = process.umask(0o022);
  process.umask(umask);
  const lines = [
    `exec >${EXCHANGE}/stdout 2>${EXCHANGE}/stderr 3>${EXCHANGE}/status || exit`,
    `echo ready >&3; read -r <${EXCHANGE}/go || exit`,
    `cd ${quoted(cwd)} || { echo cwd >&3; exit; }`,
    // Bash would announce on stderr that the step died of a signal.
    'exec 4>&2 2>/dev/null',
    `(exec 2>&4 3>&- 4>&-; unset LC_ALL OLDPWD; umask ${umask.toString(8)}; ${commandLine(variables, command)})`,
    'echo $? >&3',
  ];
  writeFileSync(`${exchange}/init`, `${lines.join('\n')}\n`, { mode: 0o600 });
}

/** Whether the kernel says that a sandbox has no process left. */
export function hasEnded(cgroup: string): boolean {
  const events = tryTo(() => readFileSync(`${cgroup}/cgroup.events`, 'utf8'));
  return events?.includes('populated 0') ?? !existsSync(cgroup);
}

export class Init {
  private readonly held: number[] = [];
  private readonly drained: Promise<unknown>[] = [];
  private readonly said: string[] = [];
  private wake = (): void => undefined;

  /** `output` gets whole lines, as the runner would cut them. */
  constructor(
    private readonly exchange: string,
    output: (stream: Stream, lines: string[]) => void,
  ) {
    this.held.push(openSync(`${exchange}/go`, 'r+'));
    for (const stream of ['stdout', 'stderr'] as const) this.listen(stream, output.bind(null, stream));
    this.listen('status', (lines) => {
      if (this.said.length < PIPES.length) this.said.push(...lines.slice(0, PIPES.length));
      this.wake();
    });
  }

  /** Its next line: `ready`, then `cwd` or the exit code. Undefined if it has ended without one. */
  async next(cgroup: string): Promise<string | undefined> {
    for (let alive = true; this.said.length === 0 && alive;) {
      alive = !hasEnded(cgroup);
      await new Promise<void>((resolve) => setTimeout((this.wake = resolve), POLL_MS).unref());
    }
    return this.said.shift();
  }

  /** Starts the step. The script has the step's secrets, and bash has it open. */
  go(): void {
    rmSync(`${this.exchange}/init`);
    writeSync(this.held[0] ?? -1, '\n');
  }

  /** Once the step has no process left. */
  async close(): Promise<void> {
    for (const descriptor of this.held.splice(0)) closeSync(descriptor);
    await Promise.all(this.drained);
  }

  private listen(name: string, use: (lines: string[]) => void): void {
    const path = `${this.exchange}/${name}`;
    const fd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    const reader = new Socket({ fd, writable: false });
    // So that it does not end before the step does.
    this.held.push(openSync(path, 'w'));
    let rest = '';
    let afterReturn = false;
    // Decoded, so that the runner cannot be led to read other characters in the same bytes.
    reader.setEncoding('utf8').on('data', (text: string) => {
      const lines = text.slice(afterReturn && text.startsWith('\n') ? 1 : 0).split(/\r\n?|\n/);
      afterReturn = text.endsWith('\r');
      lines[0] = rest + (lines[0] ?? '');
      rest = (lines.at(-1)?.length ?? 0) > MAX_LINE ? '' : (lines.pop() ?? '');
      if (lines.length > 0) use(lines);
    });
    reader.on('end', () => {
      if (rest) use([rest]);
    });
    this.drained.push(once(reader, 'close'));
  }
}

/** The first child of each process, from the monitor down: `unshare`, process 1, and the step's own. */
export function processesIn(cgroup: string): { init?: number; step?: number } {
  const members = (tryTo(() => readFileSync(`${cgroup}/cgroup.procs`, 'utf8')) ?? '')
    .split('\n')
    .flatMap((pid) => (pid && processInfo(Number(pid))) || [])
    .sort((a, b) => a.started - b.started || a.pid - b.pid);
  const childOf = (pid?: number): number | undefined => members.find(({ parent }) => parent === pid)?.pid;
  const monitor = members.find(({ parent }) => !members.some(({ pid }) => pid === parent));
  const init = childOf(childOf(monitor?.pid));
  return { init, step: childOf(init) };
}
