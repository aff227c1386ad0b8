import { sourcesAt, type Logged, type Source } from '../../report/read.js';
import { asInput, hintsFor, suggestionFor, type Suggestion } from '../../report/suggest.js';
import { plain } from '../../report/text.js';
import { applyAudits } from '../init/after-audit.js';
import { carryOut } from '../init/changes.js';
import { guardRecogniser } from '../lint/guard.js';
import { findWorkflows } from '../lint/workflow.js';
import { approvedAction, policyOption, workflowsAt } from './arguments.js';
import { UsageError, type Arguments, type Command, type CommandResult } from './command.js';

function merge(sources: Source[], line = 'endpoints'): Suggestion & { isWhole: boolean } {
  const suggestion = suggestionFor(sources);
  const logged = sources.flatMap(({ lines }) => lines?.get(line) ?? []);
  const endpoints = [...new Set([...suggestion.endpoints, ...logged])].sort();
  const gaps = sources.flatMap(({ file, gaps }) =>
    gaps.map((gap) => `The list may be incomplete: ${file} ${gap}.`),
  );
  const partial = hintsFor(suggestion.endpoints);
  const notes = [
    ...sources.flatMap(({ note }) => note ?? []),
    ...gaps,
    ...suggestion.notes.filter((note) => !partial.includes(note)),
    ...hintsFor(endpoints),
  ];
  return { endpoints, notes: [...new Set(notes)], isWhole: gaps.length === 0 };
}

function asText({ endpoints, notes }: Suggestion): string {
  return [...notes.map((note) => plain(`# ${note}`)), ...asInput(endpoints)].join('\n');
}

/** An audit's log says which job it is from. */
function isAudit(source: Source): source is Source & Logged {
  return Boolean(source.lines?.get('job')?.length);
}

const OPTIONS = {
  write: { help: 'Change the workflows. Without it, print a diff' },
  enforce: { help: 'Also end the audit of each job that has a log' },
  workflows: { value: 'DIR', help: "The repository's folder. The default is the current one" },
  uses: { multiple: true, value: 'OWNER/REPO', help: 'The guard, if it is not called jobguard' },
  policy: {
    value: 'FILE',
    help: 'A copy of the policy that the guards name, if it is in another repository',
  },
  'by-job': { help: "Give each job, file, or repository in a runner's log a list of its own" },
} as const;

function edit({ values }: Arguments<typeof OPTIONS>, sources: Source[]): CommandResult {
  const { uses = [], enforce = false, write = false } = values;
  const { root } = workflowsAt(values.workflows);
  const audits = sources.filter(isAudit);
  if (!audits.length)
    throw new UsageError('None of these is the log of an audited job, which alone says what job it is from.');
  const isGuard = guardRecogniser(root, uses.map(approvedAction));
  const policy = policyOption(values.policy, 'repository');
  const proposal = applyAudits(audits, { root, isGuard, enforce, policy });
  const { notes, isWhole } = merge(audits, 'allowed-endpoints');
  const { exitCode, text, json } = carryOut({ ...proposal, notes }, write);
  return { exitCode: isWhole ? exitCode : 1, text, json: { endpoints: merge(sources).endpoints, ...json } };
}

export const suggest: Command = {
  name: 'suggest',
  summary: "Give each job's guard what its audited runs needed, or merge logs and reports into one list",
  usage: 'jobguard suggest [--write] [--enforce] LOG...\njobguard suggest [--by-job] LOG_OR_REPORT...',
  example:
    'gh run view 1234567890 --log > run.log && jobguard suggest --write --enforce run.log\njobguard suggest linux.json arm.json\nsudo jobguard suggest --by-job /var/log/jobguard',
  maxPositionals: Infinity,
  options: OPTIONS,
  run(args: Arguments<typeof OPTIONS>) {
    const { positionals, values } = args;
    if (!positionals.length) throw new UsageError('Name at least one report or job log.');
    const found = positionals.flatMap(sourcesAt);
    const editOptions = ['write', 'enforce', 'workflows', 'policy', 'uses'] as const;
    const editing = editOptions.find((name) => values[name]);
    if (editing && values['by-job'])
      throw new UsageError(`--by-job prints lists, and does not go with --${editing}.`);
    if (editing || (!values['by-job'] && found.some(isAudit) && findWorkflows('.').files.length))
      return edit(args, found);

    const sources = found.filter(({ lines }) => lines?.has('endpoints') ?? true);
    const { endpoints, notes, isWhole } = merge(sources);
    const exitCode = isWhole ? 0 : 1;
    if (!values['by-job'])
      return { exitCode, text: asText({ endpoints, notes }), json: { endpoints, notes } };

    const nameOf = ({ file, job }: Source): string => (job?.length ? job : file);
    const jobs = [...new Set(sources.map(nameOf))].map((job) => {
      const { endpoints, notes } = merge(sources.filter((source) => nameOf(source) === job));
      return { job, endpoints, notes };
    });
    const text = jobs.map((each) => `${plain(`# ${each.job}`)}\n${asText(each)}`).join('\n\n');
    return { exitCode, text, json: { endpoints, notes, jobs } };
  },
};
