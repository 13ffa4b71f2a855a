/** Nothing runs at import: Main starts each controller once, in order. */
export interface Controller {
	readonly start: () => void;
}
