/** Something that whoever runs the server can put right. It is shown as one line, with no stack. */
export class OperatorError extends Error {}

/** The `code` of a system or database error. */
export function codeOf(error: unknown): unknown {
  return (error as { code?: unknown } | null)?.code;
}

export function messageOf(error: unknown): string {
  return String((error as { message?: unknown } | null)?.message ?? error);
}
