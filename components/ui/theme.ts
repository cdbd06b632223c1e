import { preference, usePreference } from './preference';
import { THEME_KEY } from './theme-script';

const themePreference = preference(THEME_KEY);

export function useLightTheme(): [boolean, (light: boolean) => void] {
  function choose(light: boolean): void {
    const theme = light ? 'light' : 'dark';
    document.documentElement.dataset.theme = theme;
    themePreference.set(theme);
  }
  return [usePreference(themePreference) === 'light', choose];
}
