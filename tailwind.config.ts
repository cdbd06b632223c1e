import type { Config } from 'tailwindcss';

/** Each is a variable in app/globals.css, where the themes give it its value. */
const TOKENS = [
  ...['page', 'card', 'raised', 'cell', 'line', 'text', 'muted', 'danger', 'focus'],
  ...['accent', 'accent-text', 'tile', 'ink', 'seat', 'seat-text'],
  ...['red', 'blue', 'green', 'purple', 'orange', 'pink', 'yellow', 'white'],
];

const config: Config = {
  theme: {
    colors: Object.fromEntries(TOKENS.map((token) => [token, `var(--${token})`])),
    fontFamily: { sans: 'var(--font)' },
  },
};

export default config;
