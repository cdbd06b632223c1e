import type { ReactNode } from 'react';
import { NoGame } from '@/components/landing/no-game';

export default function RoomNotFound(): ReactNode {
  return <NoGame reason={{ code: 'roomNotFound' }} />;
}
