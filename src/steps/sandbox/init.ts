// Process 1 of a sandbox, and its pipes. It is a bash script, since a second Node would double a step's start.
import { once } from 'node:events';
import * as fs from 'node:fs';
import { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { processInfo, sendSignal } from '../../host/proc.js';
import { programPath } from '../../host/programs.js';
import { tryTo } from '../../protocol/errors.js';
import { EXCHANGE } from '../../protocol/places.js';

export type Stream = 'stdout' | 'stderr';
type Variables = ReadonlyMap<string, string>;

/** Real pipes, which /dev/stderr can open again. Process 1 waits for the last to be there. */
export const PIPES = ['stdout', 'stderr', 'status', 'go'];
const POLL_MS = 100;
/** A longer line is broken in two. */
const MAX_LINE = 16 << 20;
/** Bash cannot export the others. */
const EXPORTABLE = /^(?!(BASH\w*|SHELLOPTS|E?UID|PPID)$)[A-Za-z_]\w*$/;

const quoted = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;

/** Any user can see a program's arguments. So `env` is given only the names, and takes each value from a variable. */
function commandLine(variables: Variables, command: string[]): string {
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

/** Process 1 may start before its script is written. */
export function writeInit(exchange: string): void {
  fs.writeFileSync(
    `${exchange}/init`,
    `until [ -p ${EXCHANGE}/go ]; do sleep 0.01; done; . ${EXCHANGE}/start`,
  );
}

export function writeStart(exchange: string, command: string[], cwd: string, variables: Variables): void {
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
  fs.writeFileSync(`${exchange}/start`, `${lines.join('\n')}\n`, { mode: 0o600 });
}

export class Init {
  /** It gets whole lines, as the runner would cut them. */
  output?: (stream: Stream, lines: string[]) => void;
  private readonly held: number[] = [];
  private readonly drained: Promise<unknown>[] = [];
  private readonly said: string[] = [];
  private wake = (): void => undefined;

  constructor(
    private readonly exchange: string,
    private readonly cgroup: string,
  ) {
    this.held.push(fs.openSync(`${exchange}/go`, 'r+'));
    for (const stream of ['stdout', 'stderr'] as const)
      this.listen(stream, (lines) => this.output?.(stream, lines));
    this.listen('status', (lines) => {
      if (this.said.length < PIPES.length) this.said.push(...lines.slice(0, PIPES.length));
      this.wake();
    });
  }

  /** Its next line: `ready`, then `cwd` or the exit code. Undefined if it has ended without one. */
  async next(): Promise<string | undefined> {
    for (let alive = true; this.said.length === 0 && alive;) {
      alive = !this.hasEnded();
      await new Promise<void>((resolve) => setTimeout((this.wake = resolve), POLL_MS).unref());
    }
    return this.said.shift();
  }

  /** The first child of each process, from the monitor down: `unshare`, process 1, and the step's own. */
  processes(): { init?: number; step?: number } {
    const members = (this.read('procs') ?? '')
      .split('\n')
      .flatMap((pid) => (pid && processInfo(Number(pid))) || [])
      .sort((a, b) => a.started - b.started || a.pid - b.pid);
    const childOf = (pid?: number): number | undefined => members.find(({ parent }) => parent === pid)?.pid;
    const monitor = members.find(({ parent }) => !members.some(({ pid }) => pid === parent));
    const init = childOf(childOf(monitor?.pid));
    return { init, step: childOf(init) };
  }

  /** Starts the step. The script has the step's secrets, and bash has read it. */
  go(): void {
    // The runner signals the launcher alone.
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
      process.on(signal, () => {
        const { step } = this.processes();
        if (step) sendSignal(step, signal);
      });
    fs.unlinkSync(`${this.exchange}/start`);
    fs.writeSync(this.held[0] ?? -1, '\n');
  }

  /** Waits until the step has no process and no output left. `killing` is root's work to that end. */
  async close(killing: Promise<unknown>): Promise<void> {
    do await Promise.race([killing, sleep(1)]);
    while (!this.hasEnded());
    for (const descriptor of this.held) fs.closeSync(descriptor);
    await Promise.all(this.drained);
  }

  private read(file: 'procs' | 'events'): string | undefined {
    return tryTo(() => fs.readFileSync(`${this.cgroup}/cgroup.${file}`, 'utf8'));
  }

  private hasEnded(): boolean {
    return this.read('events')?.includes('populated 0') ?? !fs.existsSync(this.cgroup);
  }

  private listen(name: string, use: (lines: string[]) => void): void {
    const path = `${this.exchange}/${name}`;
    const fd = fs.openSync(path, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK);
    const reader = new Socket({ fd, writable: false });
    // So that it does not end before the step does.
    this.held.push(fs.openSync(path, 'w'));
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
