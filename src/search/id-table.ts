import type { StringColumn } from '../catalogue/columns.ts';

const MAX_BYTES_PER_UNIT = 3;
const encoder = new TextEncoder();

/** Finds rows by id without making a string for each. Rows are numbered through all the columns in turn. */
export class IdTable {
  /** 1 for a row whose id an earlier row has. */
  readonly isShadowed: Uint8Array;
  readonly distinctCount: number = 0;
  private readonly columns: readonly StringColumn[];
  /** Open addressing; a slot holds its row plus one. */
  private readonly slots: Uint32Array;
  /** Holds the id that is asked for. A common word asks for thousands, and a new array for each is slow. */
  private asked = new Uint8Array();

  constructor(columns: readonly StringColumn[]) {
    this.columns = columns;
    this.isShadowed = new Uint8Array(columns.reduce((sum, { length }) => sum + length, 0));
    this.slots = new Uint32Array(2 ** Math.ceil(Math.log2(2 * this.isShadowed.length + 2)));
    let row = 0;
    for (const { bytes, starts, length } of columns) {
      for (let index = 0; index < length; index++, row++) {
        const slot = this.slotOf(bytes, starts[index], starts[index + 1]);
        if (this.slots[slot] > 0) this.isShadowed[row] = 1;
        else {
          this.slots[slot] = row + 1;
          this.distinctCount++;
        }
      }
    }
  }

  /** -1 if there is none. */
  rowOf(id: string): number {
    if (this.asked.length < MAX_BYTES_PER_UNIT * id.length) this.asked = new Uint8Array(MAX_BYTES_PER_UNIT * id.length);
    return this.slots[this.slotOf(this.asked, 0, encoder.encodeInto(id, this.asked).written)] - 1;
  }

  private slotOf(bytes: Uint8Array, start: number, end: number): number {
    let hash = 0x811c9dc5;
    for (let at = start; at < end; at++) hash = Math.imul(hash ^ bytes[at], 0x01000193);
    const mask = this.slots.length - 1;
    let slot = (hash ^ (hash >>> 15)) & mask;
    while (this.slots[slot] > 0 && !this.hasId(this.slots[slot] - 1, bytes, start, end)) slot = (slot + 1) & mask;
    return slot;
  }

  private hasId(row: number, id: Uint8Array, start: number, end: number): boolean {
    let index = row;
    let column = 0;
    while (index >= this.columns[column].length) index -= this.columns[column++].length;
    const { bytes, starts } = this.columns[column];
    if (starts[index + 1] - starts[index] !== end - start) return false;
    for (let at = 0; at < end - start; at++) if (bytes[starts[index] + at] !== id[start + at]) return false;
    return true;
  }
}
