import type { Context } from "../core/Context";
import { host, type LuneInstance } from "../host";
import { copyExtras } from "./clone";
import { adopt } from "./hierarchy";
import { Node } from "./Node";
import type { Property } from "./properties";
import { type ClassInfo, classInfo } from "./reflection";

/** An instance as a file has it. Reading Lune's instances is slow, so each file is read once for all worlds. */
export interface Blueprint {
	readonly info: ClassInfo;
	readonly values: Record<string, unknown>;
	readonly source: LuneInstance;
	readonly children: ReadonlyArray<Blueprint>;
	hidden?: Record<string, unknown>;
	refs?: Map<string, LuneInstance>;
	attributes?: Map<string, unknown>;
	tags?: ReadonlyArray<string>;
}

const PLACE_FILES = { release: "build/PhoneCaseGallery.rbxl", test: "build/test.rbxl" } as const;
export type PlaceName = keyof typeof PLACE_FILES;

const savedProperties = new Map<ClassInfo, Array<Property>>();
const places = new Map<PlaceName, Blueprint>();

function savedPropertiesOf(info: ClassInfo): Array<Property> {
	let saved = savedProperties.get(info);
	if (!saved) {
		saved = [...info.properties].map(([, property]) => property).filter((it) => it.saved && !it.derived);
		savedProperties.set(info, saved);
	}
	return saved;
}

export function readBlueprint(source: LuneInstance): Blueprint {
	const info = classInfo(source.ClassName);
	const children = (source.GetChildren() as Array<LuneInstance>).map(readBlueprint);
	const blueprint: Blueprint = { info, values: { Name: source.Name }, source, children };
	for (const { name, datatype, readable, default: standard } of savedPropertiesOf(info)) {
		const value = source[name];
		if (value === undefined || value === standard || name === "Name") continue;
		if (datatype === "Ref") (blueprint.refs ??= new Map()).set(name, value as LuneInstance);
		else if (readable || name === "WorldPivotData") blueprint.values[name] = value;
		else (blueprint.hidden ??= {})[name] = value;
	}
	// A script keeps the path that it has in the file, which leads to its source wherever it is copied.
	if (info.ancestry.has("LuaSourceContainer")) (blueprint.hidden ??= {}).path = source.GetFullName();
	const attributes = source.GetAttributes();
	if (!attributes.isEmpty()) blueprint.attributes = attributes;
	const tags = source.GetTags();
	if (!tags.isEmpty()) blueprint.tags = tags;
	return blueprint;
}

export function placeBlueprint(place: PlaceName): Blueprint {
	if (!places.has(place)) {
		places.set(place, readBlueprint(host.roblox.deserializePlace(host.fs.readFile(PLACE_FILES[place]))));
	}
	return places.get(place)!;
}

/** Makes the instances of a blueprint, with no parent. A service is filled in where it stands. */
export function instantiate(context: Context, root: Blueprint): Node {
	const nodes = new Map<LuneInstance, Node>();
	const referring = new Array<Blueprint>();

	const build = (blueprint: Blueprint): Node => {
		const { info, values } = blueprint;
		const isService = info.tags.has("Service");
		const node = isService ? context.service(info.name) : new Node(context, info, table.clone(values));
		if (isService) for (const [name, value] of pairs(values)) node.set(name, value);
		copyExtras(blueprint, node);
		nodes.set(blueprint.source, node);
		if (blueprint.refs) referring.push(blueprint);
		for (const child of blueprint.children) {
			if (isService) build(child).setParent(node);
			else adopt(node, build(child));
		}
		return node;
	};

	const node = build(root);
	for (const { source, refs } of referring) {
		for (const [name, target] of refs!) nodes.get(source)!.set(name, nodes.get(target)?.instance);
	}
	return node;
}
