import type { Context } from "../core/Context";
import { stateOf } from "../core/state";
import { defineClass } from "../instances/defineClass";
import type { Node } from "../instances/Node";

/** Nothing is heard, felt or drawn. The engine keeps a record of what would have been. */

export interface Effect {
	readonly kind: "sound" | "haptic" | "particles" | "capture";
	/** The instance's Name. */
	readonly name: string;
	readonly time: number;
	readonly instance: Instance;
}

/** So that hours of play do not fill the heap. */
const MOST_KEPT = 2000;
const HAPTIC_SECONDS = 0.1;

export const effectsOf = stateOf((_: Context) => new Array<Effect>());

export function record(kind: Effect["kind"], node: Node): void {
	const effects = effectsOf(node.context);
	if (effects.size() >= MOST_KEPT) effects.shift();
	effects.push({ kind, name: node.name(), time: node.context.world.now, instance: node.instance });
}

const runOf = stateOf((_: Node) => ({ count: 0 }));

/** Calls `finish` after a time, unless the effect has been stopped or started again by then. */
export function endAfter(node: Node, seconds: number, finish: () => void): void {
	const run = ++runOf(node).count;
	node.context.after(seconds, () => {
		if (runOf(node).count === run && !node.get<boolean>("Looped")) finish();
	});
}

export function cancelEnd(node: Node): void {
	runOf(node).count += 1;
}

defineClass("HapticEffect", {
	events: ["Ended"],
	clientMethods: {
		Play: (effect) => {
			record("haptic", effect);
			endAfter(effect, HAPTIC_SECONDS, () => effect.fire("Ended"));
		},
		Stop: cancelEnd,
	},
});

defineClass("ParticleEmitter", {
	methods: { Emit: (emitter) => record("particles", emitter), Clear: () => {} },
	onChange: {
		Enabled: (emitter, enabled: boolean) => {
			if (enabled) record("particles", emitter);
		},
	},
});
