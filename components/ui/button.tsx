import type { ComponentProps, ReactNode } from 'react';

const BASE =
  'inline-flex min-h-11 items-center justify-center gap-2 text-center leading-tight font-semibold select-none transition-[translate,box-shadow,filter,background-color] duration-100 disabled:opacity-45 aria-disabled:opacity-45 [&>svg]:shrink-0';
const RAISED =
  'bg-raised shadow-[0_3px_0_color-mix(in_srgb,var(--raised)_72%,black)] not-disabled:hover:brightness-110 not-disabled:active:translate-y-0.5 not-disabled:active:shadow-none light:not-disabled:hover:brightness-103';

const VARIANTS = {
  /** The thing to do next. One a screen. */
  primary:
    'bg-accent text-ink shadow-[0_4px_0_#b8891a] not-disabled:hover:brightness-105 not-disabled:active:translate-y-[3px] not-disabled:active:shadow-[0_1px_0_#b8891a]',
  secondary: `${RAISED} text-text`,
  danger: `${RAISED} text-danger`,
  quiet: 'text-text not-disabled:hover:bg-raised not-disabled:active:bg-raised',
};

const SIZES = {
  normal: 'min-w-11 rounded-xl px-3.5 text-[0.9375rem]',
  large: 'min-h-13 rounded-2xl px-5 text-lg',
  /** Needs an `aria-label`. */
  icon: 'size-11 shrink-0 rounded-xl',
};

export interface ButtonLook {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
  className?: string;
}

/** For links that look like buttons. */
export function buttonClass(look: ButtonLook = {}): string {
  const { variant = 'secondary', size = 'normal', className = '' } = look;
  return `${BASE} ${VARIANTS[variant]} ${SIZES[size]} ${className}`;
}

export function Button(props: ButtonLook & ComponentProps<'button'>): ReactNode {
  const { variant, size, className, ...rest } = props;
  return <button type="button" className={buttonClass({ variant, size, className })} {...rest} />;
}
