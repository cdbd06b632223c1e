import type { BotRequest } from '@/lib/room/host';
import { think } from '@/lib/room/think';
import { readData } from './read-data';

export default function thinkTask(request: BotRequest): Promise<unknown> {
  return think(request, readData);
}
