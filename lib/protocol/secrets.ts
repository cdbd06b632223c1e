/** Random hex digits. `getRandomValues`, unlike `randomUUID`, also works over plain http. */
export function randomHex(bytes: number): string {
  const values = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(values, (value) => value.toString(16).padStart(2, '0')).join('');
}

export function newToken(): string {
  return randomHex(16);
}
