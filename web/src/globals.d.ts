/** The worker's bundled code, which the build puts in. */
declare const WORKER_SOURCE: string;
