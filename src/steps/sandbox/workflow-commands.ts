// The runner obeys commands in a step's output. Only the harmless ones pass from a sandbox, and the rest become text.
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { readBounded } from '../../host/pinned.js';
import { follow } from './paths.js';
import { remark } from './say.js';

/** The last two only colour a line of the log. */
const PASSED = /^(error|warning|notice|debug|group|endgroup|add-mask|set-output|command|section)$/i;
/** The runner trims a line first. This takes all that is not printable ASCII for white space. */
const MODERN = /^[^!-~]*::([^ :]+)(?: (.*?))?::(.*)$/s;
const OLD = /##\[([^\] ]+)(?: ([^\]]*))?\](.*)$/s;
const MAX_MATCHER_BYTES = 1 << 20;

interface CommandHooks {
  /** Where the sandbox's `/` is. */
  root: string;
  workspace: string;
  /** A prefix for files that the runner can read, and for the names of this step's problem matchers. */
  prefix: string;
  state?: (name: string, value: string) => void;
}

type Matcher = Record<string, unknown>;

const unescaped = (text: string): string => text.replace(/%(0D|0A|25|3A|2C)/g, decodeURIComponent);

export class CommandFilter {
  private readonly owners = new Set<string>();
  private matchers = 0;
  private resumeToken: string | undefined;

  constructor(private readonly hooks: CommandHooks) {}

  /** The line that the runner may see, if any. `line` has no line break, a lone CR included. */
  filter(line: string): string | undefined {
    if (!line.includes('::') && !line.includes('##[')) return line;
    const modern = MODERN.exec(line);
    const [, given = '', properties = '', value = ''] = modern ?? OLD.exec(line) ?? [];
    const name = given.toLowerCase();
    if (name === this.resumeToken) this.resumeToken = undefined;
    else if (this.resumeToken === undefined) {
      const own = this.obey(name, properties, unescaped(value));
      if (own !== undefined) return own || undefined;
    }
    const passes = (each: string): boolean => this.resumeToken === undefined && PASSED.test(each);
    // As the runner does with its own markers. Lines such as `::std::swap` get the backslash too.
    const safe = line.replace(/##\[(?=([\w-]*[\] ])?)/g, (mark, each = '') =>
      passes(String(each).slice(0, -1)) ? mark : `${mark}\\`,
    );
    const isCommand = /^[^!-~]*::.*::/s.test(safe) && !(modern && passes(name));
    return isCommand ? safe.replace('::', '\\::') : safe;
  }

  /** The lines that end the step's problem matchers. */
  end(): string[] {
    return [...this.owners].map((owner) => `::remove-matcher owner=${owner}::`);
  }

  /** Undefined for a command that is not carried out here. */
  private obey(name: string, properties: string, value: string): string | undefined {
    const property = (key: string): string =>
      unescaped(new RegExp(`(?:^|[,;])\\s*${key}=([^,;]*)`, 'i').exec(properties)?.[1] ?? '');
    if (name === 'remove-matcher' && !value) {
      const owner = this.ownerFor(property('owner'));
      return this.owners.delete(owner) ? `::remove-matcher owner=${owner}::` : '';
    }
    if (name === 'add-matcher' || name === 'remove-matcher') return this.copyMatchers(name, value);
    if (name === 'stop-commands' && value) this.resumeToken = value.toLowerCase();
    else if (name === 'save-state' && this.hooks.state) this.hooks.state(property('name'), value);
    else return undefined;
    return '';
  }

  /** Under a name of its own, a matcher cannot replace or remove one of the job's. */
  private ownerFor(owner: unknown): string {
    return `${String(owner).replace(/[^\w.-]/g, '_')}.${this.hooks.prefix.replace(/^.*\//, '')}`;
  }

  /** The runner opens the file itself, outside the sandbox. */
  private copyMatchers(command: string, path: string): string {
    const { root, workspace, prefix } = this.hooks;
    try {
      const file = root + follow(resolve(workspace, path), root).real;
      const text = readBounded(file, MAX_MATCHER_BYTES).toString();
      const { problemMatcher } = JSON.parse(text.replace(/^\uFEFF/, '')) as { problemMatcher: Matcher[] };
      const matchers = problemMatcher.map(({ owner, severity, pattern, fromPath }) => ({
        owner: this.ownerFor(owner),
        severity,
        pattern,
        fromPath,
      }));
      const copy = `${prefix}.matcher-${++this.matchers}.json`;
      writeFileSync(copy, JSON.stringify({ problemMatcher: matchers }));
      for (const { owner } of matchers) this.owners.add(owner);
      return `::${command}::${copy}`;
    } catch {
      return remark(
        `the problem matcher ${path} is missing, over 1 MiB or not JSON of the right shape, and was left out.`,
      );
    }
  }
}
