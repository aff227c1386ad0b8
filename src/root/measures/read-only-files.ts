// Under a lockdown, a step can change neither jobguard's files nor the Node that runs `post`. Under
// `sandbox-actions` it can change no action.
//
// A read-only bind mount guards what is in a folder. The folders and symlinks that lead there belong to the job's
// user too, who could rename one and put another in its place. The kernel refuses to rename a mount point, through
// whichever mount it is seen. So each is pinned: made a mount point in a hidden view of its parent. That puts no
// mount boundary between HOME and the workspace, where it would break hard links and renames. The pins lie beneath the
// read-only mount, so that a user namespace cannot mount the folder without them. One that holds it open still can
// rename it.
import { existsSync, fstatSync, mkdirSync, readdirSync, readlinkSync, rmdirSync, symlinkSync } from 'node:fs';
import { basename, dirname, isAbsolute } from 'node:path';
import { mountTable } from '../../host/proc.js';
import { failureOf, warning, type Fact } from '../../protocol/errors.js';
import { isWithin, STATE_ROOT } from '../../protocol/places.js';
import { Measure, type Job } from '../job.js';
import { at, bind, mount, mountAll, sourceOf, unmountWhere, withDescriptors, type Open } from '../mounts.js';

const MOST_LINKS = 16;

/** Not in the job's folder, whose removal must never meet a mount. */
const stageOf = (id: string): string => `${dirname(STATE_ROOT)}/stage-${id}`;

interface Way {
  /** The entries on the way that someone other than root can replace. */
  loose: { parent: number; name: string }[];
  folder: number;
}

function walk(path: string, open: Open): Way {
  const way: Way = { loose: [], folder: open('/') };
  const names = path.split('/').filter(Boolean);
  for (let name, links = 0; (name = names.shift());) {
    const entry = open(`${at(way.folder)}/${name}`);
    const { uid, mode } = fstatSync(way.folder);
    if ((uid !== 0 || mode & 0o022) && !/^\.\.?$/.test(name)) way.loose.push({ parent: way.folder, name });
    if (!fstatSync(entry).isSymbolicLink()) way.folder = entry;
    else {
      const target = readlinkSync(`${at(way.folder)}/${name}`);
      names.unshift(...target.split('/').filter(Boolean));
      if (isAbsolute(target)) way.folder = open('/');
      if (++links > MOST_LINKS || names.length > 64) throw new Error('it lies behind too many symlinks');
    }
    if (way.loose.length > 32) throw new Error('it lies too deep');
  }
  return way;
}

/** Empty for a folder that needs nothing. `others` are about to be covered too. */
function wayTo(path: string, others: Way[], { id, record }: Job, open: Open): Way[] {
  const way = walk(path, open);
  const [stat, real] = [fstatSync(way.folder), readlinkSync(at(way.folder), 'latin1')];
  const [table, planned] = [mountTable(), others.map(({ folder }) => readlinkSync(at(folder), 'latin1'))];
  const isCovered = table.filter((found) => found.path === real).at(-2)?.source === sourceOf(id);
  if (isCovered || planned.includes(real) || (stat.uid === 0 && way.loose.length === 0)) return [];
  // A step names the path, so root covers only what that user could spoil anyway.
  if (!stat.isDirectory() || stat.uid !== record.uid) throw new Error("it is not a folder of the job's user");
  // A bind mount would hide them, and show what they cover. Ours cover nothing else.
  const ours = table.filter(({ source }) => source === sourceOf(id));
  const foreign = table.filter((found) => !ours.some((stage) => isWithin(stage.path, found.path)));
  if ([...foreign.map((found) => found.path), ...planned].some((each) => each.startsWith(`${real}/`)))
    throw new Error('something is mounted in it');
  return [way];
}

async function cover(ways: Way[], id: string, open: Open): Promise<void> {
  const stage = stageOf(id);
  mkdirSync(stage, { recursive: true });
  await mount('--types=tmpfs', '--options=mode=755,size=64k', '--make-private', sourceOf(id), stage);
  const loose = ways.flatMap((way) => way.loose);
  const views = [
    ...ways.map(({ folder }, n) => bind(at(folder), `${stage}/${n}`, 'bind,private,ro')),
    ...loose.map(({ parent }, n) => bind(at(parent), `${stage}/pins/${n}`, 'bind,private')),
  ];
  mkdirSync(`${stage}/pins`, 0o700);
  for (const [, target] of views) mkdirSync(target);
  await mountAll(stage, views);
  // The stage shows for a moment as the mounts come and go. A hook that cannot start then would stop no job.
  for (const name of readdirSync(`${stage}/0`).filter((entry) => /^node\d\d$/.test(entry)))
    symlinkSync(`0/${name}`, `${stage}/${name}`);
  const pins = loose.map(({ name }, n) => at(open(`${stage}/pins/${n}/${name}`)));
  await mountAll(stage, [
    ...pins.map((pin) => bind(pin, pin)),
    ...ways.flatMap(({ folder }, n) => [bind(stage, at(folder), 'rbind'), bind(`${stage}/${n}`, at(folder))]),
  ]);
}

async function removeStage(id: string): Promise<void> {
  await unmountWhere(({ path }) => path.endsWith(`/stage-${id}`));
  if (existsSync(stageOf(id))) rmdirSync(stageOf(id));
}

export class ReadOnlyFiles extends Measure {
  readonly failsAs = 'lockdown-failed';
  private readonly tried = new Set<string>();

  async tighten(): Promise<Fact[]> {
    const { limits, owner, uid } = this.job.record;
    if (!owner.runnerDir || uid === 0) return [];
    const paths = [`${owner.runnerDir}/externals`, ...limits.actions].filter(
      (path) => !this.tried.has(path) && (limits.lockdown !== 'none' || basename(path) === '_actions'),
    );
    const findings: Fact[] = [];
    const attempt = async (path: string, work: () => unknown): Promise<void> => {
      for (const { seen } of await failureOf(work))
        findings.push(warning('lockdown-incomplete', `${path} stays writable: ${seen}.`));
    };
    await withDescriptors(async (open) => {
      const ways: Way[] = [];
      for (const path of paths) {
        this.tried.add(path);
        await attempt(path, () => ways.push(...wayTo(path, ways, this.job, open)));
      }
      if (ways.length === 0) return;
      const { id } = this.job;
      await attempt(paths.join(' or '), () => cover(ways, id, open).finally(() => removeStage(id)));
    });
    return findings;
  }

  override async release(): Promise<void> {
    await removeStage(this.job.id);
    await unmountWhere(({ source }) => source === sourceOf(this.job.id));
  }
}
