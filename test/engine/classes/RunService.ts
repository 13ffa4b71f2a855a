import type { Phase } from "../core/Context";
import { stateOf } from "../core/state";
import { defineClass } from "../instances/defineClass";
import type { Node } from "../instances/Node";

interface Binding {
	readonly name: string;
	readonly priority: number;
	readonly callback: Callback;
}

const EVENTS: Record<string, Phase> = {
	RenderStepped: "preRender",
	PreRender: "preRender",
	PreAnimation: "preAnimation",
	Stepped: "preSimulation",
	PreSimulation: "preSimulation",
	PostSimulation: "postSimulation",
	Heartbeat: "heartbeat",
};

const hookedEventsOf = stateOf((_: Node) => new Set<string>());

/** An event costs a frame nothing until a script first connects to it. */
function startFiring(node: Node, event: string): void {
	const { context } = node;
	if (EVENTS[event] === "preRender") context.requireSide("client", event);
	if (hookedEventsOf(node).has(event)) return;
	hookedEventsOf(node).add(event);
	const signal = node.signal(event);
	context.onFrame(EVENTS[event], (deltaTime) => {
		if (!signal.hasListeners()) return;
		signal.emit(event === "Stepped" ? [context.world.now - context.startedAt, deltaTime] : [deltaTime]);
	});
}

const renderStepOf = stateOf((node: Node) => {
	const state = { bindings: [] as ReadonlyArray<Binding> };
	node.context.onFrame("renderStep", (deltaTime) => {
		for (const { callback } of state.bindings) node.context.scheduler.run(callback, [deltaTime]);
	});
	return state;
});

const events = new Array<string>();
const onConnect: Record<string, (node: Node) => void> = {};
for (const [event] of pairs(EVENTS)) {
	events.push(event);
	onConnect[event] = (node) => startFiring(node, event);
}

defineClass("RunService", {
	events,
	onConnect,
	methods: {
		IsServer: (node) => node.context.side === "server",
		IsClient: (node) => node.context.side === "client",
		IsStudio: (node) => node.context.world.options.studio !== undefined,
		IsRunning: () => true,
		IsRunMode: () => false,
	},
	clientMethods: {
		BindToRenderStep: (node, name: string, priority: number, callback: Callback) => {
			const state = renderStepOf(node);
			state.bindings = [
				...state.bindings.filter((other) => other.priority <= priority),
				{ name, priority, callback },
				...state.bindings.filter((other) => other.priority > priority),
			];
		},
		UnbindFromRenderStep: (node, name: string) => {
			const state = renderStepOf(node);
			state.bindings = state.bindings.filter((binding) => binding.name !== name);
		},
	},
});
