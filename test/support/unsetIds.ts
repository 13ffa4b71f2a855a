import { lifecycle } from "test/engine/core/lifecycle";

// The owner's dashboard ids mean nothing to the engine's marketplace, so every server and client starts with them
// unset. A test that needs some sets its own, as `putOnSale` does.

type Catalogs = Record<string, { readonly all: readonly { robloxId: number }[] }>;

const CATALOGS: Readonly<Record<string, readonly string[]>> = {
	Monetization: ["Passes", "Products"],
	Quests: ["Badges"],
};

lifecycle.moduleLoaded.add(({ module, exports: config }) => {
	if (module.parent?.name() !== "Config") return;
	if (module.name() === "Social") (config as { Social: { groupId: number } }).Social.groupId = 0;
	for (const name of CATALOGS[module.name()] ?? []) {
		for (const row of (config as Catalogs)[name].all) row.robloxId = 0;
	}
});
