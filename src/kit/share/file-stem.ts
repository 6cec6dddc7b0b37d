/** Such as "week-3-order-quantities". `fallback` stands for a title with no letters. */
export function fileStemOf(title: string, fallback: string): string {
  return (title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [fallback]).join('-').slice(0, 60);
}
