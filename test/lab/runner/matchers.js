// Problem matchers. The Worker reads their file itself, and they last until the job ends or a step removes them.
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { hostPath } from './container.js';

function read(file, job) {
  const path = resolve(job.workspace, hostPath(job, file));
  if (!existsSync(path)) throw new Error(`Could not find file '${path}'.`);
  return JSON.parse(readFileSync(path, 'utf8')).problemMatcher;
}

function remove(owners, job) {
  job.matchers = job.matchers.filter(({ owner }) => !owners.includes(owner));
}

export function addMatchers(file, job) {
  const added = read(file, job);
  remove(
    added.map(({ owner }) => owner),
    job,
  );
  job.matchers.unshift(...added.map((matcher) => ({ ...matcher, partial: [] })));
}

export function removeMatchers(file, owner, job) {
  remove(owner ? [owner] : read(file, job).map((matcher) => matcher.owner), job);
}

/** `partial[N]` has what the last lines gave for the patterns up to N. A last pattern with `loop` can match again. */
function advance(matcher, line) {
  const { pattern: patterns, partial: before } = matcher;
  matcher.partial = patterns.map(({ regexp, severity, message }, index) => {
    const found = (index === 0 || before[index - 1]) && new RegExp(regexp).exec(line);
    const earlier = before[index - 1];
    return (
      found && { severity: found[severity] ?? earlier?.severity, message: found[message] ?? earlier?.message }
    );
  });
  const whole = matcher.partial.at(-1);
  if (whole) matcher.partial = patterns.at(-1).loop ? before : [];
  return whole;
}

/** The annotation that a line of a step's output makes, if any. */
export function matchLine(line, job) {
  for (const matcher of job.matchers) {
    const found = advance(matcher, stripVTControlCharacters(line));
    const level = (found?.severity || matcher.severity || 'error').toLowerCase();
    if (found?.message && ['error', 'warning', 'notice'].includes(level))
      return { level, message: found.message };
  }
  return undefined;
}
