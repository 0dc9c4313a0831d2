// The server's guards. Every request goes to the test's own server.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import {json} from 'node:stream/consumers';
import {after, before, describe, it} from 'node:test';
import {eventually, skirmish, startServer} from './server.mjs';

const endless = {battle: skirmish, trials: 10000000};

function post(server, route, body, headers = {}) {
  return new Promise((resolve, reject) => {
    http.request(`${server.url}api/v1/${route}`, {method: 'POST', agent: false, headers: {'Content-Type': 'application/json', ...headers}},
      (response) => resolve(json(response).then((answer) => ({status: response.statusCode, ...answer}))))
      .on('error', reject).end(JSON.stringify(body));
  });
}

describe('the server', () => {
  let server;
  before(async () => (server = await startServer()));
  after(() => server.stop());
  const refusal = (...request) => post(server, ...request).then(({status, error}) => `${status} ${error?.code}`);

  it('refuses a foreign Host or Origin, and a plain form', async () => {
    assert.equal((await post(server, 'files', {}, {Origin: new URL(server.url).origin})).status, 200);
    assert.equal(await refusal('files', {}, {Host: 'elsewhere.invalid'}), '403 foreign');
    assert.equal(await refusal('files', {}, {Origin: 'http://elsewhere.invalid'}), '403 foreign');
    assert.equal(await refusal('files', {}, {'Content-Type': 'text/plain'}), '415 type');
  });

  it('reads and writes only inside its folder', async () => {
    const outside = path.join(server.root, 'outside.yaml');
    const roster = 'types: [{name: outsider}]\n';
    fs.writeFileSync(outside, roster);
    fs.symlinkSync(outside, path.join(server.folder, 'link.yaml'));
    fs.symlinkSync(server.root, path.join(server.folder, 'up'));
    server.write('inside.yaml', roster);
    const include = (file) => post(server, 'show', {battle: `include: [${file}]\n${skirmish}`});
    assert.equal((await include('inside.yaml')).status, 200);
    for (const file of ['../outside.yaml', outside, 'link.yaml', 'up/outside.yaml']) {
      assert.equal(await refusal('files/read', {file}), '403 outside');
      assert.equal(await refusal('files/write', {file, text: 'name: x'}), '403 outside');
      assert.equal(await refusal('play', {battle: skirmish, save: file}), '403 outside');
      assert.equal((await include(file)).status, 422);
    }
    assert.equal(fs.readFileSync(outside, 'utf8'), roster);
    assert.deepEqual((await post(server, 'files', {})).files.map((file) => file.name), ['inside.yaml']);
  });

  it('keeps the line ends and the protection of a file that it saves', async () => {
    server.write('windows.yaml', 'name: Old\r\n');
    const {version} = await post(server, 'files/read', {file: 'windows.yaml'});
    const saved = await post(server, 'files/write', {file: 'windows.yaml', text: 'name: New\nlimit: 5\n', version});
    assert.equal(server.read('windows.yaml'), 'name: New\r\nlimit: 5\r\n');
    fs.chmodSync(path.join(server.folder, 'windows.yaml'), 0o444);
    assert.equal(await refusal('files/write', {file: 'windows.yaml', text: '', version: saved.version}), '422 input');
  });

  it('refuses an answer to a question that has passed', async () => {
    const {save, version} = await post(server, 'play', {battle: skirmish});
    const answer = {file: save, command: 'next', version};
    assert.equal((await post(server, 'play', answer)).status, 200);
    assert.equal(await refusal('play', answer), '409 changed');
  });

  it('has every route of release 1.0', async () => {
    const routes = `run odds compare show strike roll balance matrix rulesets rules play campaign/new campaign/fight campaign/rest
      campaign/recruit campaign/switch campaign/status campaign/history campaign/undo files files/read files/write vocabulary
      yaml/parse yaml/format jobs/progress jobs/cancel`.split(/\s+/);
    for (const route of routes) assert.notEqual((await post(server, route, {})).status, 404, route);
    assert.equal(await refusal('nothing', {}), '404 unknown');
  });

  it('bounds the size of a body', async () => {
    assert.equal(await refusal('yaml/parse', {text: 'x'.repeat(5 << 20)}), '413 size');
  });

  it('answers others during a long run, and cancels it', async () => {
    const long = post(server, 'odds', {...endless, job: 'long'});
    await eventually(async () => assert.ok((await post(server, 'jobs/progress', {job: 'long'})).share > 0));
    assert.equal((await post(server, 'show', {battle: skirmish})).status, 200);
    assert.equal((await post(server, 'jobs/cancel', {job: 'long'})).cancelled, true);
    const {interrupted, trials} = await long;
    assert.ok(interrupted && trials > 0 && trials < endless.trials);
  });

  it('stops a request at the time limit', async () => {
    const hurried = await startServer('--time-limit', '1');
    const {interrupted, trials} = await post(hurried, 'odds', endless).finally(() => hurried.stop());
    assert.ok(interrupted && trials < endless.trials);
  });
});
