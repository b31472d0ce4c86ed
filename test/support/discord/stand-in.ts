import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { Gateway } from './gateway.js';
import { commandFaults, messageFaults, modalFaults, suggestionFaults } from './limits.js';

const ANSWER_WITHIN_MS = 3000;
const DISCORD_EPOCH = 1_420_070_400_000;
const EPHEMERAL = 64;

/** The kinds of response that each kind of interaction allows: command, component, autocomplete, modal. */
const ALLOWED_RESPONSES = { 2: [4, 5, 9], 3: [4, 5, 6, 7, 9], 4: [8], 5: [4, 5, 6, 7] };

let sequence = 0;

export function snowflake(at = Date.now()) {
  sequence = (sequence + 1) % 2 ** 22;
  return String((BigInt(at - DISCORD_EPOCH) << 22n) + BigInt(sequence));
}

export const refusal = (status, code, message) => ({ status, body: { code, message } });

/** Enough of Discord, on loopback, for real discord.js. It refuses what Discord would refuse. */
export class StandIn {
  /** Unique, so that a bot left over from another test cannot log in. */
  token = `stand-in.${randomUUID()}.token`;
  applicationId = '900000000000000001';
  /** By route: the global ones, and each server's. */
  commands = new Map();
  registrations = 0;
  /** Whatever the bot sent that broke Discord's contract. */
  violations = [];
  /** What `/files/NAME` serves: bytes, or a function that takes the response. */
  files = new Map();
  /** Every request to the API: `{ method, path, json, status }`. */
  requests = [];
  /** Messages sent after an interaction's first. */
  followUps = [];
  /** How long an interaction waits for its first response. */
  patience = ANSWER_WITHIN_MS;
  /** How far Discord's clock is ahead of this host's. */
  clockOffset = 0;
  /** How many shards Discord advises. */
  shards = 1;
  #open = new Map();
  #interceptors = [];

  static async start() {
    const standIn = new StandIn();
    standIn.server = createServer((request, response) => void standIn.#serve(request, response));
    standIn.gateway = new Gateway(standIn, standIn.server);
    await once(standIn.server.listen(0, '127.0.0.1'), 'listening');
    standIn.origin = `http://127.0.0.1:${standIn.server.address().port}`;
    standIn.apiUrl = `${standIn.origin}/api`;
    standIn.gatewayUrl = standIn.origin.replace('http', 'ws');
    return standIn;
  }

  async stop() {
    for (const { timer } of this.#open.values()) clearTimeout(timer);
    this.gateway.drop();
    this.server.closeAllConnections();
    await once(this.server.close(), 'close');
  }

  /**
   * Takes over the next requests that match, such as `/POST .*callback/`. `handle(proceed, request)`
   * returns the response, and may call `proceed` for what Discord would have done.
   */
  intercept(pattern, handle, times = 1) {
    this.#interceptors.push({ pattern, handle, times });
  }

  /** Sends an interaction, and resolves with what the user ends up seeing. */
  interact(partial) {
    const id = partial.id ?? snowflake(Date.now() + this.clockOffset);
    const interaction = {
      id,
      application_id: this.applicationId,
      token: `interaction-token-${id}`,
      version: 1,
      entitlements: [],
      ...partial,
    };
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        this.#open.delete(interaction.token);
        reject(new Error('The application did not respond'));
      }, this.patience);
      this.#open.set(interaction.token, { interaction, resolve, reject, timer });
      this.gateway.deliver(interaction);
    });
  }

  /** Drops what is kept of finished interactions, for runs that send a great many. */
  forgetAnswered() {
    this.requests.length = 0;
    for (const [token, { first }] of this.#open) if (first) this.#open.delete(token);
  }

  async #serve(request, response) {
    const path = decodeURIComponent(new URL(request.url, this.origin).pathname);
    const file = path.startsWith('/files/') && this.files.get(path.slice('/files/'.length));
    if (file) return typeof file === 'function' ? file(response) : response.end(file);

    const upload = await readBody(request).catch(() => undefined);
    if (!upload) return response.destroy();
    const seen = { method: request.method, path: path.replace('/api/v10', ''), json: upload.json };
    this.requests.push(seen);
    const proceed = () => this.#route(request, seen.path, upload);
    const interceptor = this.#interceptors.find(
      ({ pattern, times }) => times > 0 && pattern.test(`${seen.method} ${seen.path}`),
    );
    if (interceptor) interceptor.times -= 1;
    const { status, body, headers } = interceptor
      ? await interceptor.handle(proceed, seen)
      : proceed();
    seen.status = status;
    response.writeHead(status, { ...(body && { 'content-type': 'application/json' }), ...headers });
    response.end(body && JSON.stringify(body));
  }

  #route({ method, headers }, path, upload) {
    const [, callback] = path.match(/^\/interactions\/\d+\/([^/]+)\/callback$/) ?? [];
    if (callback && method === 'POST') return this.#firstResponse(this.#open.get(callback), upload);
    const [, edit] = path.match(/^\/webhooks\/\d+\/([^/]+)\/messages\/@original$/) ?? [];
    if (edit && method === 'PATCH') return this.#edit(this.#open.get(edit), upload);
    const [, followUp] = path.match(/^\/webhooks\/\d+\/([^/]+)$/) ?? [];
    if (followUp && method === 'POST') return this.#followUp(this.#open.get(followUp), upload);

    if (headers.authorization !== `Bot ${this.token}`) return refusal(401, 0, '401: Unauthorized');
    if (path === '/applications/@me') return { status: 200, body: { id: this.applicationId } };
    if (path === '/gateway/bot') {
      const limit = { total: 1000, remaining: 1000, reset_after: 0, max_concurrency: 16 };
      return {
        status: 200,
        body: { url: this.gatewayUrl, shards: this.shards, session_start_limit: limit },
      };
    }
    if (new RegExp(`^/applications/${this.applicationId}(/guilds/\\d+)?/commands$`).test(path)) {
      return method === 'PUT'
        ? this.#register(path, upload.json)
        : { status: 200, body: this.commands.get(path) ?? [] };
    }
    return refusal(404, 0, '404: Not Found');
  }

  #register(path, commands) {
    const faults = commandFaults(commands);
    if (faults.length > 0) return this.#invalid(faults);
    this.registrations += 1;
    // Discord adds fields of its own, and leaves out what is false or empty.
    const terse = JSON.parse(JSON.stringify(commands), (_, value) =>
      value === false || value?.length === 0 ? undefined : value,
    );
    const stored = (terse ?? []).map((command) => ({
      id: snowflake(),
      version: snowflake(),
      nsfw: false,
      ...command,
    }));
    this.commands.set(path, stored);
    return { status: 200, body: stored };
  }

  #firstResponse(open, { json: { type, data }, files }) {
    if (!open) return refusal(404, 10062, 'Unknown interaction');
    if (open.first) return refusal(400, 40060, 'Interaction has already been acknowledged.');
    const check = { 4: messageFaults, 7: messageFaults, 8: suggestionFaults, 9: modalFaults }[type];
    const faults = check?.(data, [...files.keys()]) ?? [];
    if (!ALLOWED_RESPONSES[open.interaction.type].includes(type)) {
      faults.push(`response ${type} is not allowed here`);
    }
    if (faults.length > 0) return this.#invalid(faults, open);

    clearTimeout(open.timer);
    const flags = type === 6 || type === 7 ? open.interaction.message.flags : (data?.flags ?? 0);
    open.first = { interaction: open.interaction, type, private: Boolean(flags & EPHEMERAL) };
    open.isPlaceholder = type === 5;
    if (type !== 5 && type !== 6) open.resolve({ ...open.first, data, files });
    return { status: 204 };
  }

  /** Privacy was fixed by the first response. */
  #edit(open, { json: data, files }) {
    if (!open?.first) return refusal(404, 10015, 'Unknown Webhook');
    const faults = messageFaults(data, [...files.keys()]);
    if (faults.length > 0) return this.#invalid(faults, open);
    open.isPlaceholder = false;
    open.resolve({ ...open.first, data, files });
    return { status: 200, body: { id: snowflake(), ...data } };
  }

  /** A follow-up fills a placeholder that is still waiting, and takes on its privacy. */
  #followUp(open, upload) {
    if (!open?.first || open.isPlaceholder) return this.#edit(open, upload);
    const { json: data, files } = upload;
    const faults = messageFaults(data, [...files.keys()]);
    if (faults.length > 0) return this.#invalid(faults, open);
    const message = { ...open.first, private: Boolean(data.flags & EPHEMERAL), data, files };
    this.followUps.push(message);
    open.resolve(message);
    return { status: 200, body: { id: snowflake(), ...data } };
  }

  #invalid(faults, open) {
    this.violations.push(...faults);
    open?.reject(new Error(`Discord would refuse this: ${faults.join('; ')}`));
    return refusal(400, 50035, 'Invalid Form Body');
  }
}

async function readBody(request) {
  const bytes = await buffer(request);
  const type = request.headers['content-type'] ?? '';
  const files = new Map();
  if (!type.startsWith('multipart/')) {
    return { json: bytes.length > 0 ? JSON.parse(bytes.toString()) : undefined, files };
  }
  const form = await new Response(bytes, { headers: { 'content-type': type } }).formData();
  for (const [, file] of form) {
    if (file instanceof File) files.set(file.name, Buffer.from(await file.arrayBuffer()));
  }
  return { json: JSON.parse(form.get('payload_json')), files };
}
