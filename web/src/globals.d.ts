/** The worker's bundled code, which the build puts in. */
declare const WORKER_SOURCE: string;

declare module "*.ftl" {
  const text: string;
  export default text;
}
