const SHARED = "^src/ReplicatedStorage/Shared/";
const SERVER = "^src/ServerScriptService/";
const CLIENT = "^src/StarterPlayer/StarterPlayerScripts/";

/** A service may import only those in earlier rows. Later rows hear of it through events. */
const SERVICE_LAYERS = [
	["Data"],
	["Progression", "Social", "Monetization", "Settings"],
	["Plot", "Afk"],
	["Order"],
	["Employee"],
	["Shop"],
	["Gallery"],
	["Quest", "Analytics"],
];

const services = (names) => `${SERVER}Services/(${names.join("|")})Service[./]`;

const forbid = (name, from, to) => ({ name, severity: "error", from, to });

const serviceOrder = SERVICE_LAYERS.flatMap((layer, index) =>
	layer.map((name) =>
		forbid(
			"services-import-earlier-services",
			{ path: services([name]) },
			{ path: `${SERVER}Services/`, pathNot: services([name, ...SERVICE_LAYERS.slice(0, index).flat()]) },
		),
	),
);

/** @type {import("dependency-cruiser").IConfiguration} */
module.exports = {
	forbidden: [
		forbid(
			"no-cycles",
			{},
			// An import of types alone is gone by run time.
			{ circular: true, viaOnly: { dependencyTypesNot: ["type-only", "pre-compilation-only"] } },
		),
		forbid("game-ships-alone", { path: "^src/" }, { path: "^(test|world|tools)/|@rbxts/testez" }),
		forbid("first-picture-imports-nothing", { path: "^src/ReplicatedFirst/" }, {}),
		forbid("shared-imports-neither-side", { path: SHARED }, { path: [SERVER, CLIENT] }),
		forbid("server-imports-no-client", { path: SERVER }, { path: CLIENT }),
		forbid("client-imports-no-server", { path: CLIENT }, { path: SERVER }),
		forbid("core-imports-no-service", { path: `${SERVER}Core/` }, { path: `${SERVER}Services/` }),
		...serviceOrder,
		forbid(
			"every-service-has-a-layer",
			{},
			{ path: `${SERVER}Services/`, pathNot: services(SERVICE_LAYERS.flat()) },
		),
		forbid("world-imports-only-shared", { path: "^world/" }, { path: [SERVER, CLIENT, "^test/"] }),
		forbid(
			"engine-stands-alone",
			{ path: "^test/engine/" },
			{ path: "^(src|world|node_modules)/", dependencyTypesNot: ["type-only", "pre-compilation-only"] },
		),
		forbid("scenarios-play-from-outside", { path: "^test/scenarios/" }, { path: [SERVER, CLIENT, "^world/"] }),
		forbid("tools-import-no-game-code", { path: "^tools/" }, { path: "^(src|test|world)/" }),
	],
	options: {
		doNotFollow: { path: "node_modules" },
		tsConfig: { fileName: "tsconfig.json" },
		tsPreCompilationDeps: "specify",
		enhancedResolveOptions: {
			exportsFields: ["exports"],
			conditionNames: ["import", "node", "default"],
			mainFields: ["types", "typings", "main"],
		},
	},
};
