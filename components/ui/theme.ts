import { useLayoutEffect } from 'react';
import { preference, usePreference } from './preference';
import { THEME_KEY } from './theme-script';

const themePreference = preference(THEME_KEY);

/** Keeps the page in the chosen theme. Next.js draws its error pages without the theme script. */
export function useTheme(): string | null {
  const theme = usePreference(themePreference);
  useLayoutEffect(() => {
    if (theme) document.documentElement.dataset.theme = theme;
  }, [theme]);
  return theme;
}

export function useLightTheme(): [boolean, (light: boolean) => void] {
  return [useTheme() === 'light', (light) => themePreference.set(light ? 'light' : 'dark')];
}
