import { raise } from "../core/errors";
import { defineClass } from "../instances/defineClass";
import { nodeOf } from "../instances/nodeOf";

defineClass("Workspace", {
	derived: {
		Terrain: { get: (node) => node.findChildOfClass("Terrain")?.instance },
		DistributedGameTime: { get: ({ context }) => context.world.now - context.startedAt },
	},
	notReplicated: ["CurrentCamera"],
	methods: {
		GetServerTimeNow: ({ context }) => (context.link?.server ?? context).unixTime(),
		BulkMoveTo: (_, parts: Array<BasePart>, frames: Array<CFrame>) => {
			if (parts.size() !== frames.size()) raise("BulkMoveTo needs a CFrame for each part");
			parts.forEach((part, index) => nodeOf(part).set("CFrame", frames[index]));
		},
	},
});
