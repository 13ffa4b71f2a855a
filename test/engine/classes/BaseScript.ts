import { stateOf } from "../core/state";
import { defineClass } from "../instances/defineClass";
import type { Node } from "../instances/Node";
import { execute } from "../scripts/require";

const HOMES = {
	server: ["ServerScriptService", "Workspace"],
	client: ["ReplicatedFirst", "PlayerScripts", "PlayerGui"],
};

const progressOf = stateOf((_: Node) => ({ hasStarted: false }));

function startIfDue(node: Node): void {
	const { side, scheduler, world } = node.context;
	const isDue =
		world.options.runScripts !== false &&
		node.context.joinOptions.runScripts !== false &&
		node.isA("LocalScript") === (side === "client") &&
		!node.get<boolean>("Disabled") &&
		HOMES[side].some((home) => node.findAncestorOfClass(home) !== undefined);
	if (!isDue || progressOf(node).hasStarted) return;
	progressOf(node).hasStarted = true;
	scheduler.defer(scheduler.thread(() => execute(node)));
}

defineClass("BaseScript", {
	derived: {
		Enabled: {
			get: (node) => !node.get<boolean>("Disabled"),
			set: (node, enabled: boolean) => node.set("Disabled", !enabled),
			from: ["Disabled"],
		},
	},
	onChange: { Disabled: startIfDue },
	onEnter: startIfDue,
});
