import { defineClass } from "../instances/defineClass";
import { nodeOf } from "../instances/nodeOf";
import { database } from "../instances/properties";

const DEFAULT_DEBRIS_SECONDS = 10;

defineClass("Debris", {
	methods: {
		AddItem: (node, item: Instance, lifetime = DEFAULT_DEBRIS_SECONDS) => {
			const doomed = nodeOf(item);
			node.context.after(lifetime, () => doomed.destroy());
		},
	},
});

const reflectedClasses = database.GetClassNames().map((name) => table.freeze({ Name: name }));

defineClass("ReflectionService", { methods: { GetClasses: () => table.clone(reflectedClasses) } });

defineClass("LocalizationService", {
	derived: {
		RobloxLocaleId: { get: (node) => node.context.joinOptions.locale ?? "en-us" },
		SystemLocaleId: { get: (node) => node.get("RobloxLocaleId") },
	},
});

defineClass("ValueBase", {
	onAnyChange: (node, property) => {
		if (property === "Value") node.fire("Changed", node.get("Value"));
	},
});

defineClass("BindableEvent", {
	events: ["Event"],
	methods: { Fire: (node, ...args: Array<never>) => node.signals?.get("Event")?.emit(args) },
});
