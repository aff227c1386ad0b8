// Workflow commands in a step's output, and the files through which it sets outputs, state and variables.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { addMatchers, matchLine, removeMatchers } from './matchers.js';
import { randomUUID } from './uuid.js';

const FILES = {
  GITHUB_ARTIFACTS: 'artifacts',
  GITHUB_ARTIFACTS_LIST: 'artifacts_list',
  GITHUB_ENV: 'set_env',
  GITHUB_OUTPUT: 'set_output',
  GITHUB_PATH: 'add_path',
  GITHUB_STATE: 'save_state',
  GITHUB_STEP_SUMMARY: 'step_summary',
};
const LIMITS = { summaryBytes: 1024 * 1024, annotationsOfALevel: 10, annotationLength: 4096 };

export const masked = (text, job) => job.masks.reduce((rest, secret) => rest.replaceAll(secret, '***'), text);
const unescaped = (text, codes) => text.replace(codes, (code) => decodeURIComponent(code));

function annotate(result, level, message, properties = {}) {
  if (result.annotations.filter((each) => each.level === level).length < LIMITS.annotationsOfALevel) {
    result.annotations.push({ ...properties, level, message: message.slice(0, LIMITS.annotationLength) });
  }
}

const labelled = (level, text) => `${level[0].toUpperCase()}${level.slice(1)}: ${text}`;

const annotation = (level) => (value, properties, job, result) => {
  annotate(result, level, masked(value, job), properties);
  return labelled(level, value);
};

/** The step goes on, and fails at its end. Gives the lines for the log. */
export function failStep(messages, job, result) {
  result.failed = true;
  return messages.map((message) => annotation('error')(message, {}, job, result)).join('\n');
}

function unsecure(name, apply) {
  return (value, properties, job, result) => {
    const allowed = [job.runnerEnv, { ...job.env, ...result.stepEnv }].some((env) =>
      /^true$/i.test(env.ACTIONS_ALLOW_UNSECURE_COMMANDS),
    );
    if (!allowed) throw new Error(`The \`${name}\` command is disabled.`);
    return apply(value, properties, job, result);
  };
}

function setEnv(value, { name }, job, result) {
  if (name !== 'NODE_OPTIONS') return void (job.env[name] = value);
  const refusal = "Can't update NODE_OPTIONS environment variable using ::set-env:: command.";
  return annotation('error')(refusal, {}, job, result);
}

function stopCommands(token, _, job, result) {
  if (['', 'pause-logging', ...Object.keys(COMMANDS)].includes(token.toLowerCase()))
    return failStep([`You cannot use a endToken such as '${token}'.`], job, result);
  result.resumeToken = token.toLowerCase();
  if (token.length > 6) job.masks.push(token);
  return `::stop-commands::${token}`;
}

/** Each gives the line that the log shows, if any. One that throws fails the step. */
const COMMANDS = {
  error: annotation('error'),
  warning: annotation('warning'),
  notice: annotation('notice'),
  group: (value) => value,
  endgroup: () => {},
  debug: () => {},
  echo: () => {},
  'add-matcher': (file, _, job) => addMatchers(file, job),
  'remove-matcher': (file, { owner }, job) => removeMatchers(file, owner, job),
  'add-mask': (value, _, job) => void (value && job.masks.push(value)),
  'set-output': (value, { name }, _, result) => void (result.outputs[name] = value),
  'save-state': (value, { name }, _, result) => void (result.state[name] = value),
  'set-env': unsecure('set-env', setEnv),
  'add-path': unsecure('add-path', (folder, _, job) => void job.path.unshift(folder)),
  'stop-commands': stopCommands,
};

// `::name::` counts at the start of a line, and `##[name]` anywhere in it.
function parseCommand(line) {
  const modern = /^\s*::([\w-]+)(?: (.*?))?::(.*)$/s.exec(line);
  const [, name, list = '', value] = modern ?? /##\[([\w-]+)(?: (.*?))?\](.*)$/s.exec(line) ?? [];
  if (!name) return {};
  const pairs = list.split(modern ? ',' : ';').flatMap((pair) => {
    const [, key, text] = /^\s*([^=]+)=(.*)$/.exec(pair) ?? [];
    return key ? [[key, unescaped(text, /%(0D|0A|3A|2C|25)/g)]] : [];
  });
  return {
    name: name.toLowerCase(),
    properties: Object.fromEntries(pairs),
    value: unescaped(value, /%(0D|0A|25)/g),
  };
}

function shownFor(line, job, result) {
  const { name, properties, value } = parseCommand(line);
  if (name && name === result.resumeToken) {
    result.resumeToken = undefined;
    return line;
  }
  if (result.resumeToken || !Object.hasOwn(COMMANDS, name)) {
    const matched = matchLine(line, job);
    if (matched) annotate(result, matched.level, masked(matched.message, job));
    return matched ? labelled(matched.level, line) : line;
  }
  try {
    return COMMANDS[name](value, properties, job, result);
  } catch (error) {
    return failStep([`Unable to process command '${line}' successfully.`, error.message], job, result);
  }
}

/** `result` is the step's, so `stop-commands` ends with the step. */
export function applyLine(line, job, result) {
  const shown = shownFor(line, job, result);
  return shown && masked(shown, job);
}

export function createCommandFiles(job) {
  const id = randomUUID();
  const paths = Object.entries(FILES).map(([variable, name]) => [
    variable,
    join(job.temp, '_runner_file_commands', `${name}_${id}`),
  ]);
  for (const [, path] of paths) writeFileSync(path, '');
  return Object.fromEntries(paths);
}

function parsePairs(text) {
  const pairs = {};
  const lines = text.split('\n');
  while (lines.length) {
    const line = lines.shift();
    if (!line) continue;
    const [, name, operator, rest] = /^(.+?)(=|<<)(.*)$/s.exec(line) ?? [];
    const end = operator === '<<' ? lines.indexOf(rest) : 0;
    if (!name || end < 0) throw new Error(`Invalid format '${line}'`);
    pairs[name] =
      operator === '='
        ? rest
        : lines
            .splice(0, end + 1)
            .slice(0, -1)
            .join('\n');
  }
  return pairs;
}

/** False if a file is malformed, which fails the step. */
export function applyFileCommands(files, job, result) {
  const read = (variable) => (existsSync(files[variable]) ? readFileSync(files[variable], 'utf8') : '');
  const summary = read('GITHUB_STEP_SUMMARY');
  if (Buffer.byteLength(summary) <= LIMITS.summaryBytes) result.summary = masked(summary, job);
  else
    annotate(result, 'error', '$GITHUB_STEP_SUMMARY upload aborted, supports content up to a size of 1024k');
  try {
    const variables = parsePairs(read('GITHUB_ENV'));
    delete variables.NODE_OPTIONS;
    Object.assign(job.env, variables);
    Object.assign(result.outputs, parsePairs(read('GITHUB_OUTPUT')));
    Object.assign(result.state, parsePairs(read('GITHUB_STATE')));
    job.path.unshift(...read('GITHUB_PATH').split('\n').filter(Boolean).reverse());
    return true;
  } catch (error) {
    annotate(result, 'error', `Unable to process file command: ${error.message}`);
    return false;
  }
}
