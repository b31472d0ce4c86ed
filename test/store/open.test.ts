import { execFile } from 'node:child_process';
import {
  chmodSync,
  copyFileSync,
  existsSync,
  readFileSync,
  readdirSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, test, vi } from 'vitest';
import { Fatal } from '../../src/common/fatal.js';
import * as initial from '../../src/store/migrations/001-initial.js';
import { openDriver, openStore } from '../../src/store/open.js';
import {
  KINDS,
  POSTGRES_URL,
  contentsOf,
  freshDatabase,
  freshStore,
  runSql,
  scratchFolder,
} from '../support/database.js';
import { freePort } from './faults/cluster.js';
import { addEntries, entry, range } from './rows.js';

const BUILT = new URL('../../dist/src/store/open.js', import.meta.url).href;
const FUTURE = { name: '999-future', timestamp: '' };

/** Runs a script with `openStore` and `url` in scope, in a process of its own. */
function inProcess(url, script) {
  const source = `import { openStore } from '${BUILT}'; const [, url] = process.argv; ${script}`;
  return promisify(execFile)(process.execPath, ['--input-type=module', '-e', source, url]);
}

// SQLite tidies its files only when a connection is garbage-collected, or its process ends. So a
// test that looks at the files does its opening elsewhere.
const MAKE = `const store = await openStore(url);`;
const TRY = `await openStore(url).catch((error) => console.log(String(error)));`;

async function refusalOf(url) {
  const error = await openStore(url).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(Fatal);
  expect(error.message).toMatch(/^[^\n]+\.$/);
  return error.message;
}

const filesBeside = (path) =>
  readdirSync(dirname(path))
    // Shared memory, which any reader rebuilds.
    .filter((name) => !name.endsWith('-shm'))
    .map((name) => [name, readFileSync(join(dirname(path), name), 'base64')]);

describe.each(KINDS)('on %s', (kind) => {
  /** For a file, its very bytes. */
  const stateOf = (url) =>
    kind === 'sqlite'
      ? filesBeside(url)
      : runSql(
          url,
          `select relname from pg_class where relnamespace = 'public'::regnamespace order by 1`,
        );

  test('processes that start together migrate once', async () => {
    const url = await freshDatabase(kind);
    const at = Date.now() + 1500;
    const script = `await (await openStore(':memory:')).close();
      await new Promise((go) => setTimeout(go, ${at} - Date.now()));
      await (await openStore(url)).close();`;
    await Promise.all(range(4).map(() => inProcess(url, script)));
    const applied = await runSql(url, `select 1 from kysely_migration where name = '001-initial'`);
    expect(applied).toHaveLength(1);
  });

  test('a migration that fails part way leaves nothing, and the next start succeeds', async () => {
    const url = await freshDatabase(kind);
    const { up } = initial;
    const spy = vi.spyOn(initial, 'up').mockImplementationOnce(async (db) => {
      await up(db);
      throw new Error('the power went');
    });
    expect(await refusalOf(url)).toMatch('the power went');
    spy.mockRestore();

    const { db, tableNames, close } = await openDriver(url);
    expect(await tableNames(db).finally(close)).toEqual([]);
    expect(await contentsOf(url)).toMatchObject({ journal: [] });
  });

  test('a database from a newer version is refused untouched', async () => {
    const url = await freshDatabase(kind);
    await inProcess(
      url,
      `${MAKE}
      await store.db.insertInto('kysely_migration').values(${JSON.stringify(FUTURE)}).execute();
      await store.close();`,
    );
    const before = await stateOf(url);
    expect((await inProcess(url, TRY)).stdout).toMatch(/^Fatal: .*newer version/);
    expect(await stateOf(url)).toEqual(before);
  });

  test.each([['invoices (id integer)'], ['kysely_migration (name text, timestamp text)']])(
    "another program's database, with %s, is refused untouched",
    async (table) => {
      const url = await freshDatabase(kind);
      await runSql(url, `create table ${table}`);
      const before = await stateOf(url);
      expect(await refusalOf(url)).toMatch("not Onethrow's");
      expect(await stateOf(url)).toEqual(before);
    },
  );
});

describe('a SQLite file', () => {
  test('is made with its folders, for durable commits', async () => {
    const { db } = await freshStore(join(scratchFolder(), 'a', 'b', 'onethrow.db'));
    const [mode] = await db.selectFrom('pragma_journal_mode').selectAll().execute();
    const [sync] = await db.selectFrom('pragma_synchronous').selectAll().execute();
    expect({ ...mode, ...sync }).toEqual({ journal_mode: 'wal', synchronous: 2 });
  });

  test('holds everything by itself once it is closed', async () => {
    const [path, moved] = [await freshDatabase('sqlite'), join(scratchFolder(), 'moved.db')];
    const store = await openStore(path);
    const saving = addEntries(store, [entry('a')]);
    await Promise.all([store.close(), saving]);
    copyFileSync(path, moved);
    expect(await contentsOf(moved)).toMatchObject({ journal: [{ id: 'a' }] });
  });

  test('that a newer version left with its log, by crashing, is refused untouched', async () => {
    const live = await freshDatabase('sqlite');
    await (await freshStore(live)).db.insertInto('kysely_migration').values(FUTURE).execute();
    const path = join(scratchFolder(), 'crashed.db');
    for (const suffix of ['', '-wal']) copyFileSync(live + suffix, path + suffix);

    const before = filesBeside(path);
    expect(await refusalOf(path)).toMatch('newer version');
    expect(filesBeside(path)).toEqual(before);
  });

  test('that is no database is refused untouched', async () => {
    const path = join(scratchFolder(), 'notes.txt');
    writeFileSync(path, 'Buy more dice.\n'.repeat(100));
    const before = filesBeside(path);
    expect(await refusalOf(path)).toMatch('not a database');
    expect(filesBeside(path)).toEqual(before);
  });

  test('cannot be a folder, or be inside a file', async () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'file'), '');
    expect(await refusalOf(folder)).toMatch('it is a folder');
    expect(await refusalOf(join(folder, 'file', 'data', 'onethrow.db'))).toMatch(
      'a file stands where',
    );
  });

  test.each([
    ['is read-only', 0o444, 0o777],
    ['is in a read-only folder', 0o666, 0o555],
  ])('that %s is refused, with nothing left beside it', async (_, fileMode, folderMode) => {
    const path = join(scratchFolder(), 'onethrow.db');
    await inProcess(path, `${MAKE} await store.close();`);
    chmodSync(path, fileMode);
    chmodSync(dirname(path), folderMode);
    // Root may write anything, so once the code is loaded, the process becomes nobody.
    const { stdout } = await inProcess(
      path,
      `await (await openStore(':memory:')).close();
      if (process.getuid() === 0) process.setuid(65534);
      ${TRY}`,
    ).finally(() => chmodSync(dirname(path), 0o700));
    expect(stdout).toMatch(/^Fatal: Cannot open .*(not allowed to write|readonly)/);
    expect(readdirSync(dirname(path))).toEqual(['onethrow.db']);
  });
});

describe('a password is never repeated', () => {
  test.each([
    ['postgres://ann:hunter2@127.0.0.1:PORT/dice', /at 127.0.0.1:\d+\/dice: the server refused/],
    ['postgres://127.0.0.1:PORT/dice?password=hunter2', /the server refused/],
    ['postgres://ann:hunter2/hunter2@127.0.0.1:PORT/dice', /not a valid URL/],
    ['mysql://ann:hunter2@127.0.0.1:PORT/dice', /beginning postgres:/],
    ['ann:hunter2@127.0.0.1:PORT/dice', /beginning postgres:/],
    ['host=127.0.0.1 password=hunter2', /beginning postgres:/],
  ])('%s', async (template, cause) => {
    const url = template.replace('PORT', await freePort());
    const message = await refusalOf(url);
    expect(message).toMatch(cause);
    expect(message).not.toMatch('hunter2');
    expect(existsSync(url)).toBe(false);
  });
});

describe.runIf(POSTGRES_URL)('a PostgreSQL database', () => {
  test('that does not exist is refused', async () => {
    expect(await refusalOf(`${await freshDatabase()}_not`)).toMatch('does not exist');
  });

  test('that is read-only is refused', async () => {
    const url = await freshDatabase();
    await contentsOf(url);
    const name = new URL(url).pathname.slice(1);
    await runSql(url, `alter database ${name} set default_transaction_read_only = on`);
    expect(await refusalOf(url)).toMatch('read-only');
  });

  test("may share with another program's schema", async () => {
    const url = await freshDatabase();
    await runSql(url, 'create schema shop create table invoices (id integer)');
    expect(await (await freshStore(url)).db.selectFrom('journal').selectAll().execute()).toEqual(
      [],
    );
  });
});
