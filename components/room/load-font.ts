/**
 * Fetches the site's font for a text, and has the page written in the system's until it is there.
 * Text that names a font which is on its way takes a phone much longer to lay out.
 */
export async function loadFont(text: string): Promise<void> {
  const font = `1em ${getComputedStyle(document.body).fontFamily}`;
  if (document.fonts.check(font, text)) return;
  const { style } = document.documentElement;
  style.setProperty('--font', 'system-ui');
  await document.fonts.load(font, text).catch(() => undefined);
  style.removeProperty('--font');
}
