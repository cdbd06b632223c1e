import type { ReactNode } from 'react';
import { NoGame } from '@/components/landing/no-game';

export default function NotFound(): ReactNode {
  return <NoGame />;
}
