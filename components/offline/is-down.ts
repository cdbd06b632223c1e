/** What a proxy answers while the server behind it is away. */
export function isDown({ status }: Response): boolean {
  return status === 502 || status === 503 || status === 504;
}
