import { Guest } from "./Guest";

export interface ScreenOptions {
	readonly device?: string;
}

/** A player at their device. */
export class Client extends Guest {}
