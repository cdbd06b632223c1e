import { buildData, buildSite, ROOT } from './steps.mjs';

process.chdir(ROOT);
await buildData();
await buildSite();
