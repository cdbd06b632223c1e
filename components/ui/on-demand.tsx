import { useSyncExternalStore, type ComponentType, type ReactNode } from 'react';

const RETRY_MS = 2000;

export interface Loadable<T> {
  get(): T | null;
  /** Also starts the loading. */
  subscribe(loaded: () => void): () => void;
}

/** Unlike `React.lazy`, this outlives a lost connection: it tries for as long as it is wanted. */
export function loadable<T>(load: () => Promise<T>): Loadable<T> {
  const waiting = new Set<() => void>();
  let value: T | null = null;
  let loading = false;

  function attempt(): void {
    loading = waiting.size > 0;
    if (!loading) return;
    load().then(
      (loaded) => {
        value = loaded;
        waiting.forEach((tell) => tell());
      },
      () => setTimeout(attempt, RETRY_MS),
    );
  }

  return {
    get: () => value,
    subscribe(loaded) {
      waiting.add(loaded);
      if (!loading) attempt();
      return () => waiting.delete(loaded);
    },
  };
}

export function useLoaded<T>({ subscribe, get }: Loadable<T>): T | null {
  return useSyncExternalStore(subscribe, get, () => null);
}

/** A component that is fetched when it is first rendered, and draws nothing until then. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  const source = loadable(async () => ({ Component: await load() }));
  return function OnDemand(props: Props): ReactNode {
    const loaded = useLoaded(source);
    return loaded && <loaded.Component {...props} />;
  };
}
