import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { readReport } from '../report/read.js';
import { asInput, suggestionFor } from '../report/suggest.js';
import { plain } from '../report/text.js';
import { UsageError, type Command, type Outcome } from './command.js';

/** Downloaded artifacts arrive as a folder for each job. */
function filesAt(path: string): string[] {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [path];
  const names = readdirSync(path, { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.json'),
  );
  if (!names.length) throw new UsageError(`${path} holds no .json file.`);
  return names.sort().map((name) => join(path, name));
}

function merge(paths: string[]): Outcome {
  if (!paths.length) throw new UsageError('Name at least one report.');
  const reports = paths.flatMap(filesAt).map((file) => ({ file, report: readReport(file) }));
  const silent = reports.filter(({ report }) => !report.egress?.traffic.length);
  const { endpoints, notes } = suggestionFor(reports.map(({ report }) => report));
  for (const { file, report } of silent) {
    const cause = report.egress
      ? 'the job made no call, or the report was copied before they were added'
      : 'no filter was raised';
    notes.push(`${file} has no traffic: ${cause}.`);
  }
  if (
    reports.some(
      ({ report }) =>
        report.egress?.policy === 'block' &&
        report.egress.traffic.some((row) => row.outcome === 'blocked' && !row.platform),
    )
  ) {
    notes.push(
      'A job had calls blocked, so it may not have got as far as its other ones. Run it with `egress-policy: audit`.',
    );
  }
  return {
    exitCode: silent.length ? 1 : 0,
    text: [...notes.map((note) => plain(`# ${note}`)), ...asInput(endpoints)].join('\n'),
    json: { endpoints, notes },
  };
}

export const suggest: Command = {
  name: 'suggest',
  summary: 'Merge the JSON reports of jobs into one allowed-endpoints list',
  usage: 'jobguard suggest REPORT...',
  example: 'jobguard suggest linux.json arm.json\njobguard suggest reports/',
  options: {},
  run: ({ positionals }) => Promise.resolve(positionals).then(merge),
};
