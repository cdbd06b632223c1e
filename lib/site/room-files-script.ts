/**
 * Runs in the head of an invite, and preloads the room's own files once only the ends of React and
 * Next.js are left to come. Asked for sooner, they would share the line with those two and delay
 * their start. This way they arrive while those start. In development there are none to name.
 */
export function roomFilesScript(): string {
  const listing = process.env.CILLZ_INVITE_FILES;
  if (!listing) return '';
  const { page, room } = JSON.parse(listing) as { page: string[]; room: string[] };
  // That moment comes about a tenth of the time so far after the smallest file, on any line. A large
  // script would report late, only once it is compiled.
  return `;if(/^\\/g\\/[A-Z]+$/.test(location.pathname)){const preload=href=>document.head.appendChild(Object.assign(document.createElement('link'),{rel:'preload',as:href.endsWith('.css')?'style':'script',href}));preload('${page.at(-1)}').onload=()=>setTimeout(()=>${JSON.stringify(room)}.forEach(preload),performance.now()/10)}`;
}
