/** Hears how far long work has come. The last call has `done === total`. */
export type OnProgress = (done: number, total: number) => void;
