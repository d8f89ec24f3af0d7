// What the build puts in.

/** The worker's bundled code. */
declare const WORKER_SOURCE: string;

/** The library and the licences, compressed and in base 64. */
declare const PACKED: { wasm: string; notices: string };

/** For the service worker: each file of the site, with a hash of its content. */
declare const SITE_FILES: { url: string; revision: string }[];
