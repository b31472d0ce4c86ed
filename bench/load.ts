/** Ways to send interactions, and to sum up how they were answered. */
import { setTimeout } from 'node:timers/promises';

/** Interactions to send before measuring, so that the code has been compiled. */
export const WARM_UP = 4000;

export const ms = (value) => `${value.toFixed(1)} ms`;
export const whole = (value) => Math.round(value).toLocaleString('en');

export function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[
    Math.min(values.length - 1, Math.floor(share * values.length))
  ];
}

export const median = (values) => quantile(values, 0.5);

/** Milliseconds until the answer. A refusal is quick, and would flatter the figures, so it is an error. */
export async function timed(discord, interaction) {
  const start = performance.now();
  const { data } = await discord.interact(interaction);
  if (!data.embeds?.length && !data.choices?.length) {
    throw new Error(`Not a real answer: ${data.content}`);
  }
  return performance.now() - start;
}

/** Keeps 64 in flight until `count` are answered, taking the interactions in turn. Returns the rate. */
export async function flood(discord, interactions, count) {
  const start = performance.now();
  let sent = 0;
  const lane = async () => {
    while (sent < count) await timed(discord, interactions[sent++ % interactions.length]);
  };
  await Promise.all(Array.from({ length: 64 }, lane));
  const rate = (1000 * count) / (performance.now() - start);
  discord.forgetAnswered();
  return rate;
}

/** Sends on a fixed schedule, whether or not earlier ones are answered. Returns each one's latency. */
export async function steady(discord, interactions, { perSecond = 200, seconds }) {
  const start = performance.now();
  const answers = [];
  for (let sent = 0; sent < perSecond * seconds; sent += 1) {
    const early = start + (1000 * sent) / perSecond - performance.now();
    if (early > 0) await setTimeout(early);
    answers.push(timed(discord, interactions[sent % interactions.length]));
  }
  return Promise.all(answers).finally(() => discord.forgetAnswered());
}
