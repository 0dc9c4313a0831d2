// A server of the test's own, on a scratch folder.
import {execFileSync, spawn} from 'node:child_process';
import {once} from 'node:events';
import fs from 'node:fs';
import {tmpdir} from 'node:os';
import path from 'node:path';
import {createInterface} from 'node:readline';

if (!process.env.MUSTER) throw new Error('Set MUSTER to the path of the muster program.');
const program = path.resolve(process.env.INIT_CWD ?? '.', process.env.MUSTER);

export const skirmish = `# The head of the file.
name: Skirmish
ruleset: fangs
field: {gap: 60}
sides:
  - name: Town
    units:
      - {name: Guards, count: 60, weapon: spear, armor: leather, shield: yes}  # an inner comment
  - name: Wilds
    units:
      - {name: Orcs, like: orc, count: 60}
`;

// The served folder is inside `root`, beside a folder of rulesets, so that there is an outside to guard.
export async function startServer(...flags) {
  const root = fs.mkdtempSync(path.join(tmpdir(), 'muster-browser-'));
  const folder = path.join(root, 'battles');
  for (const name of ['battles', 'rulesets']) fs.mkdirSync(path.join(root, name));
  const options = {cwd: folder, env: {...process.env, MUSTER_PATH: path.join(root, 'rulesets'), XDG_DATA_HOME: root}};
  const start = async (port) => {
    const child = spawn(program, ['serve', '.', '--port', port, ...flags], {...options, stdio: ['ignore', 'pipe', 'inherit']});
    const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), once(child, 'exit')]);
    return {child, url: /http:\S+/.exec(line)[0]};
  };
  let running = await start('0');
  const halt = () => running.child.kill('SIGKILL') && once(running.child, 'exit');
  const run = (words, input = '') => execFileSync(program, words, {...options, input, encoding: 'utf8', stdio: 'pipe'});
  return {
    root, folder, run,
    url: running.url,
    json: (...words) => JSON.parse(run([...words, '--format', 'json'])),
    read: (name) => fs.readFileSync(path.join(folder, name), 'utf8'),
    write: (name, text) => fs.writeFileSync(path.join(folder, name), text),
    async whileDown(act) {
      await halt();
      await act();
      running = await start(new URL(running.url).port);
    },
    async stop() {
      await halt();
      fs.rmSync(root, {recursive: true});
    },
  };
}

// Tries until the assertions in `check` hold.
export async function eventually(check) {
  for (const deadline = Date.now() + 30000; ;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await new Promise((resolve) => setTimeout(resolve, 25));
    }
  }
}
