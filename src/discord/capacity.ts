/** How much one process takes on at once. Past these it says that it is busy, or does without. */
export const CAPACITY = {
  /** From arrival until Discord has the reply. */
  interactions: 1000,
  /** Those, and the replies that say "busy". When Discord is this far behind, more would not help. */
  replies: 5000,
  /** Imports and exports, which hold megabytes for seconds. */
  slow: 16,
  slowPerUser: 4,
  pictures: 32,
} as const;

export type Capacity = Readonly<Record<keyof typeof CAPACITY, number>>;
