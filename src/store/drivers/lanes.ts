type Task<Result> = () => Promise<Result>;

/** Returns a way to run tasks so that those in one lane take turns. With no lane, a task runs at once. */
export function createLanes(): <Result>(
  lane: string | undefined,
  task: Task<Result>,
) => Promise<Result> {
  const tails = new Map<string, Promise<unknown>>();

  return (lane, task) => {
    if (lane === undefined) return task();
    const result = (tails.get(lane) ?? Promise.resolve()).then(task);
    const tail: Promise<unknown> = Promise.allSettled([result]).then(
      () => tails.get(lane) === tail && tails.delete(lane),
    );
    tails.set(lane, tail);
    return result;
  };
}
