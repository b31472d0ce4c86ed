/** Text that is not dice notation, or that asks for more dice than the budget allows. */
export class DiceError extends Error {
  override readonly name = 'DiceError';
  /** Index in the text of the character at fault. */
  readonly position: number;

  constructor(message: string, position: number) {
    super(message);
    this.position = position;
  }
}
