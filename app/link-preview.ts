import type { Metadata } from 'next';
import { headers } from 'next/headers';
import { getSite } from '@/lib/protocol/site';

/** A page's title, and the card that chat apps draw for its link. */
export async function linkPreview(title: string, description: string): Promise<Metadata> {
  const request = await headers();
  const origin = getSite().inviteOrigin(request);
  const images = [{ url: `${origin}/preview.png`, width: 1200, height: 630 }];
  return {
    title,
    description,
    openGraph: { type: 'website', title, description, images },
    twitter: { card: 'summary_large_image' },
  };
}
