/** The text of the built worker. The build writes this module. */
export declare const WORKER_SOURCE: string;
