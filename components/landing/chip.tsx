import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

export const CHIP_FIELD =
  'h-12 w-full truncate rounded-xl bg-card ps-3.5 pe-7 pt-4 font-semibold ring-1 ring-line';

interface Props {
  /** That of the field inside, which takes `CHIP_FIELD` as its class. */
  id: string;
  label: ReactNode;
  Icon: LucideIcon;
  children: ReactNode;
}

/** A field that carries its label inside, so that two fit side by side on a phone. */
export function Chip({ id, label, Icon, children }: Props): ReactNode {
  return (
    <div className="relative min-w-0 flex-1 basis-[40%] @xl:basis-[30%]">
      <label
        htmlFor={id}
        className="pointer-events-none absolute start-3.5 end-1 top-1.5 truncate text-xs text-muted"
      >
        {label}
      </label>
      {children}
      <Icon size={15} className="pointer-events-none absolute end-2.5 top-6 text-muted" />
    </div>
  );
}
