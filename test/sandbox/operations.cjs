// Runs inside the lab. `operations.cjs apply FILE` changes each case's folder, and `operations.cjs list` describes them.
const fs = require('node:fs');

const OPERATIONS = {
  write: (path, _, text) => fs.writeFileSync(path, text),
  append: (path, _, text) => fs.appendFileSync(path, text),
  mkdir: (path) => fs.mkdirSync(path, { recursive: true }),
  remove: (path) => fs.rmSync(path, { recursive: true }),
  remake: (path) => (fs.rmSync(path, { recursive: true }), fs.mkdirSync(path)),
  rename: (path, other) => fs.renameSync(path, other),
  swap: (path, other) => {
    const aside = `${process.env.RUNNER_TEMP}/${process.hrtime.bigint()}`;
    for (const each of [path, other]) fs.lstatSync(each);
    fs.renameSync(path, aside);
    fs.renameSync(other, path);
    fs.renameSync(aside, other);
  },
  chmod: (path) => fs.chmodSync(path, fs.statSync(path).mode ^ 0o011),
  link: (path, other) => fs.linkSync(path, other),
  symlink: (path, other) => fs.symlinkSync(other.split('/').at(-1), path),
};

function describe(path, found) {
  const stat = fs.lstatSync(path);
  const mode = stat.mode.toString(8);
  if (stat.isDirectory()) {
    found[path] = { mode };
    for (const name of fs.readdirSync(path)) describe(`${path}/${name}`, found);
  } else
    found[path] = {
      mode,
      text: stat.isFile() ? fs.readFileSync(path, 'utf8') : fs.readlinkSync(path),
      links: stat.nlink,
      inode: `${stat.dev} ${stat.ino}`,
    };
  return found;
}

if (process.argv[2] === 'list') console.log(JSON.stringify(describe('cases', {})));
else {
  const results = JSON.parse(fs.readFileSync(process.argv[3], 'utf8')).map(([name, ...words]) => {
    try {
      OPERATIONS[name](...words);
      return 'ok';
    } catch (error) {
      return error.code;
    }
  });
  console.log(JSON.stringify(results));
}
