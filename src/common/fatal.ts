/** A reason that the program cannot go on, which whoever runs it can fix. One plain sentence; exit 1. */
export class Fatal extends Error {
  override readonly name = 'Fatal';
}
