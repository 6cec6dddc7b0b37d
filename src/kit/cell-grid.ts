/** Numbered things filed by the square cells that they touch, so that finding neighbours costs the same in any crowd. */
export class CellGrid {
  private readonly columns: number;
  private readonly rows: number;
  /** For each cell, its latest entry plus one. Each entry links to the one before it in the same way. */
  private readonly heads: Int32Array;
  private readonly links: number[] = [];
  private readonly things: number[] = [];
  private entries = 0;
  /** For each thing, the last search that found it. */
  private readonly marks: number[] = [];
  private search = 0;

  /** Whatever lies outside the area is filed in the nearest cells. */
  constructor(
    width: number,
    height: number,
    private readonly cell: number,
  ) {
    this.columns = Math.ceil(width / cell);
    this.rows = Math.ceil(height / cell);
    this.heads = new Int32Array(this.columns * this.rows);
  }

  clear(): void {
    this.heads.fill(0);
    this.entries = 0;
  }

  add(thing: number, left: number, top: number, right: number = left, bottom: number = top): void {
    const { heads, columns, rows } = this;
    while (this.marks.length <= thing) this.marks.push(0);
    for (let row = this.along(top, rows); row <= this.along(bottom, rows); row++) {
      for (let column = this.along(left, columns); column <= this.along(right, columns); column++) {
        this.things[this.entries] = thing;
        this.links[this.entries] = heads[row * columns + column];
        heads[row * columns + column] = ++this.entries;
      }
    }
  }

  /** Each thing that may touch a box, once. The order depends only on the order of adding. */
  near(left: number, top: number, right: number, bottom: number): number[] {
    const { heads, links, things, marks, columns, rows } = this;
    const search = ++this.search;
    const found: number[] = [];
    for (let row = this.along(top, rows); row <= this.along(bottom, rows); row++) {
      for (let column = this.along(left, columns); column <= this.along(right, columns); column++) {
        for (let entry = heads[row * columns + column]; entry > 0; entry = links[entry - 1]) {
          const thing = things[entry - 1];
          if (marks[thing] !== search) found.push(thing);
          marks[thing] = search;
        }
      }
    }
    return found;
  }

  around(x: number, y: number, reach: number): number[] {
    return this.near(x - reach, y - reach, x + reach, y + reach);
  }

  private along(place: number, cells: number): number {
    return Math.max(0, Math.min(cells - 1, Math.floor(place / this.cell)));
  }
}
