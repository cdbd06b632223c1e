import type { ComponentProps, ReactNode } from 'react';

/** The largest square that fits the grid area `stage`, for a board outside a room. */
export function SquareStage(props: Omit<ComponentProps<'div'>, 'className'>): ReactNode {
  return (
    <div className="[container-type:size] grid place-content-center [grid-area:stage]">
      <div {...props} className="aspect-square w-[calc(100cqmin-0.5rem)]" />
    </div>
  );
}
