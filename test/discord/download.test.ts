import { expect, onTestFinished, test, vi } from 'vitest';
import { LIMITS } from '../../src/common/limits.js';
import { downloader } from '../../src/discord/download.js';
import { startDiscord } from '../support/table.js';

/** Takes the place of the network, so that no request can leave this test. */
function fakeFetch() {
  onTestFinished(() => vi.unstubAllGlobals());
  const fetch = vi.fn(async () => new Response('sheet'));
  vi.stubGlobal('fetch', fetch);
  return fetch;
}

async function download(file, timeLimitMs) {
  const discord = await startDiscord();
  discord.files.set('file', file).set('other', 'sheet');
  return downloader(discord.apiUrl, timeLimitMs)({ url: `${discord.origin}/files/file`, size: 1 });
}

test.each(['cdn.discordapp.com', 'media.discordapp.net', 'proxy.invalid'])(
  '%s is allowed',
  async (host) => {
    fakeFetch();
    const bytes = await downloader('https://proxy.invalid/api')({
      url: `https://${host}/a`,
      size: 5,
    });
    expect(String(bytes)).toBe('sheet');
  },
);

test.each([
  'https://elsewhere.invalid/a',
  'https://cdn.discordapp.com.invalid/a',
  'https://cdn.discordapp.com@elsewhere.invalid/a',
  'http://cdn.discordapp.com/a',
  'https://proxy.invalid:8443/a',
  'file:///sheet.txt',
  'data:,sheet',
  'sheet.txt',
])('%s is refused without a request', async (url) => {
  const fetch = fakeFetch();
  await expect(downloader('https://proxy.invalid/api')({ url, size: 5 })).rejects.toThrow(
    'not hosted by Discord',
  );
  expect(fetch).not.toHaveBeenCalled();
});

test('a file declared too big is refused without a request', async () => {
  const fetch = fakeFetch();
  const file = { url: 'https://proxy.invalid/a', size: LIMITS.importBytes + 1 };
  await expect(downloader('https://proxy.invalid/api')(file)).rejects.toThrow('limit of 2 MiB');
  expect(fetch).not.toHaveBeenCalled();
});

test('a file of exactly the limit arrives', async () => {
  expect((await download(Buffer.alloc(LIMITS.importBytes))).length).toBe(LIMITS.importBytes);
});

test('a file is cut off at the limit, without waiting for its end', async () => {
  const endless = (response) => response.write(Buffer.alloc(LIMITS.importBytes + 1));
  await expect(download(endless)).rejects.toThrow('limit of 2 MiB');
});

test.each([
  ['a redirect', (response) => response.writeHead(302, { location: '/files/other' }).end()],
  ['an error', (response) => response.writeHead(404).end('Gone')],
  ['a broken connection', (response) => response.destroy()],
  ['no answer', () => undefined, 50],
  ['a body that stalls', (response) => response.write('Sor'), 50],
])('%s is a refusal that names the way out', async (_, serve, timeLimitMs) => {
  await expect(download(serve, timeLimitMs)).rejects.toThrow('Attach it again');
});
