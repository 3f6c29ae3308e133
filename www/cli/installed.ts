/** A built file that is installed beside the command. */
export const installed = (name: string): URL => new URL(name, import.meta.url);
