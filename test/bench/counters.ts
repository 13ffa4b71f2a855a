import type { Client } from "test/engine";

interface Dispatcher {
	readonly useState: unknown;
	readonly useEffect: unknown;
}

interface ReactInternals {
	readonly __SECRET_INTERNALS_DO_NOT_USE_OR_YOU_WILL_BE_FIRED: { readonly ReactCurrentDispatcher: object };
}

export interface Counts {
	/** Function components that React has called. */
	renders: number;
	/** Changes to a property of any GUI, on the screen or in the world. A write of the same value is not one. */
	guiWrites: number;
}

/** React installs its hooks before it calls a component, and afterwards a set whose hooks are all one error. */
function countRenders(client: Client, counts: Counts): void {
	const react = client.require<ReactInternals>("ReplicatedStorage.rbxts_include.node_modules.@rbxts-js.React");
	const holder = react.__SECRET_INTERNALS_DO_NOT_USE_OR_YOU_WILL_BE_FIRED.ReactCurrentDispatcher;
	let current = rawget(holder, "current") as Dispatcher | undefined;
	rawset(holder, "current", undefined);
	setmetatable(holder, {
		__index: () => current,
		__newindex: (_holder, _key, value) => {
			current = value as Dispatcher | undefined;
			if (current && current.useState !== current.useEffect) counts.renders += 1;
		},
	});
}

/** Starts counting what a client does to its GUIs. */
export function startCounting(client: Client): Counts {
	const counts = { renders: 0, guiWrites: 0 };
	countRenders(client, counts);
	client.context.observer = {
		propertyChanged(node) {
			if (node.inGame && (node.isA("GuiBase2d") || node.isA("UIBase"))) counts.guiWrites += 1;
		},
		attributeChanged() {},
		tagChanged() {},
		moved() {},
	};
	return counts;
}
