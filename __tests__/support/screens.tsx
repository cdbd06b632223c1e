import '@testing-library/jest-dom';
import { configure, render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { TextDecoder, TextEncoder } from 'node:util';
import type { ReactNode } from 'react';
import { RoomScreen } from '@/components/room/room-screen';
import { LanguageProvider } from '@/lib/i18n/provider';
import en from '@/messages/en.json';
import { RoomContext } from '@/store/context';
import type { Device } from './table';

export const INVITE = 'http://party.test/g/KTRM';

// A part that loads on demand is compiled during the wait for it, which can take seconds.
configure({ asyncUtilTimeout: 20_000 });

// What jsdom lacks.
Object.assign(globalThis, { TextEncoder, TextDecoder });
Element.prototype.scrollIntoView = () => {};
HTMLDialogElement.prototype.showModal = function () {
  this.open = true;
};

export const user = userEvent.setup({ pointerEventsCheck: 0 });

/** Finding by role is slow on a page with a board, so this looks at buttons alone. */
export const findButton = (name: string) =>
  waitFor(() => queryButton(name) ?? screen.getByRole('button', { name }));

export const queryButton = (name: string) =>
  [...document.querySelectorAll('button')].findLast(
    (button) => (button.getAttribute('aria-label') ?? button.textContent) === name,
  ) ?? null;

export async function press(...names: string[]) {
  for (const name of names) await user.click(await findButton(name));
}

export function show(children: ReactNode) {
  return render(
    <LanguageProvider locale="en" messages={en}>
      {children}
    </LanguageProvider>,
  );
}

/** The room as this device sees it, once the game's own parts have loaded. */
export async function showRoom(device: Device, page = <RoomScreen inviteUrl={INVITE} />) {
  show(<RoomContext value={device.store}>{page}</RoomContext>);
  await waitFor(() => expect(document.querySelector('.board > div')).not.toBeEmptyDOMElement(), {
    timeout: 30_000,
  });
}

export const tile = (seat: number) => document.querySelector<HTMLElement>(`[data-seat="${seat}"]`);
export const liveRegion = () => document.querySelector<HTMLElement>('[data-status][aria-live]');
