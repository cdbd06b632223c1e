const IN_WORKER = 'new Intl.NumberFormat,new Intl.DateTimeFormat,close()';

/**
 * The first use of `Intl` lists every locale, which takes a slow phone 0.3 s. All threads share that
 * list, so a worker makes it while the page waits for its scripts.
 */
export const WARM_UP_SCRIPT = `;try{new Worker(URL.createObjectURL(new Blob(['${IN_WORKER}'],{type:'text/javascript'})))}catch{}`;
