const NAMES = (
  'Ada Bo Chidi Dana Emil Farah Goran Hana Ivo Jun Kemi Luis Mei Noor Otto Priya ' +
  'Quinn Rosa Sami Tomas Uma Viktor Wen Ximena Yusuf Zoe'
).split(' ');

/** A worker's name follows from their id, so it is the same in every replay. */
export function workerName(id: number): string {
  const round = Math.floor(id / NAMES.length);
  return NAMES[id % NAMES.length] + (round > 0 ? ` ${round + 1}` : '');
}
