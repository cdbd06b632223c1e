export function quantile(values: ArrayLike<number>, share: number): number {
  const sorted = Float64Array.from(values).sort();
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))] ?? NaN;
}

/** The median of each figure over several runs. */
export function medians<Key extends string>(runs: Record<Key, number>[]): Record<Key, number> {
  const keys = Object.keys(runs[0] ?? {}) as Key[];
  const middle = (key: Key): number =>
    quantile(
      runs.map((run) => run[key]),
      0.5,
    );
  return Object.fromEntries(keys.map((key) => [key, middle(key)])) as Record<Key, number>;
}

export function rounded<Key extends string>(figures: Record<Key, number>): Record<Key, number> {
  const entries = Object.entries<number>(figures);
  return Object.fromEntries(
    entries.map(([key, value]) => [key, Number(value.toPrecision(3))]),
  ) as Record<Key, number>;
}

/** Makes `count` things, a few at a time. */
export async function makeMany<T>(
  count: number,
  make: (index: number) => Promise<T>,
): Promise<T[]> {
  const made: T[] = [];
  let next = 0;
  const work = async (): Promise<void> => {
    for (let index = next++; index < count; index = next++) made[index] = await make(index);
  };
  await Promise.all(Array.from({ length: 16 }, work));
  return made;
}
