/** Ends a command with a message and no stack trace. Leave the message out when the reason is already on screen. */
export class Failure extends Error {}
