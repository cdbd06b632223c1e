import type { ReactNode } from 'react';
import { useScreen } from '../hooks';

/** How the round stands, in the height that a desktop has left under the players. */
export function DeskPanel(): ReactNode {
  const Overview = useScreen()?.Overview;
  return (
    <div aria-hidden="true" className="[container-type:size] mt-3.5 [grid-area:actions]">
      <div className="rounded-2xl bg-card py-3 forced-colors:border [@container(height<10rem)]:hidden">
        {Overview && <Overview />}
      </div>
    </div>
  );
}
