/** A failure whose message is for the player. */
export class Trouble extends Error {}

export const TOO_OLD = "this browser is too old for the app, or is short of memory";
