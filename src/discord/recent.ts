/** Returns a test of whether an id is new. It remembers at least the last `capacity` of them. */
export function createNoveltyTest(capacity: number): (id: string) => boolean {
  // Two generations, so that old ids are forgotten without a timer or a sweep.
  let current = new Set<string>();
  let previous = new Set<string>();

  return (id) => {
    if (current.has(id) || previous.has(id)) return false;
    if (current.size >= capacity) [previous, current] = [current, new Set<string>()];
    current.add(id);
    return true;
  };
}
