// Decides, for each action that the job reaches, under which lines it runs, or why it cannot.
import { formatLine, granting, lineFor, type ActionLine, type Grants } from '../../policy/grants.js';
import { messageOf } from '../../protocol/errors.js';
import { familyOf, type Action, type Downloads } from './downloads.js';
import { STUBS } from './extras.js';
import { Uncontainable } from './manifest.js';
import { asWritten, rewrite, type Rewritten, type Site } from './rewrite.js';
import type { Use } from './stage.js';

interface Terms extends Pick<Site, 'enforce' | 'fitLine'> {
  /** jobguard, and the composite that holds the running guard. */
  isGuard: (action: Action) => boolean;
  /** Why an action's code has run, or is about to, whatever its manifest becomes. */
  tooLate: (action: Action) => string | false;
}

interface Refusal {
  seen: string;
  needs: Grants;
  /** No stub can hold it, so the job must stop. */
  stops: boolean;
}

export class Plan {
  readonly rewritten = new Map<Action, Rewritten & Site>();
  readonly refusals = new Map<Action, Refusal>();
  private readonly owners = new Map<Action, Action[]>();

  constructor(
    readonly lines: ActionLine[],
    readonly downloads: Downloads,
    private readonly terms: Terms,
  ) {
    const sandboxed = [...downloads.named.values()].filter((action) => this.ownersOf(action).length);
    for (const [index, action] of sandboxed.entries()) this.prepare(action, index);
    const own = new Map(this.refusals);
    for (const action of sandboxed) {
      const [refusal] = familyOf(action).flatMap((member) => own.get(member) ?? []);
      if (!refusal) continue;
      this.rewritten.delete(action);
      const inherited = { ...refusal, stops: false, seen: `Within ${action.name}, ${refusal.seen}` };
      this.refusals.set(action, own.get(action) ?? inherited);
    }
  }

  /** The sandboxed actions whose lines it runs under. A composite has one manifest, and so serves all its users. */
  ownersOf(action: Action): Action[] {
    const owners = this.owners.get(action) ?? [
      ...new Set([...action.parents].flatMap((parent) => this.ownersVia(action, parent))),
    ];
    this.owners.set(action, owners);
    return owners;
  }

  /** Whether the job also runs it outside the sandbox. */
  runsOutside(action: Action): boolean {
    const isOutside = (parent?: Action): boolean => this.ownersVia(action, parent).length === 0;
    return this.terms.isGuard(action) || (!action.children.length && [...action.parents].some(isOutside));
  }

  /** The plan in which each manifest has what it demands. */
  granted(): Plan {
    let { lines } = this;
    for (const action of this.downloads.named.values()) {
      // Audit leaves a JavaScript action's token until it runs, since only then does it ask.
      const token =
        !this.terms.enforce && action.children.length > 0 && this.rewritten.get(action)?.asks.token;
      const needs = this.refusals.get(action)?.needs ?? { token };
      for (const { name } of this.ownersOf(action)) lines = granting(lines, name, needs);
    }
    return lines === this.lines ? this : new Plan(lines, this.downloads, this.terms).granted();
  }

  /** The lines to paste, so that a refused action runs. */
  linesFor(action: Action): string[] {
    const { lines } = this.granted();
    const names = [...this.ownersOf(action), ...familyOf(action)].map(({ name }) => name);
    return lines.filter((line) => names.includes(line.action) && !this.lines.includes(line)).map(formatLine);
  }

  private ownersVia(action: Action, parent?: Action): Action[] {
    const outer = parent ? this.ownersOf(parent) : [];
    const isTrusted = this.terms.isGuard(action) || lineFor(this.lines, action.name).trusted;
    return outer.length || isTrusted ? outer : [action];
  }

  private useOf(action: Action, roots: Action[], parent?: Action): Use {
    const owners = roots.map(({ name }) => lineFor(this.lines, name));
    const { fitLine } = this.terms;
    const [first, ...others] = owners;
    const line = others.reduce((common, other) => common && fitLine(other, common).value, first);
    const seen = roots.flatMap(familyOf).map(({ reference }) => this.downloads.downloadOf(reference));
    return {
      parent: parent?.folder,
      number: [...this.downloads.named.values()].indexOf(others.length ? action : (roots[0] ?? action)),
      owners,
      line: line && others.length ? { ...line, action: action.name } : line,
      downloads: [...new Set(seen)],
    };
  }

  private prepare(action: Action, index: number): void {
    const { isGuard, tooLate, ...terms } = this.terms;
    const { document, unreadable, children, parents } = action;
    const uses = children.length
      ? [this.useOf(action, this.ownersOf(action))]
      : [...parents].map((parent) => this.useOf(action, this.ownersVia(action, parent), parent));
    const { top } = this.downloads;
    const site = { ...terms, action, uses, top, stubs: `${top}/${STUBS}/${index}-` };
    let stops = true;
    try {
      if (unreadable !== undefined || !document) throw unreadable;
      const late = tooLate(action);
      const preIf = document.runs['pre-if'];
      if (late) throw new Uncontainable(late);
      if (typeof preIf === 'string') asWritten(site, 'its `pre-if`', false).test(preIf);
      stops = false;
      if (isGuard(action)) throw new Uncontainable('is jobguard, which needs its supervisor');
      this.rewritten.set(action, { ...site, ...rewrite(site, document) });
    } catch (error) {
      const disputed = `has a manifest that the runner may read differently: ${messageOf(error)}`;
      const { message, needs } = error instanceof Uncontainable ? error : new Uncontainable(disputed);
      this.refusals.set(action, { seen: `${action.name} ${message}.`, needs, stops });
    }
  }
}
