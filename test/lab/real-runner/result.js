// All that the real runner reported of a job, in the shape of the stand-in's result.
const CONCLUSIONS = {
  succeeded: 'success',
  failed: 'failure',
  canceled: 'cancelled',
  skipped: 'skipped',
  // A step's updates use numbers.
  2: 'success',
  3: 'failure',
  4: 'cancelled',
  7: 'skipped',
};
const LEVELS = { notice: 'notice', warning: 'warning', failure: 'error' };
const OWN_STEPS = {
  'Set up job': 'job:setup',
  'Set up runner': 'hook:started',
  'Initialize containers': 'containers:start',
  'Stop containers': 'containers:stop',
  'Complete runner': 'hook:completed',
  'Complete job': 'job:complete',
};

const nameOf = (title) =>
  OWN_STEPS[title] ?? title.replace(/^Pre (.*)/, '$1:pre').replace(/^Post (.*)/, '$1:post');

const annotationOf = ({ level, title, message, path }) => ({
  level: LEVELS[level.toLowerCase()],
  ...(title && { title }),
  ...(path && { file: path }),
  message,
});

/** As GitHub's page shows a log. */
const rendered = (text) =>
  text
    .replace(/^##\[endgroup\]\n/gm, '')
    .replace(/^##\[(group|command)\]/gm, '')
    .replace(/^##\[(e|w|n)(rror|arning|otice)\]/gm, (_, first, rest) => `${first.toUpperCase()}${rest}: `);

function stepOf(record, events) {
  const id = record.external_id;
  const upload = (kind) =>
    events.flatMap(({ blob, step, text }) => (blob === kind && step === id ? text : [])).join('');
  const uploaded = upload('log').replace(/^\uFEFF?\d{4}-\S+Z /gm, '');
  const live = events.flatMap(({ live }) =>
    live?.stepId === id ? live.value.map((line) => `${line}\n`) : [],
  );
  const [, header = '', log] = /^(##\[group\]Run .*?##\[endgroup\]\n)?(.*)$/s.exec(uploaded || live.join(''));
  const result = CONCLUSIONS[record.conclusion];
  const failedWith = /^##\[error\]Process completed with exit code (\d+)/m.exec(log)?.[1];
  return {
    result,
    code: failedWith ? Number(failedWith) : result === 'success' ? 0 : undefined,
    header: rendered(header),
    log: rendered(log),
    uploaded: uploaded !== '',
    summary: upload('summary'),
    annotations: (record.annotations ?? []).map(annotationOf),
  };
}

export function resultOf(events) {
  // After a stop the listener can report the job a second time, with no steps.
  const reports = events.flatMap(({ completed }) => completed ?? []);
  const records = new Map();
  for (const update of [...events.flatMap(({ steps }) => steps ?? []), ...(reports[0]?.stepResults ?? [])]) {
    records.set(update.external_id, { ...records.get(update.external_id), ...update });
  }
  const all = [...records.values()]
    .filter((record) => record.started_at && CONCLUSIONS[record.conclusion] !== 'skipped')
    .sort((a, b) => a.number - b.number)
    .map((record) => [nameOf(record.name), stepOf(record, events)]);
  const started = all.filter(([name]) => !name.startsWith('job:'));
  const outputs = Object.fromEntries(
    Object.entries(reports[0]?.outputs ?? {})
      .map(([id, { value }]) => [id, JSON.parse(value)])
      .filter(([id]) => started.some(([name]) => name === id)),
  );
  return {
    conclusion: CONCLUSIONS[reports[0]?.conclusion],
    started: started.map(([name]) => name),
    steps: Object.fromEntries(all.map(([name, step]) => [name, { ...step, outputs: outputs[name] ?? {} }])),
    outputs,
    annotations: [
      ...all.flatMap(([step, { annotations }]) => annotations.map((each) => ({ ...each, step }))),
      ...reports.flatMap(({ annotations = [] }) => annotations.map(annotationOf)),
    ],
    // A job that fails in its set-up has no other log.
    log: (started.length ? started : all).map(([, step]) => step.log).join(''),
    summary: events.flatMap(({ blob, text }) => (blob === 'summary' ? text : [])).join(''),
    reports,
  };
}
