import { host, type LuneInstance, type LuneProperty } from "../host";
import { type Coerce, coercer, enumItemsOf } from "./coerce";
import type { DerivedProperty } from "./defineClass";
import type { Node } from "./Node";

export interface Property {
	readonly name: string;
	readonly datatype: string;
	readonly coerce: Coerce;
	readable: boolean;
	writable: boolean;
	replicated: boolean;
	/** Whether Lune reads it from a file and writes it to one. */
	readonly saved: boolean;
	default?: unknown;
	derived?: DerivedProperty;
	beforeWrite?: (node: Node, value: never) => unknown;
	readonly onChange: Array<(node: Node, value: never) => void>;
	/** Derived properties that change with it. */
	readonly dependents: Array<string>;
}

/** The docs let only a place file or a plugin set these; the reflection database does not say so. */
const PLACE_ONLY = new Set([
	"BaseScript.RunContext",
	"HttpService.HttpEnabled",
	"Humanoid.CollisionType",
	"Lighting.LightingStyle",
	"Lighting.PrioritizeLightingQuality",
	"Lighting.Technology",
	"MeshPart.MeshContent",
	"MeshPart.MeshId",
	"MeshPart.RenderFidelity",
	"Model.LevelOfDetail",
	"Player.HasVerifiedBadge",
	"Player.UserId",
	"TextChatService.ChatVersion",
	"TextChatService.CreateDefaultCommands",
	"TextChatService.CreateDefaultTextChannels",
	"TriangleMeshPart.CollisionFidelity",
	"Workspace.FallenPartsDestroyHeight",
	"Workspace.StreamingEnabled",
]);

/** Kept by the Node itself, not as values. */
const STRUCTURAL = new Set(["Attributes", "Tags", "Parent", "ClassName", "UniqueId", "HistoryId"]);

const ZEROES: Record<string, unknown> = {
	Bool: false,
	String: "",
	ContentId: "",
	Float32: 0,
	Float64: 0,
	Int32: 0,
	Int64: 0,
	Vector2: Vector2.zero,
	Vector3: Vector3.zero,
	CFrame: CFrame.identity,
};

export function newProperty(name: string, datatype = "Unknown"): Property {
	const coerce: Coerce = datatype === "Unknown" ? (value) => value : coercer(name, datatype);
	return {
		name,
		datatype,
		coerce,
		readable: true,
		writable: false,
		replicated: true,
		saved: false,
		onChange: [],
		dependents: [],
	};
}

/** A property as the reflection database has it, with the default of a fresh Lune instance. */
export function reflectProperty(owner: string, name: string, found: LuneProperty, fresh: LuneInstance): Property {
	const { Datatype: datatype, Scriptability: access, Tags: tags } = found;
	const readable = (access === "Read" || access === "ReadWrite") && !tags.includes("NotScriptable");
	const writable = readable && access !== "Read" && !tags.includes("ReadOnly") && !PLACE_ONLY.has(`${owner}.${name}`);
	const isStored = !STRUCTURAL.has(name) && !tags.includes("Deprecated") && !tags.includes("ReadOnly");
	const isWanted = isStored && (readable || !tags.includes("Hidden") || name === "WorldPivotData");
	const [isKnown, value] = pcall(() => isWanted && fresh[name]);
	const saved = isWanted && isKnown;
	const zero = writable && !saved ? (ZEROES[datatype] ?? enumItemsOf(datatype)?.[0]) : undefined;
	return { ...newProperty(name, datatype), readable, writable, saved, default: saved ? value : zero };
}

export const database = host.roblox.getReflectionDatabase();
