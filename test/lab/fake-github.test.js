import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import addFormats from 'ajv-formats';
import { API_CASES } from '../facts/api-cases.js';
import { judge } from '../guard/decide-fixture.js';
import { scenario } from './events.js';
import { metaOf, ROUTE_PATHS } from './fake-github.js';

// OpenAPI 3.0 allows `nullable` without a type, and beside an enum that lacks null. JSON Schema does not.
function asJsonSchema(_, value) {
  if (value?.nullable !== true) return value;
  return { anyOf: [{ type: 'null' }, { ...value, nullable: undefined }] };
}

const file = new URL('../../node_modules/@octokit/openapi/generated/api.github.com.json', import.meta.url);
const { paths, components } = JSON.parse(readFileSync(file, 'utf8'), asJsonSchema);
const ajv = addFormats(new Ajv({ strict: false, validateSchema: false, logger: false }));
ajv.addSchema({ components: { schemas: components.schemas } }, 'github');

function problemsWith({ path, status, body }) {
  const described = status === 200 && paths[path].get.responses[200].content['application/json'].schema;
  const schema = JSON.stringify(described || { $ref: '#/components/schemas/basic-error' });
  const key = `${path}/${status}`.replace(/\W/g, '-');
  if (!ajv.getSchema(key)) {
    ajv.addSchema(JSON.parse(schema.replaceAll('"#/', '"github#/')), key);
  }
  const validate = ajv.getSchema(key);
  return validate(JSON.parse(JSON.stringify(body)))
    ? []
    : validate.errors.map((error) => `${path}${error.instancePath} ${error.message}`);
}

let calls;
beforeAll(async () => {
  const files = { 'acme/widgets/dir/p.yml': '' };
  const jobs = [
    ...API_CASES.map(([, , job, inputs]) => [job, inputs]),
    [scenario('push', { github: { files } }), { 'policy-file': 'dir' }],
    [scenario('push', { github: { permissions: [] } }), {}],
    [scenario('push'), { 'policy-file': 'missing.yml' }],
    [scenario('status'), {}],
  ];
  calls = (await Promise.all(jobs.map(([job, inputs]) => judge(job, inputs)))).flatMap(
    (decision) => decision.calls,
  );
});

test("every route has been answered, and every reply fits GitHub's OpenAPI description", () => {
  const answered = calls.filter(({ status, body }) => status === 200 && body.length !== 0);
  expect(new Set(answered.map(({ path }) => path))).toEqual(new Set(ROUTE_PATHS));
  expect([...new Set(calls.flatMap(problemsWith))]).toEqual([]);
});

test('so does /meta', () => {
  expect(problemsWith({ path: '/meta', status: 200, body: metaOf({}) })).toEqual([]);
});

test('the description does reject a reply that lacks a field', () => {
  const call = calls.find(({ path, status }) => path.endsWith('{job_id}') && status === 200);
  expect(problemsWith({ ...call, body: { ...call.body, labels: undefined } })).not.toEqual([]);
});

test('the client sends only query parameters that the description has', () => {
  for (const { path, url } of calls) {
    const known = paths[path].get.parameters.map(
      ({ $ref, name }) => name ?? components.parameters[$ref.split('/').at(-1)].name,
    );
    expect(known).toEqual(
      expect.arrayContaining([...new URL(url, 'https://example.com').searchParams.keys()]),
    );
  }
});
