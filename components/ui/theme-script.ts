export const THEME_KEY = 'cillz.theme';

/** Runs before the first paint, so that a light page never flashes dark. */
export const THEME_SCRIPT = `try{document.documentElement.dataset.theme=localStorage.getItem('${THEME_KEY}')||'dark'}catch{}`;
