import { nextPages } from './next-pages';
import { serveThread } from './serve-thread';

void serveThread((site) => nextPages(site, false));
