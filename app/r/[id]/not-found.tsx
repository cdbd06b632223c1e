import type { ReactNode } from 'react';
import { NoReplay } from '@/components/replay/no-replay';

export default function ReplayNotFound(): ReactNode {
  return <NoReplay why="unknown" />;
}
