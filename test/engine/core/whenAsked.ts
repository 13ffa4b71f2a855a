import type { Context, Phase } from "./Context";

/** Returns a function that has `run` called in the next frame: once, however often it is asked. */
export function whenAsked(context: Context, phase: Phase, run: () => void): () => void {
	let unhook: (() => void) | undefined;
	return () => {
		unhook ??= context.onFrame(phase, () => {
			unhook!();
			unhook = undefined;
			run();
		});
	};
}
