import { createInterface } from 'node:readline/promises';
import { styleText } from 'node:util';
import type { Dispatcher } from '../dispatch/dispatcher.js';
import { complete } from './complete.js';
import { INSTRUCTIONS, PracticeTable } from './table.js';

/** A sword never sticks, so the sample leaves nothing behind to trip up the first real command. */
const SAMPLE = '/attack weapon:Broadsword skill:65 bonus:1d4 armour:2';

/** Plays at the practice table, with a person or a pipe, until the input ends. */
export async function practise(
  dispatcher: Dispatcher,
  input: NodeJS.ReadableStream & { isTTY?: boolean },
  output: NodeJS.WritableStream & { isTTY?: boolean },
): Promise<void> {
  const terminal = Boolean(input.isTTY && output.isTTY);
  const table = new PracticeTable(dispatcher, (style, text) =>
    terminal ? styleText(style, text) : text,
  );
  const prompt = (): string => (table.isPasting ? '' : `${table.player.name}> `);
  const say = (text: string | undefined): void => {
    if (text) output.write(`${text}\n\n`);
  };

  say(`Onethrow's practice table. ${INSTRUCTIONS}`);
  output.write(`${prompt()}${SAMPLE}\n`);
  say(await table.enter(SAMPLE));

  const completer = (line: string): Promise<[string[], string]> =>
    complete(line, dispatcher, table.origin());
  const lines = createInterface({ input, output, terminal, completer, prompt: prompt() });
  if (terminal) lines.prompt();
  for await (const line of lines) {
    // A person sees what they type. A pipe's lines are echoed, so that the output reads the same.
    if (!terminal) output.write(`${prompt()}${line}\n`);
    if (!table.isPasting && /^(quit|exit)$/.test(line.trim())) break;
    say(await table.enter(line));
    lines.setPrompt(prompt());
    if (terminal) lines.prompt();
  }
  lines.close();
  say(await table.endPaste());
}
