/** The index of the last of `count` ascending values that is at most `target`, or 0. */
export function lastAtOrBefore(count: number, valueAt: (index: number) => number, target: number): number {
  let low = 0;
  let high = count - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (valueAt(middle) <= target) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** How many of the ascending whole `values` are below `limit`. */
export function countBelow(values: ArrayLike<number>, limit: number): number {
  return values[0] < limit ? lastAtOrBefore(values.length, (i) => values[i], limit - 1) + 1 : 0;
}
